//! Makes the lower part of a baseline JPEG a file of its own, so that a second thread can decode it.
//!
//! The data is a row of *units* after another, each with a few blocks of every plane. Nothing says
//! where a row starts, so the restart markers are counted, or failing those the blocks.
//! Whatever is unusual or damaged gives `None`, and is left to the decoder.

use super::END_OF_IMAGE;
use super::bits::{Reader, Writer};
use super::huffman::Table;

const BASELINE_FRAME: u8 = 0xc0;
const HUFFMAN_TABLES: u8 = 0xc4;
const FIRST_RESTART: u8 = 0xd0;
const SCAN: u8 = 0xda;
const QUANTISATION_TABLES: u8 = 0xdb;
const RESTART_INTERVAL: u8 = 0xdd;

/// The share of the rows above the cut. The other thread has fewer, since it must first find them.
const UPPER_SHARE: f32 = 0.68;
const UPPER_SHARE_WITH_RESTARTS: f32 = 0.56;

/// A baseline JPEG in colour, whose one scan holds all three planes.
pub(super) struct Baseline<'a> {
    headers: &'a [u8],
    /// From the end of the headers to the end of the file.
    data: &'a [u8],
    /// Where in the headers the picture's height is.
    height_at: usize,
    height: usize,
    unit_height: usize,
    units_across: usize,
    /// The units from one restart marker to the next, or 0 if there are none.
    interval: usize,
    planes: Vec<Plane>,
    /// The definitions of its Huffman tables, by [`slot`]. Most are empty.
    tables: [&'a [u8]; 8],
}

struct Plane {
    /// How many it has in a unit.
    blocks: usize,
    /// The slots of its Huffman tables: for the means, and for the other coefficients.
    slots: [usize; 2],
}

impl<'a> Baseline<'a> {
    pub(super) fn parse(file: &'a [u8]) -> Option<Self> {
        let number = |bytes: &[u8]| Some(usize::from(u16::from_be_bytes(*bytes.first_chunk()?)));
        let (mut at, mut frame, mut interval, mut tables) = (2, None, 0, [&file[..0]; 8]);
        let scan = loop {
            let &[0xff, marker] = file.get(at..at + 2)? else { return None };
            let start = at + 4;
            at += 2 + number(&file[at + 2..])?;
            let mut body = file.get(start..at)?;
            match marker {
                BASELINE_FRAME => frame = Some((start + 1, body)),
                RESTART_INTERVAL => interval = number(body)?,
                HUFFMAN_TABLES => {
                    while let Some(&id) = body.split_off_first() {
                        let codes: usize = body.get(..16)?.iter().map(|&n| usize::from(n)).sum();
                        tables[slot(id >> 4, id & 15)?] = body.split_off(..16 + codes)?;
                    }
                }
                SCAN => break body,
                // The last are for applications, and comments.
                QUANTISATION_TABLES | 0xe0..=0xfe => {}
                _ => return None,
            }
        };
        let (height_at, frame) = frame?;
        let ([8, _, _, _, _, 3, in_frame @ ..], [3, in_scan @ .., 0, 63, 0]) = (frame, scan) else {
            return None;
        };
        let (mut planes, mut unit) = (Vec::new(), [8, 8]);
        for (&[id, sampling, _], &[same_id, ids]) in
            in_frame.as_chunks().0.iter().zip(in_scan.as_chunks().0)
        {
            let [across, down] = [sampling >> 4, sampling & 15].map(usize::from);
            unit = [unit[0].max(8 * across), unit[1].max(8 * down)];
            let slots = [slot(0, ids >> 4)?, slot(1, ids & 15)?];
            planes.extend((id == same_id).then_some(Plane { blocks: across * down, slots }));
        }
        let (headers, data) = file.split_at(at);
        let (height, units_across) = (number(&frame[1..])?, number(&frame[3..])?.div_ceil(unit[0]));
        let unit_height = unit[1];
        (planes.len() == 3).then_some(Self {
            headers,
            data,
            height_at,
            height,
            unit_height,
            units_across,
            interval,
            planes,
            tables,
        })
    }

    /// The row of units to cut at, which is a `multiple` of this.
    pub(super) fn cut_row(&self, multiple: usize) -> Option<usize> {
        let rows = self.height.div_ceil(self.unit_height);
        let share = if self.interval == 0 { UPPER_SHARE } else { UPPER_SHARE_WITH_RESTARTS };
        let can_start =
            |row: &usize| (row * self.units_across).is_multiple_of(self.interval.max(1));
        let first = ((rows as f32 * share) as usize).max(1).next_multiple_of(multiple);
        (first..rows).step_by(multiple).find(can_start)
    }

    /// The file of the picture from [`Self::cut_row`] down.
    pub(super) fn below(&self, row: usize) -> Option<Vec<u8>> {
        let mut file = Vec::with_capacity(self.headers.len() + self.data.len() / 2);
        file.extend(self.headers);
        let height = (self.height - row * self.unit_height) as u16;
        file[self.height_at..][..2].copy_from_slice(&height.to_be_bytes());
        let units = row * self.units_across;
        let mut file = match units.checked_div(self.interval) {
            Some(restarts) => self.after_restarts(restarts, file)?,
            None => self.after_units(units, file)?,
        };
        file.extend(END_OF_IMAGE);
        Some(file)
    }

    /// Adds the data after so many restart markers. They count from 0 to 7, and must start anew.
    fn after_restarts(&self, skipped: usize, mut file: Vec<u8>) -> Option<Vec<u8>> {
        let marker = |count: usize| [0xff, FIRST_RESTART + (count % 8) as u8];
        let (mut rest, mut count) = (self.data, 0);
        loop {
            let piece = rest.split_off(..first_marker(rest)?)?;
            if count >= skipped {
                file.extend(piece);
            }
            if rest.starts_with(&END_OF_IMAGE) {
                return (count >= skipped).then_some(file);
            }
            rest = rest.strip_prefix(&marker(count))?;
            file.extend(count.checked_sub(skipped).into_iter().flat_map(marker));
            count += 1;
        }
    }

    /// Adds the data after so many units. Each block's mean is stored as a change from the one
    /// before, so the first of each plane must take up all the changes that were skipped.
    fn after_units(&self, skipped: usize, file: Vec<u8>) -> Option<Vec<u8>> {
        let tables = self.tables.map(Table::new);
        let ready = |&Plane { blocks, slots: [means, rest] }: &Plane| {
            Some((blocks, tables[means].as_ref()?, tables[rest].as_ref()?))
        };
        let planes: Vec<_> = self.planes.iter().map(ready).collect::<Option<_>>()?;
        let (mut data, mut means) = (Reader::new(self.data), [0_i32; 3]);
        for _ in 0..skipped {
            for ((blocks, for_means, for_rest), mean) in planes.iter().zip(&mut means) {
                for _ in 0..*blocks {
                    *mean = mean.checked_add(for_means.read_change(&mut data)?)?;
                    for_rest.pass_block(&mut data, |_, _| ())?;
                }
            }
        }
        let mut out = Writer::after(file);
        for ((blocks, for_means, for_rest), mut owed) in planes.iter().zip(means) {
            for _ in 0..*blocks {
                let change = for_means.read_change(&mut data)?;
                for_means.write_change(change.checked_add(std::mem::take(&mut owed))?, &mut out)?;
                for_rest.pass_block(&mut data, |bits, count| out.put(bits, count))?;
            }
        }
        data.drain_into(&mut out);
        data.rest.starts_with(&END_OF_IMAGE).then(|| out.finish())
    }
}

/// There are four tables for the means, and then four for the other coefficients.
fn slot(class: u8, number: u8) -> Option<usize> {
    (class < 2 && number < 4).then(|| usize::from(4 * class + number))
}

fn first_marker(data: &[u8]) -> Option<usize> {
    const STRETCH: usize = 32;
    let is_marker = |pair: &[u8]| (pair[0] == 0xff) & (pair[1] != 0);
    // With no early way out, a whole stretch is tested by a few vector instructions.
    let is_clear = |stretch: &&[u8]| !stretch.windows(2).fold(false, |any, it| any | is_marker(it));
    let clear = STRETCH * data.windows(STRETCH + 1).step_by(STRETCH).take_while(is_clear).count();
    Some(clear + data[clear..].windows(2).position(is_marker)?)
}
