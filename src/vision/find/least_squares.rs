//! Small weighted least-squares problems. ndarray holds the matrix, but has no solver of its own.

use ndarray::Array2;

/// The normal equations of a fit, built up one observation at a time.
#[derive(Clone)]
pub(super) struct LeastSquares {
    /// Only the lower triangle is kept.
    matrix: Array2<f64>,
    right: Vec<f64>,
    /// How far from the diagonal the matrix reaches; a mesh couples only near neighbours.
    band: usize,
}

impl LeastSquares {
    pub fn new(unknowns: usize) -> Self {
        Self { matrix: Array2::zeros((unknowns, unknowns)), right: vec![0.0; unknowns], band: 0 }
    }

    /// Asks that the sum of `terms`, each an unknown and its factor, be `target`.
    pub fn observe(&mut self, terms: &[(usize, f32)], target: f32, weight: f32) {
        for &(row, factor) in terms {
            let weighted = f64::from(weight) * f64::from(factor);
            self.right[row] += weighted * f64::from(target);
            for &(column, other) in terms.iter().filter(|term| term.0 <= row) {
                self.matrix[[row, column]] += weighted * f64::from(other);
                self.band = self.band.max(row - column);
            }
        }
    }

    /// The best values, by Cholesky's method; `None` if the observations do not fix them all.
    pub fn solve(self) -> Option<Vec<f32>> {
        let Self { matrix: mut lower, right: mut values, band } = self;
        let size = values.len();
        for row in 0..size {
            let first = row.saturating_sub(band);
            for column in first..=row {
                let known: f64 =
                    (first..column).map(|k| lower[[row, k]] * lower[[column, k]]).sum();
                let rest = lower[[row, column]] - known;
                lower[[row, column]] =
                    if column < row { rest / lower[[column, column]] } else { rest.sqrt() };
            }
            let known: f64 = (first..row).map(|k| lower[[row, k]] * values[k]).sum();
            values[row] = (values[row] - known) / lower[[row, row]];
        }
        for row in (0..size).rev() {
            let known: f64 =
                (row + 1..size.min(row + band + 1)).map(|k| lower[[k, row]] * values[k]).sum();
            values[row] = (values[row] - known) / lower[[row, row]];
        }
        let values: Vec<f32> = values.into_iter().map(|value| value as f32).collect();
        values.iter().all(|value| value.is_finite()).then_some(values)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_fitted_to_its_points() {
        let mut fit = LeastSquares::new(2);
        for x in [0.0, 1.0, 4.0] {
            fit.observe(&[(0, 1.0), (1, x)], 3.0 - 2.0 * x, 1.0);
        }
        let values = fit.solve().unwrap();
        assert!((values[0] - 3.0).abs() < 1e-5 && (values[1] + 2.0).abs() < 1e-5, "{values:?}");
    }

    #[test]
    fn an_unknown_that_nothing_fixes_gives_no_answer() {
        let mut fit = LeastSquares::new(2);
        fit.observe(&[(0, 1.0)], 1.0, 1.0);
        assert_eq!(fit.solve(), None);
    }
}
