//! Damaged files never cause a panic. `GRIDLENS_FUZZ_ROUNDS` makes the run longer.

use fastrand::Rng;
use gridlens::Lang;
use gridlens::formats::{Format, parse_any_kind};

use super::*;

const PIECES: [&str; 24] = [
    "\n",
    "\n\n",
    "\r",
    "\t",
    ",",
    ",,,,,,,,\n",
    "---------\n",
    "|",
    "│",
    "é",
    "\u{FEFF}",
    "+",
    "%",
    "%é",
    "\"",
    "\\",
    "{",
    "]",
    "<a>",
    "&#",
    "[State]\n",
    "[PencilMarks]\n",
    "#D",
    "123456789\n",
];

fn damage(bytes: &mut Vec<u8>, donor: &[u8], rng: &mut Rng) {
    let at = rng.usize(..=bytes.len());
    let end = bytes.len().min(at + rng.usize(..40));
    let from = rng.usize(..donor.len());
    let (range, new) = match rng.u8(..6) {
        0 => (at..end, Vec::new()),
        1 => (at..bytes.len(), Vec::new()),
        2 => (at..end.min(at + 1), vec![rng.u8(..)]),
        3 => (at..at, donor[from..donor.len().min(from + 120)].to_vec()),
        _ => (at..end.min(at + rng.usize(..3)), PIECES[rng.usize(..PIECES.len())].into()),
    };
    bytes.splice(range, new);
}

#[test]
fn any_damage_gives_puzzles_or_errors() {
    let rounds =
        std::env::var("GRIDLENS_FUZZ_ROUNDS").map_or(5_000, |rounds| rounds.parse().unwrap());
    let classic = Format::all().map(|format| format.write(&round_trip::begun()));
    let seeds: Vec<String> = classic.chain(kinds::samples().into_iter().map(|it| it.0)).collect();
    let mut rng = Rng::with_seed(7);
    for _ in 0..rounds {
        let mut bytes = seeds[rng.usize(..seeds.len())].repeat(rng.usize(1..3)).into_bytes();
        for _ in 0..rng.usize(1..6) {
            damage(&mut bytes, seeds[rng.usize(..seeds.len())].as_bytes(), &mut rng);
        }
        let items: Vec<_> = Reader::new(&bytes[..]).any_kind().collect();
        assert!(!items.is_empty());
        for item in items {
            match item {
                Ok(game) => {
                    let sheet = &game.sheet;
                    assert!(!sheet.givens.filled().intersects(sheet.entries.filled()));
                    let format = rng.choice(Vec::from_iter(Format::all())).unwrap();
                    let text = format.write(&game);
                    assert_eq!(
                        parse_any_kind(&text).map(|game| game.sheet.givens),
                        Ok(sheet.givens),
                        "{text}"
                    );
                }
                Err(error) => {
                    let message = error.message(Lang::Italian);
                    assert!(
                        !message.contains(char::is_control) && !message.contains("format-"),
                        "{message}"
                    );
                }
            }
        }
    }
}
