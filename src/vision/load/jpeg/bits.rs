//! The data of a JPEG's scan, as a stream of bits. In the file a zero follows each byte 0xff,
//! since anything else would make it a marker.

/// Reads up to the first marker.
pub(super) struct Reader<'a> {
    /// What has not yet been taken into `window`.
    pub(super) rest: &'a [u8],
    /// The next `count` bits, from the top. Any below them are zero, or those that follow.
    window: u64,
    count: u8,
}

impl<'a> Reader<'a> {
    pub(super) fn new(data: &'a [u8]) -> Self {
        Self { rest: data, window: 0, count: 0 }
    }

    /// The next 32 bits. `None` if fewer are left.
    #[inline(always)]
    pub(super) fn peek(&mut self) -> Option<u32> {
        self.refill();
        (self.count >= 32).then_some((self.window >> 32) as u32)
    }

    /// Passes over some of the bits that [`Self::peek`] has just shown.
    #[inline(always)]
    pub(super) fn skip(&mut self, count: u8) {
        self.window <<= count;
        self.count -= count;
    }

    /// Moves all the bits that are left.
    pub(super) fn drain_into(&mut self, out: &mut Writer) {
        while let Some(next) = self.peek() {
            out.put(next, 32);
            self.skip(32);
        }
        out.put((self.window >> 32) as u32, self.count);
        self.skip(self.count);
    }

    #[inline(always)]
    fn refill(&mut self) {
        if let Some(&eight) = self.rest.first_chunk()
            && !has_0xff(u64::from_be_bytes(eight))
        {
            self.window |= u64::from_be_bytes(eight) >> self.count;
            self.rest = &self.rest[usize::from((63 - self.count) / 8)..];
            self.count |= 56;
            return;
        }
        while self.count < 32 {
            let (byte, rest) = match self.rest {
                [0xff, 0, rest @ ..] => (0xff, rest),
                [] | [0xff, ..] => return,
                [byte, rest @ ..] => (*byte, rest),
            };
            self.window |= u64::from(byte) << (56 - self.count);
            (self.rest, self.count) = (rest, self.count + 8);
        }
    }
}

/// Adds bits to a file.
pub(super) struct Writer {
    file: Vec<u8>,
    /// The last `count` bits are yet to be written.
    pending: u64,
    count: u8,
}

impl Writer {
    pub(super) fn after(file: Vec<u8>) -> Self {
        Self { file, pending: 0, count: 0 }
    }

    /// Adds the first `count` of these bits.
    #[inline(always)]
    pub(super) fn put(&mut self, bits: u32, count: u8) {
        self.pending = (self.pending << count) | (u64::from(bits) >> (32 - count));
        self.count += count;
        if self.count >= 32 {
            self.count -= 32;
            let word = (self.pending >> self.count) as u32;
            if has_0xff(word.into()) {
                self.write(&word.to_be_bytes());
            } else {
                self.file.extend(word.to_be_bytes());
            }
        }
    }

    /// The file, with its last byte filled up with ones.
    pub(super) fn finish(mut self) -> Vec<u8> {
        self.put(u32::MAX, (32 - self.count) % 8);
        self.write(&self.pending.to_be_bytes()[8 - usize::from(self.count / 8)..]);
        self.file
    }

    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.file.push(byte);
            self.file.extend((byte == 0xff).then_some(0));
        }
    }
}

/// Adding one to each byte clears a top bit only if some byte is 0xff.
#[inline(always)]
fn has_0xff(word: u64) -> bool {
    word & !word.wrapping_add(0x0101_0101_0101_0101) & 0x8080_8080_8080_8080 != 0
}
