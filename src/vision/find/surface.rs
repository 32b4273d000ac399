//! Predicts where a crossing is from those that are known: perspective, plus the local curl.

use imageproc::geometric_transformations::Projection;

use super::least_squares::LeastSquares;
use crate::vision::Point;

/// A place in grid coordinates, and where it was seen in the picture.
pub(super) type Match = (Point, Point);

/// A flat page seen from an angle.
pub(super) struct Perspective {
    forward: Projection,
    backward: Projection,
}

impl Perspective {
    /// The best fit. With few matches it leans towards a view from straight on.
    ///
    /// imageproc's `Projection::from_control_points` takes exactly four matches, and we have many.
    pub fn fit(matches: &[Match]) -> Option<Self> {
        /// The wish for no foreshortening weighs as much as this many matches. Set by trial.
        const STRAIGHT_ON: f32 = 8.0;
        let (_, origin) = *matches.first()?;
        let size = matches
            .iter()
            .map(|m| m.1.distance(origin) / (1.0 + m.0.distance(matches[0].0)))
            .fold(0.0, f32::max);
        let mut fit = LeastSquares::new(8);
        for &(Point { x: u, y: v }, seen) in matches {
            let Point { x, y } = (seen - origin) * (1.0 / size);
            fit.observe(&[(0, u), (1, v), (2, 1.0), (6, -u * x), (7, -v * x)], x, 1.0);
            fit.observe(&[(3, u), (4, v), (5, 1.0), (6, -u * y), (7, -v * y)], y, 1.0);
        }
        fit.observe(&[(6, 1.0)], 0.0, STRAIGHT_ON);
        fit.observe(&[(7, 1.0)], 0.0, STRAIGHT_ON);
        let values = fit.solve()?;
        let unit = Projection::from_matrix(std::array::from_fn(|i| {
            values.get(i).copied().unwrap_or(1.0)
        }))?;
        let forward =
            Projection::translate(origin.x, origin.y) * Projection::scale(size, size) * unit;
        Some(Self { forward, backward: forward.invert() })
    }

    pub fn to_picture(&self, place: Point) -> Point {
        let (x, y) = self.forward * (place.x, place.y);
        Point::new(x, y)
    }

    pub fn to_grid(&self, seen: Point) -> Point {
        let (x, y) = self.backward * (seen.x, seen.y);
        Point::new(x, y)
    }
}

/// A page that may be bent.
pub(super) struct Surface {
    perspective: Perspective,
    /// For each match, its place and how far it lies from where a flat page would put it.
    bends: Vec<(Point, Point)>,
}

/// A crossing, with the steps to the next one in its row and in its column.
#[derive(Clone, Copy)]
pub(super) struct LocalAxes {
    pub origin: Point,
    pub axes: [Point; 2],
}

impl Surface {
    pub fn fit(matches: &[Match]) -> Option<Self> {
        let perspective = Perspective::fit(matches)?;
        let bends = matches
            .iter()
            .map(|&(place, seen)| (place, seen - perspective.to_picture(place)))
            .collect();
        Some(Self { perspective, bends })
    }

    /// The axes at `place`, bent as the page is bent nearby.
    pub fn axes_at(&self, place: Point) -> LocalAxes {
        /// Holds back the slope of the bend, which a few noisy neighbours would exaggerate.
        /// Set by trial.
        const STIFFNESS: f32 = 0.35;
        /// A crossing one cell away then weighs 0.4, and one two cells away 0.06. Set by trial.
        const FALL_OFF: f32 = 0.25;
        let weighted = || {
            self.bends.iter().map(|&(at, bend)| {
                let away = at - place;
                (away, bend, (1.0 + FALL_OFF * away.dot(away)).powi(-4))
            })
        };
        let (mut total, mut centre, mut mean) =
            (f32::MIN_POSITIVE, Point::default(), Point::default());
        for (away, bend, weight) in weighted() {
            (total, centre, mean) = (total + weight, centre + away * weight, mean + bend * weight);
        }
        (centre, mean) = (centre * (1.0 / total), mean * (1.0 / total));
        let (mut spread, mut slopes) = ([STIFFNESS * total; 2], [Point::default(); 2]);
        for (away, bend, weight) in weighted() {
            for (axis, distance) in <[f32; 2]>::from(away - centre).into_iter().enumerate() {
                spread[axis] += weight * distance * distance;
                slopes[axis] = slopes[axis] + (bend - mean) * (weight * distance);
            }
        }
        let slopes = [0, 1].map(|axis| slopes[axis] * (1.0 / spread[axis]));
        let flat = |x: f32, y: f32| self.perspective.to_picture(place + Point::new(x, y));
        LocalAxes {
            origin: flat(0.0, 0.0) + mean - slopes[0] * centre.x - slopes[1] * centre.y,
            axes: [
                flat(0.5, 0.0) - flat(-0.5, 0.0) + slopes[0],
                flat(0.0, 0.5) - flat(0.0, -0.5) + slopes[1],
            ],
        }
    }
}
