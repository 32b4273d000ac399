//! The connected patches of a mask. Joining runs is several times faster than labelling every
//! pixel, as imageproc's `connected_components` does.

use image::GrayImage;

/// A stretch of a patch in one row of pixels.
pub(super) struct Run {
    pub y: u32,
    pub start: u32,
    pub end: u32,
}

/// The patches of this `value` that have at least `min_area` pixels.
pub(super) fn patches(mask: &GrayImage, value: u8, min_area: usize) -> Vec<Vec<Run>> {
    let mut runs: Vec<Run> = Vec::new();
    let mut parents: Vec<usize> = Vec::new();
    let mut above = 0;
    for (y, row) in mask.chunks_exact(mask.width() as usize).enumerate() {
        let row_start = runs.len();
        let mut x = 0;
        while let Some(skipped) = row[x..].iter().position(|&pixel| pixel == value) {
            let start = x + skipped;
            x = row[start..]
                .iter()
                .position(|&pixel| pixel != value)
                .map_or(row.len(), |n| start + n);
            let run = Run { y: y as u32, start: start as u32, end: x as u32 };
            parents.push(runs.len());
            while above < row_start && runs[above].end <= run.start {
                above += 1;
            }
            for other in (above..row_start).take_while(|&other| runs[other].start < run.end) {
                let (a, b) = (root(&mut parents, other), root(&mut parents, runs.len()));
                parents[a.max(b)] = a.min(b);
            }
            runs.push(run);
        }
        above = row_start;
    }

    let mut areas = vec![0; runs.len()];
    for (index, run) in runs.iter().enumerate() {
        areas[root(&mut parents, index)] += (run.end - run.start) as usize;
    }
    let mut patches: Vec<Vec<Run>> = Vec::new();
    let mut slots = vec![0; runs.len()];
    for (index, run) in runs.into_iter().enumerate() {
        let root = root(&mut parents, index);
        if areas[root] >= min_area {
            if root == index {
                slots[root] = patches.len();
                patches.push(Vec::new());
            }
            patches[slots[root]].push(run);
        }
    }
    patches
}

fn root(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}
