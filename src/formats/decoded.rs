//! Bytes as people save them, turned into UTF-8 with `\n` line ends, under the size limits.

use std::io::{self, BufRead, Read};

use crate::Error;
use crate::wording::Message;

/// The most that is read of one puzzle file: about 50 million puzzles.
const MAX_FILE_BYTES: u64 = 4 << 30;
/// The longest line, or XML tag. One of qqwing's, with its instructions, is a tenth of this.
pub(super) const MAX_LINE_BYTES: usize = 64 << 10;
/// The most text that may pass without a puzzle, and so the largest saved game.
pub(super) const MAX_GAP_BYTES: u64 = 4 << 20;

const CHUNK_BYTES: usize = 16 << 10;
/// Enough to tell the encoding, and less than any puzzle, so that a pipe is not kept waiting.
const SNIFF_BYTES: usize = 4;

/// What Windows-1252 has at 0x80 to 0x9F, where it differs from Latin-1.
const WINDOWS_1252: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

/// Refuses a file of this many bytes at once, if reading it would end at the limit.
pub fn allow_size(bytes: u64) -> Result<(), Error> {
    if bytes <= MAX_FILE_BYTES {
        return Ok(());
    }
    let message = Message::new("format-file-too-large").with("limit", MAX_FILE_BYTES >> 30);
    Err(Error::new("too-large", message))
}

#[derive(Clone, Copy)]
enum Encoding {
    /// UTF-8, with any byte that is not taken for Windows-1252.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

/// Decoded text. A fault ends it early, and waits in [`DecodedText::take_failure`].
pub(super) struct DecodedText<R> {
    input: R,
    encoding: Option<Encoding>,
    raw: Vec<u8>,
    text: Vec<u8>,
    position: usize,
    after_return: bool,
    line: u64,
    column: usize,
    consumed: u64,
    last_puzzle: u64,
    line_limit: Option<u64>,
    ended: bool,
    failure: Option<Error>,
}

impl<R: BufRead> DecodedText<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            encoding: None,
            raw: Vec::new(),
            text: Vec::new(),
            position: 0,
            after_return: false,
            line: 1,
            column: 1,
            consumed: 0,
            last_puzzle: 0,
            line_limit: None,
            ended: false,
            failure: None,
        }
    }

    /// The line and column of the next character.
    pub fn place(&self) -> super::place::Place {
        super::place::Place { line: self.line, column: self.column }
    }

    /// The first text, with at least two visible characters if it has them near its start.
    pub fn start(&mut self) -> &[u8] {
        let visible =
            |text: &[u8]| text.iter().filter(|b| !b.is_ascii_whitespace()).nth(1).is_some();
        while !self.ended && self.text.len() < CHUNK_BYTES && !visible(&self.text) {
            self.decode_more();
        }
        &self.text
    }

    /// Holds what is consumed from here on to the length of a line.
    pub fn begin_line(&mut self) {
        self.line_limit = Some(self.consumed + MAX_LINE_BYTES as u64);
    }

    /// Notes that the text so far has led to a puzzle.
    pub fn mark_puzzle(&mut self) {
        self.last_puzzle = self.consumed;
    }

    /// Whether the text was cut short by a fault, so that its last piece means nothing.
    pub fn has_failed(&self) -> bool {
        self.failure.is_some() && self.position == self.text.len()
    }

    pub fn take_failure(&mut self) -> Option<Error> {
        self.failure.take()
    }

    /// Ends the text here.
    pub fn fail(&mut self, error: Error) {
        self.position = self.text.len();
        self.ended = true;
        self.failure.get_or_insert(error);
    }

    /// The text that is ready; empty at the end.
    pub fn peek(&mut self) -> &[u8] {
        while self.position == self.text.len() && !self.ended {
            self.text.clear();
            self.position = 0;
            self.decode_more();
        }
        if self.position < self.text.len()
            && let Err(error) = self.check_limits()
        {
            self.fail(error);
        }
        let room = self.line_limit.map_or(u64::MAX, |end| (end + 1).saturating_sub(self.consumed));
        let ready = &self.text[self.position..];
        &ready[..room.min(ready.len() as u64) as usize]
    }

    fn check_limits(&self) -> Result<(), Error> {
        let (key, limit) = if self.line_limit.is_some_and(|end| self.consumed > end) {
            ("format-line-too-long", MAX_LINE_BYTES as u64 >> 10)
        } else if self.consumed - self.last_puzzle > MAX_GAP_BYTES {
            ("format-gap-too-long", MAX_GAP_BYTES >> 20)
        } else {
            return allow_size(self.consumed);
        };
        Err(Error::new("too-large", Message::new(key).with("line", self.line).with("limit", limit)))
    }

    fn decode_more(&mut self) {
        let mut raw = std::mem::take(&mut self.raw);
        match self.input.fill_buf() {
            Ok(bytes) => {
                let count = bytes.len().min(CHUNK_BYTES);
                raw.extend_from_slice(&bytes[..count]);
                self.input.consume(count);
                self.ended = count == 0;
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => {
                let message = Message::new("format-unreadable").with("cause", error.to_string());
                self.fail(Error::new("unreadable", message));
                return;
            }
        }
        if self.encoding.is_none() && (raw.len() >= SNIFF_BYTES || self.ended) {
            self.encoding = Some(Encoding::of(&raw));
        }
        let used = match self.encoding {
            Some(Encoding::Bytes) => self.decode_bytes(&raw),
            Some(Encoding::Utf16(unit)) => self.decode_utf16(&raw, unit),
            None => 0,
        };
        raw.drain(..used);
        self.raw = raw;
    }

    /// Returns how many bytes were used: a character cut in two waits for its other part.
    fn decode_bytes(&mut self, raw: &[u8]) -> usize {
        if let Ok(text) = str::from_utf8(raw) {
            self.push(text);
            return raw.len();
        }
        let mut used = 0;
        for chunk in raw.utf8_chunks() {
            self.push(chunk.valid());
            used += chunk.valid().len();
            if used + chunk.invalid().len() == raw.len() && !self.ended {
                break;
            }
            let legacy = |&byte: &u8| {
                WINDOWS_1252.chars().nth(usize::from(byte) - 0x80).unwrap_or(char::from(byte))
            };
            self.push(&chunk.invalid().iter().map(legacy).collect::<String>());
            used += chunk.invalid().len();
        }
        used
    }

    fn decode_utf16(&mut self, raw: &[u8], unit: fn([u8; 2]) -> u16) -> usize {
        let mut units: Vec<u16> = raw.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        let is_first_half = |last: &mut u16| (0xD800..0xDC00).contains(last);
        units.pop_if(is_first_half);
        self.push(&String::from_utf16_lossy(&units));
        units.len() * 2
    }

    fn push(&mut self, text: &str) {
        let special = |byte: u8| byte == b'\r' || byte == 0 || byte == 0x1A || byte >= 0x80;
        if self.failure.is_some() {
            return;
        }
        if !self.after_return && !text.bytes().fold(false, |found, byte| found | special(byte)) {
            return self.text.extend_from_slice(text.as_bytes());
        }
        for character in text.chars() {
            let after_return = std::mem::replace(&mut self.after_return, character == '\r');
            match character {
                '\0' => return self.end_as_binary(),
                '\n' if after_return => {}
                '\r' => self.text.push(b'\n'),
                '０'..='９' => self.text.push((character as u32 - '０' as u32) as u8 + b'0'),
                // Byte order marks, which joined files have anywhere; a zero-width space; DOS's end.
                '\u{FEFF}' | '\u{200B}' | '\u{1A}' => {}
                _ => self.text.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
            }
        }
    }

    fn end_as_binary(&mut self) {
        let error = Error::new("not-text", Message::new("format-not-text"));
        self.failure = Some(error.with_help(Message::new("format-not-text-help")));
        self.ended = true;
    }
}

impl Encoding {
    fn of(start: &[u8]) -> Self {
        match start {
            [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => Self::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Bytes,
        }
    }
}

impl<R: BufRead> Read for DecodedText<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.peek().read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl<R: BufRead> BufRead for DecodedText<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        Ok(self.peek())
    }

    fn consume(&mut self, count: usize) {
        let end = self.text.len().min(self.position + count);
        let passed = &self.text[self.position..end];
        let line_start = passed.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        if line_start > 0 {
            // No more than a chunk has passed. Narrow sums are the ones that get vectorised.
            self.line +=
                u64::from(passed.iter().map(|&byte| u16::from(byte == b'\n')).sum::<u16>());
            self.column = 1;
        }
        let starts_character = |byte: &&u8| **byte & 0xC0 != 0x80;
        self.column += passed[line_start..].iter().filter(starts_character).count();
        self.consumed += passed.len() as u64;
        self.position = end;
    }
}
