//! Points in the plane, and the four corners of a grid.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A place in a picture or on the grid; y grows downwards. In JSON it is `[x, y]`.
///
/// In a picture, the first pixel covers 0 to 1, so its centre is (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f32; 2]", into = "[f32; 2]")]
pub struct Point {
    /// Distance from the left.
    pub x: f32,
    /// Distance from the top.
    pub y: f32,
}

impl Point {
    /// The point (`x`, `y`).
    #[inline]
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` is a clockwise turn from this vector, as seen on screen.
    #[inline]
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    #[inline]
    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    #[inline]
    pub(crate) fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    #[inline]
    pub(crate) fn lerp(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl From<[f32; 2]> for Point {
    fn from([x, y]: [f32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Point> for [f32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

/// The area within four corners: positive if they run clockwise, as seen on screen.
pub(crate) fn signed_area([a, b, c, d]: [Point; 4]) -> f32 {
    (c - a).cross(d - b) / 2.0
}

/// The same corners, clockwise from the first.
pub(crate) fn clockwise(corners @ [a, b, c, d]: [Point; 4]) -> [Point; 4] {
    if signed_area(corners) < 0.0 { [a, d, c, b] } else { corners }
}

/// Reads corners as a user gives them: eight numbers between commas.
pub(crate) fn parse_corners(text: &str) -> Option<[Point; 4]> {
    let number = |text: &str| text.trim().parse::<f32>().ok().filter(|value| value.is_finite());
    match text.split(',').map(number).collect::<Option<Vec<f32>>>()?.as_chunks() {
        (&[a, b, c, d], []) => Some([a, b, c, d].map(Point::from)),
        _ => None,
    }
}
