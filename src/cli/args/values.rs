//! The values of options. Each refusal says what was expected.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::coach::{Level, Reveal};
use crate::render::{Format, Paper, View};
use crate::vision::{Point, parse_corners};
use crate::wording::{Arg, Message};
use crate::{Error, Lang};

/// Far more than any machine gains by, and few enough for any system to start.
const MAX_THREADS: usize = 256;

/// What `--grid` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WhichGrid {
    /// Counted from 0.
    One(usize),
    All,
}

fn expected(what: Message) -> Error {
    Error::new("bad-call", what)
}

/// A number that people count from 1, and we from 0.
pub(crate) fn index(text: &str) -> Result<usize, Error> {
    let index = text.parse::<u32>().ok().and_then(|number| number.checked_sub(1));
    index.map(|index| index as usize).ok_or_else(|| expected(Message::new("cli-expected-count")))
}

/// A number from 1 up, which may have `_` between its figures.
pub(crate) fn amount(text: &str) -> Result<u64, Error> {
    let amount = text.replace('_', "").parse().ok().filter(|&amount| amount > 0);
    amount.ok_or_else(|| expected(Message::new("cli-expected-count")))
}

pub(crate) fn size(text: &str) -> Result<usize, Error> {
    index(text).map(|index| index + 1)
}

pub fn threads(text: &str) -> Result<usize, Error> {
    index(text).map(|index| MAX_THREADS.min(index + 1))
}

pub fn grid(text: &str) -> Result<WhichGrid, Error> {
    if text.eq_ignore_ascii_case("all") {
        return Ok(WhichGrid::All);
    }
    index(text).map(WhichGrid::One).map_err(|_| expected(Message::new("cli-expected-grid")))
}

pub fn lang(text: &str) -> Result<Lang, Error> {
    let choices = Arg::any(Lang::ALL.map(Lang::tag));
    Lang::from_locale(text)
        .ok_or_else(|| expected(Message::new("cli-call-choices").with("choices", choices)))
}

pub fn file_kind(text: &str) -> Result<Format, Error> {
    let choices = Arg::any(Format::all().map(Format::extension));
    Format::from_extension(text.trim_start_matches('.'))
        .ok_or_else(|| expected(Message::new("cli-call-choices").with("choices", choices)))
}

pub fn reveal() -> impl TypedValueParser<Value = Reveal> {
    use Reveal::{Cells, Count, Digits, Region};
    one_of(&[("count", Count), ("region", Region), ("cells", Cells), ("digits", Digits)])
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    one_of(&[("1", Level::Where), ("2", Level::Technique), ("3", Level::Step)])
}

pub fn view() -> impl TypedValueParser<Value = View> {
    use View::{Clean, Crop, Flat, Photo};
    one_of(&[("photo", Photo), ("crop", Crop), ("flat", Flat), ("clean", Clean)])
}

pub fn paper() -> impl TypedValueParser<Value = Paper> {
    one_of(&[("a4", Paper::A4), ("letter", Paper::Letter)])
}

/// Takes one of a few words, which the shell's completions then offer.
fn one_of<T: Copy + Send + Sync>(
    choices: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&(word, _)| word)).try_map(|given| {
        let chosen = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(&given));
        chosen.map(|&(_, value)| value).ok_or_else(|| expected(Message::new("cli-call-wrong")))
    })
}

pub fn corners(text: &str) -> Result<[Point; 4], Error> {
    parse_corners(text).ok_or_else(|| expected(Message::new("cli-expected-corners")))
}

/// Seconds, or a number with `ms`, `s` or `m` after it.
pub(crate) fn seconds(text: &str) -> Result<Duration, Error> {
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("", 1.0)];
    let seconds = units.iter().find_map(|(unit, length)| {
        Some(text.strip_suffix(unit)?.replace(',', ".").parse::<f64>().ok()? * length)
    });
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| expected(Message::new("cli-expected-seconds")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn corners_are_eight_finite_numbers() {
        assert_eq!(corners("-1, 2,3,4,5,6,7,8.5").unwrap()[3], Point::new(7.0, 8.5));
        for text in ["", "1,2,3,4,5,6,7", "1,2,3,4,5,6,7,8,9", "1,2,3,4,5,6,7,NaN", "a,b"] {
            assert!(corners(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_time_may_have_a_unit() {
        assert_eq!(seconds("1,5"), Ok(Duration::from_millis(1500)));
        assert_eq!(seconds("2m"), seconds("120000ms"));
        assert!(["-1", "inf", "soon"].iter().all(|text| seconds(text).is_err()));
    }
}
