//! What is written is read back, today and in every later release.

use gridlens::board::{Digit, DigitSet, Sheet};
use gridlens::formats::{Format, Snapshot, Writer, parse};

use super::*;

/// A game with one entry, and with notes that the rules allow in every other cell.
pub(super) fn begun() -> Game {
    let mut sheet = Sheet::new(grid(PUZZLE));
    sheet.entries.set(cell("r1c3"), Digit::new(4));
    let (digits, solution) = (sheet.digits(), grid(SOLUTION));
    for cell in !digits.filled() {
        let allowed = !digits.digits_in(cell.peers());
        sheet.notes[cell] =
            DigitSet::from(allowed.first().unwrap()).with(solution.get(cell).unwrap());
    }
    let mut game = Game::new(sheet);
    game.name = Some("<Tom> & \"Jerry\"'s".to_owned());
    game
}

fn written(format: Format, games: &[Game]) -> Vec<u8> {
    let mut writer = Writer::new(Vec::new(), format);
    games.iter().for_each(|game| writer.write(game).unwrap());
    writer.finish().unwrap()
}

#[test]
fn every_format_brings_back_the_givens_of_a_collection() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut puzzles = vec![grid(HOLLOW), Grid::EMPTY, grid(SOLUTION), grid(PUZZLE), grid(PUZZLE)];
    puzzles.extend((0..20).map(|_| {
        let count = rng.usize(..70);
        let cells = rng.choose_multiple(Cell::all(), count);
        cells.into_iter().map(|cell| (cell, Digit::new(rng.u8(1..=9)).unwrap())).collect::<Grid>()
    }));
    let games: Vec<Game> = puzzles.iter().map(|&givens| Game::new(Sheet::new(givens))).collect();
    for format in Format::all() {
        assert_eq!(format.name().parse(), Ok(format));
        let expected: Vec<_> = puzzles.iter().map(|&givens| Ok(givens)).collect();
        assert_eq!(givens(written(format, &games)), expected, "{format}");
    }
}

#[test]
fn entries_and_notes_come_back_where_the_format_has_them() {
    let fresh = Game::new(Sheet::new(grid(HOLLOW)));
    for format in Format::all() {
        let items = read(written(format, &[begun(), fresh.clone(), begun()]));
        let sheet = if format.keeps_progress() { begun().sheet } else { Sheet::new(grid(PUZZLE)) };
        let found: Vec<Sheet> = items.into_iter().map(|item| item.unwrap().sheet).collect();
        assert_eq!(
            (&found[0], found[1].givens, &found[2]),
            (&sheet, grid(HOLLOW), &sheet),
            "{format}"
        );
    }
}

#[test]
fn a_name_stays_text() {
    for format in [Format::Line, Format::Sdk, Format::OpenSudoku, Format::Json] {
        assert_eq!(parse(&format.write(&begun())).unwrap().name, begun().name, "{format}");
    }
}

/// The fixture must never be edited: it stands for the files that users already have.
#[test]
fn a_game_saved_by_the_first_release_still_opens() {
    let saved = include_str!("../../fixtures/game-v1.json");
    let game = parse(saved).unwrap();
    let mut sheet = Sheet::new(grid(PUZZLE));
    let mut history = vec![Snapshot::of(&sheet)];
    sheet.notes[cell("r1c4")] = "26".parse().unwrap();
    history.push(Snapshot::of(&sheet));
    sheet.entries.set(cell("r1c3"), Digit::new(4));
    assert_eq!(
        (game.name.as_deref(), &game.sheet, &game.history),
        (Some("Monday"), &sheet, &history)
    );
    assert_eq!(Format::Json.write(&game), saved);

    let pasted = read(format!("My game:\n```json\n{saved}```\n"));
    assert!(matches!(&pasted[..], [Ok(found)] if found.sheet == sheet), "{pasted:?}");
}

#[test]
fn the_doubts_of_a_reading_survive_in_its_json() {
    let report = format!(r#"{{"schema":1,"givens":"{PUZZLE}","sure":false,"uncertain":["r1c1"]}}"#);
    let sheet = parse(&Format::Json.write(&parse(&report).unwrap())).unwrap().sheet;
    assert!(!sheet.is_sure());
    assert_eq!(sheet.uncertain(), cell("r1c1").into());
}

#[test]
fn each_kind_of_doubt_is_saved_as_what_it_is() {
    let mut doubts = gridlens::board::Doubts::default();
    doubts.givens = cell("r1c3").into();
    doubts.entries = cell("r1c4").into();
    doubts.notes = cell("r1c6").into();
    doubts.roles_unknown = true;
    let mut game = parse(PUZZLE).unwrap();
    game.sheet.apply("r1c3=entry:4".parse().unwrap());
    game.sheet.doubts = Some(doubts);
    assert_eq!(parse(&Format::Json.write(&game)).unwrap().sheet, game.sheet);
}

#[test]
fn a_saved_game_keeps_corner_marks_apart_from_other_notes() {
    let marks = r#""notes":{"r1c3":"12"},"corner_marks":{"r1c3":"4","r2c2":"4"}"#;
    let (givens, entries) = (format!("53{:079}", 0), format!("{:081}", 0));
    let saved = format!(
        r#"{{"format":"gridlens-game","version":1,"givens":"{givens}","entries":"{entries}",{marks},"history":[{{"entries":"{entries}",{marks}}}]}}"#
    );
    assert_eq!(Format::Json.write(read(&saved)[0].as_ref().unwrap()).trim_end(), saved);
}
