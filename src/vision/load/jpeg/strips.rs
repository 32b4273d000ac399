//! Takes a JPEG's planes from the decoder a strip at a time, and shrinks them as they come.

use image::GrayImage;
use zune_jpeg::{PlaneInfo, RawImcuRowStatus};

use super::cut::Baseline;
use super::open;
use crate::threads::with_second_thread;
use crate::vision::load::fault::Fault;
use crate::vision::load::guarded;
use crate::vision::load::kind::Kind;
use crate::vision::load::reduce::Reducer;

/// Less takes about 3 ms to decode, and a second thread would save nothing.
const FEWEST_BYTES_TO_SHARE: usize = 256 << 10;

/// For each plane, what shrinks it by each factor.
type Reducers<'a> = Vec<Vec<Reducer<'a>>>;

/// For each of the `factors`, all the planes shrunk by it. They are the same with or without a
/// second thread.
pub(super) fn planes(
    file: &[u8],
    factors: &[usize],
    parallel: bool,
) -> Result<Vec<Vec<GrayImage>>, Fault> {
    let layout = layout(file)?;
    let mut sets = blank_sets(&layout, factors);
    // A browser has no second thread, and is spared the download of the code for one.
    let is_shared = cfg!(not(target_arch = "wasm32"))
        && parallel
        && file.len() >= FEWEST_BYTES_TO_SHARE
        && in_two_parts(file, factors, reducers(&layout, factors, &mut sets)).is_some();
    if !is_shared {
        pour(file, usize::MAX, reducers(&layout, factors, &mut sets))?;
    }
    Ok(sets)
}

fn layout(file: &[u8]) -> Result<Vec<PlaneInfo>, Fault> {
    let (mut decoder, _) = open(file)?;
    let raw = decoder.raw_output();
    let (layout, count) = raw.layout().zip(raw.num_components()).ok_or(Fault::Damaged)?;
    Ok(layout[..count].to_vec())
}

fn blank_sets(layout: &[PlaneInfo], factors: &[usize]) -> Vec<Vec<GrayImage>> {
    let blank = |&factor: &usize| {
        layout.iter().map(|plane| Reducer::blank(plane.width, plane.height, factor)).collect()
    };
    factors.iter().map(blank).collect()
}

fn reducers<'a>(
    layout: &[PlaneInfo],
    factors: &[usize],
    sets: &'a mut [Vec<GrayImage>],
) -> Reducers<'a> {
    let mut reducers: Reducers<'a> = layout.iter().map(|_| Vec::new()).collect();
    for (set, &factor) in sets.iter_mut().zip(factors) {
        for ((output, plane), reducers) in set.iter_mut().zip(layout).zip(&mut reducers) {
            reducers.push(Reducer::new(plane.width, plane.height, factor, output));
        }
    }
    reducers
}

/// `None` if the file cannot be cut, or anything is wrong with it. A decoder that then goes through
/// it alone has the last word.
fn in_two_parts(file: &[u8], factors: &[usize], mut upper: Reducers<'_>) -> Option<()> {
    let baseline = Baseline::parse(file)?;
    let cut = baseline.cut_row(factors.iter().product())?;
    let lower = upper.iter_mut().zip(layout(file).ok()?).map(|(reducers, plane)| {
        reducers.iter_mut().map(|it| it.split_off(cut * strip_height(&plane))).collect()
    });
    let (lower, mut lower_done) = (lower.collect(), None);
    let help = || {
        let poured = |part: Vec<u8>| guarded(Kind::Jpeg, || pour(&part, usize::MAX, lower)).ok();
        lower_done = baseline.below(cut).and_then(poured);
    };
    with_second_thread(true, help, || pour(file, cut, upper)).ok().and(lower_done)
}

/// Decodes the file's first strips, up to `most`.
fn pour(file: &[u8], most: usize, mut reducers: Reducers<'_>) -> Result<(), Fault> {
    let layout = layout(file)?;
    let widths: Vec<usize> = layout.iter().map(|plane| plane.width).collect();
    let mut strips: Vec<Vec<u8>> =
        layout.iter().map(|plane| vec![0; plane.width * strip_height(plane)]).collect();
    let mut strips: Vec<&mut [u8]> = strips.iter_mut().map(Vec::as_mut_slice).collect();
    let (mut decoder, _) = open(file)?;
    let mut raw = decoder.raw_output();
    for _ in 0..most {
        let rows = match raw.decode_next_imcu_row(&mut strips, &widths)? {
            RawImcuRowStatus::RowReady { rows_written } => rows_written,
            RawImcuRowStatus::Complete => break,
            _ => return Err(Fault::CutOff),
        };
        for (plane, reducers) in reducers.iter_mut().enumerate() {
            for row in strips[plane].chunks_exact(widths[plane]).take(rows[plane]) {
                reducers.iter_mut().for_each(|reducer| reducer.push(row));
            }
        }
    }
    Ok(())
}

fn strip_height(plane: &PlaneInfo) -> usize {
    8 * plane.vertical_sampling_factor
}

#[cfg(test)]
mod tests {
    use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

    use super::*;

    /// Noise on a slope, which gives full blocks and long codes at a high quality.
    fn jpeg(
        [width, height]: [u16; 2],
        quality: u8,
        sampling: SamplingFactor,
        interval: u16,
    ) -> Vec<u8> {
        let (mut random, mut file) = (fastrand::Rng::with_seed(quality.into()), Vec::new());
        let count = 3 * usize::from(width) * usize::from(height);
        let pixels = (0..count).map(|n| (n * 60 * (n % 3) / count) as u8 + random.u8(..130));
        let mut encoder = Encoder::new(&mut file, quality);
        encoder.set_sampling_factor(sampling);
        encoder.set_restart_interval(interval);
        encoder.encode(&Vec::from_iter(pixels), width, height, ColorType::Rgb).unwrap();
        file
    }

    fn planes_in_two_parts(file: &[u8], factors: &[usize]) -> Option<Vec<Vec<GrayImage>>> {
        let layout = layout(file).ok()?;
        let mut sets = blank_sets(&layout, factors);
        in_two_parts(file, factors, reducers(&layout, factors, &mut sets))?;
        Some(sets)
    }

    #[test]
    fn two_parts_give_the_pixels_that_the_decoder_gives_alone() {
        use SamplingFactor::{R_4_2_0, R_4_2_2, R_4_4_0, R_4_4_4};
        for sampling in [R_4_2_0, R_4_2_2, R_4_4_0, R_4_4_4] {
            for (quality, interval) in [(100, 0), (90, 0), (30, 0), (90, 1), (90, 3)] {
                let file = jpeg([43, 203], quality, sampling, interval);
                for factors in [&[2, 1][..], &[3]] {
                    let alone = planes(&file, factors, false).unwrap();
                    let case = format!("{sampling:?} {quality} {interval} {factors:?}");
                    assert!(planes_in_two_parts(&file, factors).expect(&case) == alone, "{case}");
                }
            }
        }
    }

    #[test]
    fn two_parts_of_a_damaged_file_give_the_same_pixels_or_nothing() {
        let (mut random, mut decoded) = (fastrand::Rng::with_seed(1), 0);
        for interval in [0, 2] {
            let sound = jpeg([32, 80], 60, SamplingFactor::R_4_2_0, interval);
            for _ in 0..400 {
                let (mut file, at) = (sound.clone(), random.usize(..sound.len()));
                match random.u8(..4) {
                    0 => drop(file.drain(at..random.usize(at..file.len()))),
                    1 => file[at] = 0xff,
                    _ => file[at] ^= 1 << random.u8(..8),
                }
                if let Some(shared) = planes_in_two_parts(&file, &[1]) {
                    assert!(planes(&file, &[1], false).ok() == Some(shared), "{interval} at {at}");
                    decoded += 1;
                }
            }
        }
        assert!((100..700).contains(&decoded), "{decoded}");
    }
}
