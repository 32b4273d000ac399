//! Small sums on chances, scores and measures. They take a few numbers at a time, for which
//! ndarray has no ready function.

pub(super) fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub(super) fn softmax<const N: usize>(scores: &[f32]) -> [f32; N] {
    let top = scores[likeliest(scores)];
    let weights: [f32; N] = std::array::from_fn(|n| (scores[n] - top).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// The index of the largest.
pub(super) fn likeliest(chances: &[f32]) -> usize {
    (1..chances.len()).fold(0, |best, n| if chances[n] > chances[best] { n } else { best })
}

pub(super) fn median(values: impl IntoIterator<Item = f32>) -> Option<f32> {
    let mut values: Vec<f32> = values.into_iter().collect();
    let middle = values.len() / 2;
    (!values.is_empty()).then(|| *values.select_nth_unstable_by(middle, f32::total_cmp).1)
}
