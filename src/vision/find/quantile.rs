//! A summary of measurements that a few wild ones do not upset.

/// The value that `share` of `values` lie below; 0 if there are none.
pub(crate) fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.collect();
    if values.is_empty() {
        return 0.0;
    }
    let index = (values.len() as f32 * share) as usize;
    *values.select_nth_unstable_by(index, f32::total_cmp).1
}
