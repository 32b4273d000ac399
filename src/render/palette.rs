//! Turns inks into colours that stand out from the paper beneath them.

use std::fmt;

use image::RgbImage;

use super::scene::{Ink, Paint, centre, is_in_margin};
use super::warp::sample;
use crate::board::Cell;
use crate::vision::{GridMap, Point};

/// Ink is at most this share of the paper's brightness: about 4.5 to 1 on white, the contrast
/// that WCAG asks of text.
const INK_BRIGHTNESS: f32 = 0.46;
/// No ink can be much darker than paper this dim, so it gets light ink.
const DIMMEST_PAPER: f32 = 52.0;
/// How much of an ink a wash holds.
const WASH: f32 = 0.25;
/// How much a wash of paper hides.
const VEIL: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Colour(pub(super) [u8; 3]);

/// How a colour meets what is beneath it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Blend {
    /// Laid over it, with this opacity.
    Over(f32),
    /// As a filter of this strength, which keeps black print black.
    Multiply(f32),
}

/// The paper under each cell of one grid.
#[derive(Clone, Debug)]
pub(super) struct Palette {
    papers: [Colour; 81],
    /// The print is lighter than the paper, as on a dark screen.
    inverse: bool,
    /// The page has blue digits of its own, so ours must not be blue.
    has_blue: bool,
}

impl Colour {
    pub(super) const WHITE: Self = Self([255; 3]);

    const fn hex(value: u32) -> Self {
        Self([(value >> 16) as u8, (value >> 8) as u8, value as u8])
    }

    pub(super) fn brightness(self) -> f32 {
        let [red, green, blue] = self.0.map(f32::from);
        0.299 * red + 0.587 * green + 0.114 * blue
    }

    pub(super) fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| {
            (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share).round() as u8
        }))
    }

    /// Black on yellowed paper is bluer than the paper, and black in a blue light is blue, so
    /// it must be both.
    fn is_blue_ink_on(self, paper: Self) -> bool {
        let blueness = |Self([red, _, blue]): Self| i16::from(blue) - i16::from(red);
        let stands_out = (self.brightness() - paper.brightness()).abs() > 30.0;
        stands_out && blueness(self) > 40 + blueness(paper).max(0)
    }

    /// Darkens the weak channels most, so that blue deepens and does not turn into black.
    fn no_brighter_than(self, brightness: f32) -> Self {
        let deepened = |power: f32| {
            Self(self.0.map(|value| (255.0 * (f32::from(value) / 255.0).powf(power)).round() as u8))
        };
        let mut powers = (0..25).map(|n| deepened(1.0 + 0.1 * n as f32));
        powers.find(|colour| colour.brightness() <= brightness).unwrap_or_else(|| deepened(3.5))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

impl Ink {
    /// The colour on white paper and on a dark screen. No meaning rests on hue alone: marks
    /// that differ in meaning also differ in shape.
    fn colours(self) -> [Colour; 2] {
        match self {
            Self::Paper => [0xffffff, 0x16181d],
            Self::Given => [0x16181d, 0xf3f4f6],
            Self::Rule => [0xa4abb6, 0x565d6b],
            Self::Entry => [0x5b6270, 0xc3c8d2],
            Self::Deduced => [0x0b57db, 0x6cb6ff],
            Self::Guess => [0xb0208f, 0xf58ce0],
            Self::Note => [0x596070, 0xb0b6c2],
            Self::Pair => [0x00798c, 0x4fd8e8],
            Self::House => [0xffbe0b, 0xd9a521],
            Self::Cause => [0x00995e, 0x43d69a],
            Self::Link => [0x6d28d9, 0xc0a3ff],
            Self::Effect => [0x9f0f28, 0xff8a94],
            Self::Placed => [0x04753f, 0x5be8a4],
            Self::SetA => [0x0b7bea, 0x5cb3ff],
            Self::SetB => [0xf07000, 0xffa64d],
            Self::SetC => [0xc2309b, 0xf58ce0],
            Self::SetD => [0x6b8e00, 0xbfe04a],
            Self::Mistake => [0xd8162a, 0xff7078],
            Self::Doubt => [0xc85f00, 0xffb84d],
        }
        .map(Colour::hex)
    }
}

impl Palette {
    pub(super) const WHITE: Self =
        Self { papers: [Colour::WHITE; 81], inverse: false, has_blue: false };

    /// Looks at the paper under the grid that `map` finds in `image`.
    pub(super) fn against(image: &RgbImage, map: &GridMap) -> Self {
        Self::under(map, &|point| Colour(sample(image, point).map(|value| value as u8)))
    }

    /// The same, in a picture that has `colour_at` each point.
    pub(super) fn under(map: &GridMap, colour_at: &dyn Fn(Point) -> Colour) -> Self {
        let (mut all, mut blue_cells) = (Vec::new(), 0);
        let papers = std::array::from_fn(|index| {
            let points = points_in(Cell::from_index(index));
            let mut colours = Vec::from_iter(points.map(|point| colour_at(map.to_photo(point))));
            colours.sort_by(|a, b| a.brightness().total_cmp(&b.brightness()));
            let paper = colours[colours.len() / 2];
            all.extend(colours.iter().map(|colour| colour.brightness() - paper.brightness()));
            blue_cells += usize::from(colours.iter().any(|colour| colour.is_blue_ink_on(paper)));
            paper
        });
        // Print is the rare thing that differs most from the paper, on one side or the other.
        all.sort_by(f32::total_cmp);
        let rare = all.len() / 100;
        let mut palette = Self { papers, inverse: false, has_blue: blue_cells >= 4 };
        palette.inverse =
            all[all.len() - 1 - rare] > -1.5 * all[rare] && palette.paper().brightness() < 150.0;
        palette
    }

    /// The paper of the middling cell.
    pub(super) fn paper(&self) -> Colour {
        let mut papers = self.papers;
        papers.sort_by(|a, b| a.brightness().total_cmp(&b.brightness()));
        papers[papers.len() / 2]
    }

    pub(super) fn is_inverse(&self) -> bool {
        self.inverse
    }

    /// The palette of a panel that stands beside this grid.
    pub(super) fn for_panel(&self) -> Self {
        Self { papers: [Ink::Paper.colours()[usize::from(self.inverse)]; 81], ..*self }
    }

    fn paper_at(&self, at: Point) -> Colour {
        let cell = Cell::at((at.y as usize).min(8), (at.x as usize).min(8));
        if !is_in_margin(at) {
            return self.papers[cell];
        }
        // A box's shading ends at the grid's edge, so the margin is as the plainest cell near by.
        let is_near = |other: &Cell| {
            other.row().abs_diff(cell.row()) + other.column().abs_diff(cell.column()) <= 3
        };
        let papers = Cell::all().filter(is_near).map(|other| self.papers[other]);
        let by_brightness = |a: &Colour, b: &Colour| a.brightness().total_cmp(&b.brightness());
        let plainest =
            if self.inverse { papers.min_by(by_brightness) } else { papers.max_by(by_brightness) };
        plainest.unwrap_or(self.papers[cell])
    }

    /// How to paint with `ink` at a point of the grid.
    pub(super) fn resolve(&self, ink: Ink, paint: Paint, at: Point) -> (Colour, Blend) {
        let paper = self.paper_at(at);
        let dark = paper.brightness() < if self.inverse { 150.0 } else { DIMMEST_PAPER };
        let ink = if ink == Ink::Deduced && self.has_blue { Ink::Placed } else { ink };
        let colour = ink.colours()[usize::from(dark)];
        match (ink, paint) {
            (Ink::Paper, Paint::Wash) => (paper, Blend::Over(VEIL)),
            (Ink::Paper, _) => (paper, Blend::Over(1.0)),
            (_, Paint::Wash) if dark => (colour, Blend::Over(WASH)),
            (_, Paint::Wash) => (colour, Blend::Multiply(WASH)),
            (Ink::Rule, _) => (colour, Blend::Over(1.0)),
            (Ink::House, _) if !dark => (colour.mix(Colour::hex(0x603000), 0.25), Blend::Over(1.0)),
            _ if dark => (colour, Blend::Over(1.0)),
            _ => (colour.no_brighter_than(INK_BRIGHTNESS * paper.brightness()), Blend::Over(1.0)),
        }
    }
}

/// 7×7 points of a cell, clear of its lines.
fn points_in(cell: Cell) -> impl Iterator<Item = Point> {
    let offset = |n: usize| (n as f32 - 3.0) * 0.115;
    (0..49).map(move |n| centre(cell) + Point::new(offset(n % 7), offset(n / 7)))
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;

    /// A page of one colour, with a stroke of another through every cell.
    fn page(paper: u8, print: u8) -> Palette {
        let shade = |x: u32| if (17..23).contains(&(x % 40)) { print } else { paper };
        let image = RgbImage::from_fn(360, 360, |x, _| Rgb([shade(x); 3]));
        Palette::against(&image, &GridMap::from_fn(|x, y| Point::new(x as f32, y as f32) * 40.0))
    }

    #[test]
    fn ink_stands_out_in_grey_and_stays_blue_on_any_paper() {
        for (paper, print) in [(255, 0), (170, 40), (90, 20), (45, 5), (20, 230), (100, 255)] {
            let at = Point::new(4.5, 4.5);
            let (ink, _) = page(paper, print).resolve(Ink::Deduced, Paint::Fill, at);
            assert!((ink.brightness() - f32::from(paper)).abs() > 45.0, "{ink} on {paper}");
            assert!(ink.0[2] > ink.0[0] + 100, "{ink} on {paper}");
        }
    }

    #[test]
    fn a_page_with_blue_digits_gets_green_ones() {
        let shade = |x: u32| if (17..23).contains(&(x % 40)) { [30, 60, 190] } else { [240; 3] };
        let image = RgbImage::from_fn(360, 360, |x, _| Rgb(shade(x)));
        let map = GridMap::from_fn(|x, y| Point::new(x as f32, y as f32) * 40.0);
        let palette = Palette::against(&image, &map);
        let (Colour([_, green, blue]), _) =
            palette.resolve(Ink::Deduced, Paint::Fill, Point::default());
        assert!(green > blue + 40);
    }

    #[test]
    fn a_dim_photo_is_not_taken_for_a_dark_screen() {
        assert!(!page(70, 15).is_inverse());
        assert!(page(70, 240).is_inverse());
    }
}
