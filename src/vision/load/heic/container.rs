//! The boxes of a HEIC file: which item is the picture, its properties, and its tiles.

use std::ops::Range;

use super::super::fault::Fault;

/// A box is its length and name, and then its body.
#[derive(Clone, Debug)]
pub(super) struct Part {
    pub name: [u8; 4],
    pub name_at: usize,
    pub body: Range<usize>,
}

/// A full box starts with a version and three bytes of flags.
const VERSION: usize = 4;

pub(super) struct Container<'a> {
    file: &'a [u8],
    /// The boxes inside `meta`.
    meta: Vec<Part>,
}

impl<'a> Container<'a> {
    pub fn open(file: &'a [u8]) -> Result<Self, Fault> {
        let top = parts(file, 0..file.len());
        // The decoder would leave the missing tiles blank.
        let is_cut = |part: &Part| {
            part.body.end > file.len() && [b"ftyp", b"meta", b"mdat"].contains(&&part.name)
        };
        if top.iter().any(is_cut) {
            return Err(Fault::CutOff);
        }
        let meta = named(&top, b"meta").ok_or(Fault::Damaged)?;
        Ok(Self { file, meta: parts(file, meta.body.start + VERSION..meta.body.end) })
    }

    pub fn body(&self, part: &Part) -> &'a [u8] {
        self.file.get(part.body.clone()).unwrap_or_default()
    }

    /// Where the number of the main item is written.
    pub fn primary_place(&self) -> Option<Range<usize>> {
        let pitm = named(&self.meta, b"pitm")?;
        let start = pitm.body.start + VERSION;
        Some(start..start + self.id_length(pitm)?).filter(|place| place.end <= self.file.len())
    }

    pub fn primary(&self) -> Option<u32> {
        let place = self.primary_place()?;
        take(&mut &self.file[place.clone()], place.len())
    }

    /// Every property that any item has.
    pub fn all_properties(&self) -> Vec<Part> {
        let ipco = self.in_iprp(b"ipco");
        ipco.map(|ipco| parts(self.file, ipco.body)).unwrap_or_default()
    }

    /// An item's properties, in the order in which they apply.
    pub fn properties(&self, item: u32) -> Option<Vec<Part>> {
        let (all, ipma) = (self.all_properties(), self.in_iprp(b"ipma")?);
        let mut rest = self.body(&ipma);
        let index_length = 1 + (take(&mut rest, VERSION)? & 1) as usize;
        for _ in 0..take(&mut rest, 4)? {
            let id = take(&mut rest, self.id_length(&ipma)?)?;
            let mut own = Vec::new();
            for _ in 0..take(&mut rest, 1)? {
                // The top bit says whether it is essential. The rest counts from 1.
                let index = take(&mut rest, index_length)? & !(1 << (8 * index_length - 1));
                own.extend(index.checked_sub(1).and_then(|index| all.get(index as usize)).cloned());
            }
            if id == item {
                return Some(own);
            }
        }
        None
    }

    /// The items that an item is made of. `None` if it is not made of any.
    pub fn tiles(&self, item: u32) -> Option<Vec<u32>> {
        let iref = named(&self.meta, b"iref")?;
        let length = self.id_length(iref)?;
        let links = parts(self.file, iref.body.start + VERSION..iref.body.end);
        links.iter().filter(|link| &link.name == b"dimg").find_map(|link| {
            let mut rest = self.body(link);
            take(&mut rest, length).filter(|&from| from == item)?;
            (0..take(&mut rest, 2)?).map(|_| take(&mut rest, length)).collect()
        })
    }

    fn in_iprp(&self, name: &[u8; 4]) -> Option<Part> {
        named(&parts(self.file, named(&self.meta, b"iprp")?.body.clone()), name).cloned()
    }

    fn id_length(&self, part: &Part) -> Option<usize> {
        Some(if *self.body(part).first()? == 0 { 2 } else { 4 })
    }
}

pub(super) fn named<'a>(parts: &'a [Part], name: &[u8; 4]) -> Option<&'a Part> {
    parts.iter().find(|part| &part.name == name)
}

/// Takes a number of up to four bytes off the front.
pub(super) fn take(rest: &mut &[u8], length: usize) -> Option<u32> {
    Some(rest.split_off(..length)?.iter().fold(0, |number, &byte| number << 8 | u32::from(byte)))
}

/// The boxes that stand in a row in `range`. The last may run past its end.
fn parts(file: &[u8], mut range: Range<usize>) -> Vec<Part> {
    let mut found = Vec::new();
    while let Some((&[a, b, c, d, ref name @ ..], rest)) =
        file.get(range.clone()).and_then(<[u8]>::split_first_chunk::<8>)
    {
        let (header, length) = match (u32::from_be_bytes([a, b, c, d]), rest.first_chunk()) {
            (0, _) => (8, range.len()),
            (1, Some(&long)) => (16, u64::from_be_bytes(long).try_into().unwrap_or(usize::MAX)),
            (short, _) => (8, short as usize),
        };
        let end = range.start.saturating_add(length.max(header));
        found.push(Part { name: *name, name_at: range.start + 4, body: range.start + header..end });
        range.start = end;
    }
    found
}
