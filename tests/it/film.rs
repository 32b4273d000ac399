//! Makes videos of still photos, as an unsteady hand would film them under a lamp, and shows them
//! to the live camera. The benchmark includes this file too.

use std::f32::consts::TAU;
use std::path::Path;

use gridlens::recognize::{self, ReadOptions};
use gridlens::vision::{GridMap, Photo, Point};
use image::GrayImage;
use imageproc::geometric_transformations::Projection;
use serde_json::{Value, json};

/// Milliseconds between the frames that the engine gets: one in three of 30 a second.
pub const FRAME_TIME: u32 = 100;
/// In seconds.
const EXPOSURE: f32 = 1.0 / 30.0;
/// The share of the frame's height that the grid takes.
const FILL: f32 = 0.7;
/// The brightness of what the photo lies on.
const TABLE: u8 = 110;
/// How many shifted copies make the blur.
const TAPS: usize = 8;

/// A grey video of one photo. Lengths are in ninths of the grid, and times in seconds.
pub struct Film {
    page: GrayImage,
    /// Where the grid is in the still photo, if it has one.
    grid: Option<GridMap>,
    size: [u32; 2],
    seed: u64,
    /// Where each of the swings starts, in turns.
    phases: [f32; 16],
    noise: Vec<f32>,
    /// How far the glare whitens the page at its middle. From 1 on, nothing is left there.
    pub glare: f32,
}

impl Film {
    pub fn new(path: &Path, size: [u32; 2], seed: u64) -> Self {
        let file = std::fs::read(path).unwrap();
        let mut decoder =
            image::ImageReader::open(path).unwrap().with_guessed_format().unwrap().into_decoder();
        let turn = image::ImageDecoder::orientation(decoder.as_mut().unwrap()).unwrap();
        let mut page = image::load_from_memory(&file).unwrap();
        page.apply_orientation(turn);
        Self::of(page.into_luma8(), size, seed)
    }

    pub fn of(page: GrayImage, size: [u32; 2], seed: u64) -> Self {
        let photo = Photo::from_pixels(page.width(), page.height(), page.to_vec()).unwrap();
        let mut options = ReadOptions::default();
        options.other_kinds = true;
        let still = recognize::read(&photo, &options).ok();
        let grid = still.map(|still| still.grids[still.chosen].map.clone());
        let mut random = fastrand::Rng::with_seed(seed);
        let phases = std::array::from_fn(|_| random.f32());
        let noise = (0..4 * size[0]).map(|_| 8.0 * (random.f32() - random.f32())).collect();
        Self { page, grid, size, seed, phases, noise, glare: 1.5 }
    }

    /// Swing number `n`, from -1 to 1, at so many swings a second.
    fn swing(&self, n: usize, frequency: f32, time: f32) -> f32 {
        (TAU * (frequency * time + self.phases[n])).sin()
    }

    /// A ninth of the grid, in pixels of the frame.
    fn cell(&self) -> f32 {
        FILL * self.size[1] as f32 / 9.0
    }

    /// From the photo to the frame. Its rows stay evenly spaced along their length.
    fn view(&self, time: f32) -> Projection {
        let (width, height) = (self.page.width() as f32, self.page.height() as f32);
        let whole = [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]].map(Point::from);
        let [a, b, c, d] = self.grid.as_ref().map_or(whole, GridMap::corners);
        let middle = (a + b + c + d) * 0.25;
        let side = (distance(a, c) + distance(b, d)) / 8.0_f32.sqrt();

        // The hand sways, wobbles and trembles, and at first is still on its way.
        let hand = |n: usize| {
            0.45 * self.swing(n, 0.4, time)
                + 0.12 * self.swing(n + 1, 1.7, time)
                + 0.03 * self.swing(n + 2, 6.3, time)
        };
        let arriving = 3.0 * (-time / 0.25).exp();
        let zoom = 9.0 * self.cell() / side * (1.0 + 0.05 * self.swing(6, 0.3, time));
        let turn = 0.07 * self.swing(7, 0.25, time) + 0.01 * self.swing(8, 2.1, time);
        let lean = 0.015 * self.swing(9, 0.35, time) / self.cell();
        let [x, y] = self.size.map(|side| side as f32 / 2.0);
        Projection::translate(x + self.cell() * (hand(0) + arriving), y + self.cell() * hand(3))
            * Projection::from_matrix([1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, lean, 1.0]).unwrap()
            * Projection::rotate(turn)
            * Projection::scale(zoom, zoom)
            * Projection::translate(-middle.x, -middle.y)
    }

    /// The frame at so many milliseconds.
    pub fn frame(&self, milliseconds: u32) -> GrayImage {
        let time = milliseconds as f32 / 1000.0;
        let [width, height] = self.size.map(|side| side as usize);
        let (sharp, taps) = (self.warped(time), self.blur(time));

        let light = (0.85 + 0.25 * self.swing(11, 0.45, time)) / TAPS as f32;
        // The glare wanders over the grid, and wipes out a patch nearly two cells wide.
        let glare = |axis: usize, frequency: f32| -> Vec<f32> {
            let middle = self.size[axis] as f32 / 2.0 / self.cell();
            let at = middle + 4.0 * self.swing(12 + axis, frequency, time);
            let fall = |n: u32| (-0.5 * (n as f32 / self.cell() - at).powi(2)).exp();
            (0..self.size[axis]).map(|n| fall(n).max(1e-6)).collect()
        };
        let (across, down) = (glare(0, 0.19), glare(1, 0.13));

        let mut random = fastrand::Rng::with_seed(self.seed << 32 | u64::from(milliseconds));
        let mut frame = GrayImage::new(self.size[0], self.size[1]);
        let mut sums = vec![0_u16; width];
        for (y, row) in frame.chunks_exact_mut(width).enumerate() {
            sums.fill(0);
            for [right, below] in taps {
                let start = (y as isize + below) * width as isize + right;
                let line =
                    &sharp[start.clamp(0, ((height - 1) * width) as isize) as usize..][..width];
                for x in 0..width {
                    sums[x] = sums[x].wrapping_add(u16::from(line[x]));
                }
            }
            let noise = &self.noise[random.usize(..3 * width)..][..width];
            for x in 0..width {
                let (lit, white) = (f32::from(sums[x]) * light, self.glare * across[x] * down[y]);
                row[x] = (lit + white * (270.0 - lit) + noise[x]) as u8;
            }
        }
        frame
    }

    /// The hand's motion during the exposure, and a lens that hunts for its focus.
    fn blur(&self, time: f32) -> [[isize; 2]; TAPS] {
        let middle = (self.size[0] as f32 / 2.0, self.size[1] as f32 / 2.0);
        let place = self.view(time).invert() * middle;
        let radius = 0.07 * self.cell() * self.swing(10, 0.6, time).max(0.0).powi(2);
        std::array::from_fn(|tap| {
            let share = (tap as f32 + 0.5) / TAPS as f32;
            let (x, y) = self.view(time + EXPOSURE * (share - 0.5)) * place;
            let (down, right) = (3.0 * TAU * share).sin_cos();
            [middle.0 - x + radius * right, middle.1 - y + radius * down]
                .map(|n| n.round() as isize)
        })
    }

    /// imageproc's `warp` would take most of the benchmark's time.
    fn warped(&self, time: f32) -> Vec<u8> {
        let (back, page) = (self.view(time).invert(), self.page.as_raw().as_slice());
        let (stride, rows) = (self.page.width() as usize, self.page.height() as usize);
        let [width, height] = self.size.map(|side| side as usize);
        let mut frame = vec![TABLE; width * height];
        for (row, pixels) in frame.chunks_exact_mut(width).enumerate() {
            let [start, end] = [0.5, width as f32 + 0.5].map(|x| back * (x, row as f32 + 0.5));
            let fixed = |value: f32| (value * 65536.0) as i64;
            let (mut x, mut y) = (fixed(start.0 - 0.5), fixed(start.1 - 0.5));
            let step = [end.0 - start.0, end.1 - start.1].map(|n| fixed(n / width as f32));
            for pixel in pixels {
                let (left, top) = ((x >> 16) as usize, (y >> 16) as usize);
                if left < stride - 1 && top < rows - 1 {
                    let (at, across, down) = (top * stride + left, x >> 8 & 255, y >> 8 & 255);
                    let upper = page[at] as i64 * (256 - across) + page[at + 1] as i64 * across;
                    let at = at + stride;
                    let lower = page[at] as i64 * (256 - across) + page[at + 1] as i64 * across;
                    *pixel = ((upper * (256 - down) + lower * down) >> 16) as u8;
                }
                (x, y) = (x + step[0], y + step[1]);
            }
        }
        frame
    }

    /// How far, in cells, the worst cell's middle in `sight` is from where the film put it.
    pub fn overlay_error(&self, milliseconds: u32, sight: &Value) -> f32 {
        let mesh: GridMap = serde_json::from_value(sight["mesh"].clone()).unwrap();
        let (view, grid) = (self.view(milliseconds as f32 / 1000.0), self.grid.as_ref().unwrap());
        let miss = |cell: usize| {
            let middle = Point::new((cell % 9) as f32 + 0.5, (cell / 9) as f32 + 0.5);
            let still = grid.to_photo(middle);
            let (x, y) = view * (still.x, still.y);
            distance(mesh.to_grid(Point::new(x, y)), middle)
        };
        (0..81).map(miss).fold(0.0, f32::max)
    }
}

fn distance(a: Point, b: Point) -> f32 {
    (a.x - b.x).hypot(a.y - b.y)
}

/// Carries the session from frame to frame, as the page does.
#[derive(Clone, Default)]
pub struct Camera {
    pub solve: bool,
    pub session: Option<Value>,
}

impl Camera {
    pub fn solving() -> Self {
        Self { solve: true, session: None }
    }

    /// What the engine says of a frame, without the session.
    pub fn see(&mut self, size: (u32, u32), pixels: &[u8], time: u32) -> Value {
        let mut option =
            json!({"width": size.0, "height": size.1, "time": time, "solve": self.solve});
        if let Some(session) = self.session.take() {
            option["session"] = session;
        }
        let answer = gridlens::live_frame(&option.to_string(), pixels).unwrap();
        let mut sight: Value = serde_json::from_slice(&answer).unwrap();
        self.session = sight.as_object_mut().unwrap().remove("session");
        sight
    }

    pub fn watch(&mut self, film: &Film, time: u32) -> Value {
        let frame = film.frame(time);
        self.see(frame.dimensions(), &frame, time)
    }
}

/// The givens that a sight calls sure.
pub fn sure_givens(sight: &Value) -> Option<&str> {
    let is_sure = sight["advice"] == "sure" || sight["advice"] == "improper";
    sight["sheet"]["givens"].as_str().filter(|_| is_sure)
}
