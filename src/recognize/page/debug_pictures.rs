//! Pictures of each stage of a reading, for finding out why one went wrong.

use image::{DynamicImage, GrayImage, Rgb, RgbImage};
use imageproc::drawing::{draw_filled_circle_mut, draw_line_segment_mut};

use super::grid::SeenGrid;
use crate::recognize::network::tiles::model_input;
use crate::vision::Point;
use crate::vision::find::{Pyramid, Search};

const CROSSING: Rgb<u8> = Rgb([230, 40, 40]);
const MESH: Rgb<u8> = Rgb([0, 170, 60]);

/// Named pictures, in the order of the work.
pub(super) fn pictures(
    pyramid: &Pyramid<'_>,
    search: &Search<'_>,
    grid: Option<&SeenGrid>,
) -> Vec<(String, DynamicImage)> {
    let grey = pyramid.level(0).image;
    let mut stages: Vec<(&str, DynamicImage)> = vec![("1-grey", grey.clone().into())];
    if !search.mask.is_empty() {
        stages.push(("2-ink", search.mask.clone().into()));
        stages.push(("3-crossings", with_dots(grey, search.crossings(), CROSSING).into()));
    }
    if let Some(grid) = grid {
        stages.push(("4-mesh", with_mesh(grey, grid).into()));
        stages.push(("5-flat", grid.flat.clone().into()));
        stages.push(("6-model-input", model_input(&grid.flat).into()));
        stages.extend(grid.close_input(pyramid).map(|tiles| ("7-close-input", tiles.into())));
    }
    stages.into_iter().map(|(name, picture)| (name.to_owned(), picture)).collect()
}

fn with_dots(grey: &GrayImage, points: impl Iterator<Item = Point>, colour: Rgb<u8>) -> RgbImage {
    let mut picture = DynamicImage::from(grey.clone()).into_rgb8();
    let radius = 1 + grey.width().max(grey.height()) as i32 / 400;
    for point in points {
        draw_filled_circle_mut(&mut picture, (point.x as i32, point.y as i32), radius, colour);
    }
    picture
}

fn with_mesh(grey: &GrayImage, grid: &SeenGrid) -> RgbImage {
    let crossing = |x: usize, y: usize| grid.map.crossing(x, y);
    let mut picture = with_dots(grey, (0..100).map(|n| crossing(n % 10, n / 10)), MESH);
    for (line, step) in (0..90).map(|n| (n / 9, n % 9)) {
        let across = (crossing(step, line), crossing(step + 1, line));
        let down = (crossing(line, step), crossing(line, step + 1));
        for (from, to) in [across, down] {
            draw_line_segment_mut(&mut picture, (from.x, from.y), (to.x, to.y), MESH);
        }
    }
    picture
}
