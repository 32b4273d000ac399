//! The mesh that ties grid coordinates to the photo.

use imageproc::geometric_transformations::Projection;
use serde::{Deserialize, Serialize};

use super::Point;
use super::geometry::signed_area;

/// Where a grid lies in a photo: its line crossings, 10×10 for a classic puzzle. Four corners
/// would not do, because paper curls.
///
/// Grid coordinates run from (0, 0), the outer corner of r1c1, to (9, 9), or to
/// [`GridMap::size`] each way; x counts columns. Photo coordinates are pixels of the photo as viewers show it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Vec<Vec<Point>>", try_from = "Vec<Vec<Point>>")]
pub struct GridMap {
    /// A smaller grid uses the top left ones.
    crossings: [[Point; 10]; 10],
    size: usize,
}

impl GridMap {
    /// The 9×9 mesh whose crossing at (column, row) is `crossing(column, row)`.
    pub(crate) fn from_fn(crossing: impl FnMut(usize, usize) -> Point) -> Self {
        Self::of_size(9, crossing)
    }

    /// Like [`Self::from_fn`], with `size` cells a side.
    pub(crate) fn of_size(size: usize, mut crossing: impl FnMut(usize, usize) -> Point) -> Self {
        let mut crossings = [[Point::default(); 10]; 10];
        for (column, row) in places(size + 1) {
            crossings[row][column] = crossing(column, row);
        }
        Self { crossings, size }
    }

    /// The cells along a side, 4 to 9.
    pub const fn size(&self) -> usize {
        self.size
    }

    /// Each crossing's place on the grid, and in the photo.
    pub(crate) fn crossings(&self) -> impl Iterator<Item = (Point, Point)> {
        places(self.size + 1).map(|(x, y)| (Point::new(x as f32, y as f32), self.crossing(x, y)))
    }

    /// A flat grid seen in perspective, from the corner of r1c1, then those of r1c9, r9c9
    /// and r9c1. `None` unless they make a convex shape.
    pub fn from_corners(corners: [Point; 4]) -> Option<Self> {
        let turn = |i: usize| {
            let [a, b, c] = [0, 1, 2].map(|step| corners[(i + step) % 4]);
            (b - a).cross(c - b)
        };
        if !(0..4).all(|i| turn(i) * turn(0) > 0.0 && turn(i).is_finite()) {
            return None;
        }
        let square = [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)];
        let projection = Projection::from_control_points(square, corners.map(|c| (c.x, c.y)))?;
        Some(Self::from_fn(|column, row| {
            let (x, y) = projection * (column as f32, row as f32);
            Point::new(x, y)
        }))
    }

    pub(crate) fn crossing(&self, column: usize, row: usize) -> Point {
        self.crossings[row][column]
    }

    /// The outer corners of r1c1, r1c9, r9c9 and r9c1, or of those that end a smaller grid.
    pub fn corners(&self) -> [Point; 4] {
        let last = self.size;
        [(0, 0), (last, 0), (last, last), (0, last)].map(|(column, row)| self.crossing(column, row))
    }

    /// Where a point of the grid is in the photo. Outside the grid, the edge cells carry on.
    pub fn to_photo(&self, point: Point) -> Point {
        let last = self.size - 1;
        let (column, row) = ((point.x as usize).min(last), (point.y as usize).min(last));
        let along = |row: usize| {
            self.crossing(column, row).lerp(self.crossing(column + 1, row), point.x - column as f32)
        };
        along(row).lerp(along(row + 1), point.y - row as f32)
    }

    /// Where a point of the photo is on the grid. Accurate on and near the grid.
    pub fn to_grid(&self, target: Point) -> Point {
        const STEP: f32 = 0.05;
        let mut point = self.middle();
        // Newton's method; the map is nearly affine, so a few rounds settle it.
        for _ in 0..12 {
            let here = self.to_photo(point);
            let right = self.to_photo(point + Point::new(STEP, 0.0)) - here;
            let down = self.to_photo(point + Point::new(0.0, STEP)) - here;
            let (miss, area) = (target - here, right.cross(down));
            if miss.length() < 1e-2 || area == 0.0 {
                break;
            }
            point = point + Point::new(miss.cross(down), right.cross(miss)) * (STEP / area);
        }
        point
    }

    /// The mean side of a cell, in pixels.
    pub(crate) fn cell_size(&self) -> f32 {
        signed_area(self.corners()).abs().sqrt() / self.size as f32
    }

    /// Whether the photo shows the page as in a mirror.
    pub(crate) fn is_mirrored(&self) -> bool {
        signed_area(self.corners()) < 0.0
    }

    /// The same mesh, counted from the corner that makes its rows run most nearly left to right.
    /// Most photos are upright, and are then read without being turned.
    pub(crate) fn as_photographed(&self) -> Self {
        let turned = |map: &Self| {
            Some(Self::of_size(map.size, |column, row| map.crossing(map.size - row, column)))
        };
        let rightwards = |map: &Self| {
            let [a, b, c, d] = map.corners();
            (b - a + (c - d)).x + (d - a + (c - b)).y
        };
        let turns = std::iter::successors(Some(self.clone()), turned).take(4);
        turns.max_by(|a, b| rightwards(a).total_cmp(&rightwards(b))).unwrap_or_else(|| self.clone())
    }

    pub(crate) fn centre(&self) -> Point {
        self.to_photo(self.middle())
    }

    fn middle(&self) -> Point {
        Point::new(0.5, 0.5) * self.size as f32
    }

    /// Whether a point of the photo lies between the four corners.
    pub(crate) fn contains(&self, point: Point) -> bool {
        let corners = self.corners();
        let side = |i: usize| (corners[(i + 1) % 4] - corners[i]).cross(point - corners[i]);
        (1..4).all(|i| side(i) * side(0) > 0.0)
    }

    /// Whether either grid's middle lies in the other.
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.contains(other.centre()) || other.contains(self.centre())
    }

    /// Whether every cell has a fair area and faces the same way, as on any real page.
    pub(crate) fn is_untangled(&self) -> bool {
        let mean = 2.0 * signed_area(self.corners()) / (self.size * self.size) as f32;
        places(self.size).all(|(x, y)| {
            let falling = self.crossing(x + 1, y + 1) - self.crossing(x, y);
            let rising = self.crossing(x, y + 1) - self.crossing(x + 1, y);
            (0.15..6.0).contains(&(falling.cross(rising) / mean))
        })
    }

    /// The same grid, with every crossing moved by `transform`.
    pub(crate) fn mapped(&self, transform: impl Fn(Point) -> Point) -> Self {
        Self::of_size(self.size, |column, row| transform(self.crossing(column, row)))
    }
}

/// The columns and rows of a square, in reading order.
fn places(side: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..side * side).map(move |n| (n % side, n / side))
}

impl From<GridMap> for Vec<Vec<Point>> {
    fn from(map: GridMap) -> Self {
        map.crossings[..=map.size].iter().map(|row| row[..=map.size].to_vec()).collect()
    }
}

impl TryFrom<Vec<Vec<Point>>> for GridMap {
    type Error = &'static str;

    fn try_from(rows: Vec<Vec<Point>>) -> Result<Self, Self::Error> {
        let side = rows.len();
        if !(5..=10).contains(&side) || rows.iter().any(|row| row.len() != side) {
            return Err("a mesh is a square of 5 to 10 crossings a side");
        }
        Ok(Self::of_size(side - 1, |column, row| rows[row][column]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TILTED: [[f32; 2]; 4] = [[40.0, 30.0], [500.0, 80.0], [430.0, 390.0], [90.0, 470.0]];

    #[test]
    fn points_survive_the_trip_to_the_photo_and_back() {
        let map = GridMap::from_corners(TILTED.map(Point::from)).unwrap();
        for point in [[0.0, 0.0], [8.7, 0.2], [3.5, 6.5], [9.4, 9.3]].map(Point::from) {
            assert!(map.to_grid(map.to_photo(point)).distance(point) < 0.01, "{point:?}");
        }
    }

    #[test]
    fn a_mesh_is_counted_from_the_top_left_of_the_photo() {
        let upright = TILTED.map(Point::from);
        for turns in 0..4 {
            let map = GridMap::from_corners(std::array::from_fn(|n| upright[(n + turns) % 4]));
            assert!(map.unwrap().as_photographed().corners()[0].distance(upright[0]) < 0.1);
        }
    }

    #[test]
    fn a_small_mesh_keeps_its_size_in_json() {
        let map = GridMap::of_size(6, |x, y| Point::new(x as f32, y as f32) * 10.0);
        assert_eq!((map.corners()[2], map.cell_size()), (Point::new(60.0, 60.0), 10.0));
        let json = serde_json::to_value(&map).unwrap();
        assert_eq!(json.as_array().unwrap().len(), 7);
        assert_eq!(serde_json::from_value::<GridMap>(json).unwrap(), map);
        assert!(serde_json::from_str::<GridMap>("[[[0, 0]]]").is_err());
    }

    #[test]
    fn crossed_corners_make_no_grid() {
        let [a, b, c, d] = TILTED.map(Point::from);
        assert_eq!(GridMap::from_corners([a, c, b, d]), None);
    }
}
