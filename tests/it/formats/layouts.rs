//! The ways in which people and programs lay a puzzle out.

use std::io::BufReader;

use gridlens::formats::parse;

use super::*;

fn layouts(puzzle: &str) -> Vec<String> {
    let boxes = |row: &str, gap, blank| [0, 3, 6].map(|at| spaced(&row[at..at + 3], gap, blank));
    let ruled = |rule: &str, line: &dyn Fn(&str) -> String| {
        rows(puzzle, |n, row| if n % 3 == 0 { format!("{rule}\n{}", line(row)) } else { line(row) })
    };
    let mut texts = vec![
        format!("{puzzle}\n"),
        format!("Monday: {puzzle} 3.4 # from the paper\n"),
        format!("id,solution,puzzle\n7,{SOLUTION},\"{puzzle}\"\n"),
        format!("name,puzzle\nfirst,{puzzle}\n,\n,,,,,,,,,,,\n"),
        format!("#{SOLUTION}\n# {PUZZLE}\n#1 is next\n#1 {puzzle}\n"),
        puzzle.replace('5', "５"),
        spaced(puzzle, ",", "") + "\n",
        spaced(puzzle, " ", "0") + "\n",
        rows(puzzle, |_, row| row.to_owned()).replace('\n', " "),
        rows(puzzle, |_, row| format!("{row}\n")),
        rows(puzzle, |_, row| format!("\t{row}  ")),
        rows(puzzle, |_, row| format!("[{}],", spaced(row, ", ", "0"))),
        rows(puzzle, |_, row| format!("\"{}\"", spaced(row, "\",\"", ""))),
        rows(puzzle, |_, row| spaced(row, ".0,", "0") + ".0"),
        rows(puzzle, |_, row| spaced(row, ",", "0") + ","),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            rows(puzzle, |n, row| format!("{n},{}", spaced(row, ",", "0")))
        ),
        format!(
            "  1 2 3 4 5 6 7 8 9\n{}",
            rows(puzzle, |n, row| format!("{} {}", &"ABCDEFGHJ"[n..=n], spaced(row, " ", ".")))
        ),
        ruled("", &|row| boxes(row, "", ".").join(" ")),
        ruled("---------", &|row| row.to_owned()),
        ruled("------+-------+------", &|row| boxes(row, " ", "-").join(" | ")),
        ruled("+-------+-------+-------+", &|row| {
            format!("| {} |", boxes(row, " ", " ").join(" | "))
        }),
        ruled(
            "├───────┼───────┼───────┤",
            &|row| format!("│ {} │", boxes(row, " ", "·").join(" │ ")),
        ),
        ruled("╠═══╪═══╣", &|row| format!("║ {} ║", spaced(row, " │ ", " "))),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={puzzle}"),
        format!("Try [this](https://sudokuexchange.com/play/?d=2&s={})!", grid(puzzle)),
        format!("sudoku.coach/it/play/{puzzle}?x=1"),
    ];
    for blank in ["0", "_", "*", "x", "-"] {
        texts.push(puzzle.replace('.', blank));
        texts.push(rows(puzzle, |_, row| spaced(row, "", blank)));
    }
    texts.extend([",", ";", "\t"].map(|gap| rows(puzzle, |_, row| spaced(row, gap, ""))));
    texts
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_layout_gives_the_same_puzzle_however_it_was_saved() {
    for puzzle in [PUZZLE, HOLLOW] {
        for text in layouts(puzzle) {
            let savings = [
                text.clone().into_bytes(),
                format!("\u{FEFF}{text}").into_bytes(),
                text.replace('\n', "\r\n").into_bytes(),
                text.replace('\n', "\r").into_bytes(),
                text.replace('\n', "  \n").into_bytes(),
                format!("Sudoku 🧩 no. 12\n13-05-2023\n\n{text}\n\n").into_bytes(),
                utf16(&format!("\u{FEFF}🧩\n{text}"), u16::to_le_bytes),
                utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
                utf16(&format!("Title\n{text}"), u16::to_le_bytes),
            ];
            for (way, bytes) in savings.iter().enumerate() {
                // Three bytes at a time, so that characters and line ends are cut in two.
                let items: Vec<_> = Reader::new(BufReader::with_capacity(3, &bytes[..])).collect();
                let found: Vec<_> =
                    items.into_iter().map(|item| item.map(|game| game.sheet)).collect();
                let sheet = gridlens::board::Sheet::new(grid(puzzle));
                assert!(found == [Ok(sheet)], "way {way} of\n{text}\ngave {:?}", givens(bytes));
            }
        }
    }
}

#[test]
fn a_table_may_have_empty_rows_and_columns_around_it() {
    let table = rows(PUZZLE, |_, row| format!(";{};", spaced(row, ";", "")));
    let text = format!("Week 3;;;;;;;;;;\n;;;;;;;;;;\n{table};;;;;;;;;;\n{table};;;;;;;;;;\n");
    assert_eq!(givens(text), [Ok(grid(PUZZLE)), Ok(grid(PUZZLE))]);
}

#[test]
fn names_and_lines_are_kept() {
    let mut bytes = b"Caf\xE9 \x1B[31m\n".to_vec();
    bytes.extend(format!("{}{PUZZLE}\t2.5\n", rows(HOLLOW, |_, row| row.to_owned())).bytes());
    let games: Vec<_> = read(bytes).into_iter().map(Result::unwrap).collect();
    let labels: Vec<_> = games.iter().map(|game| (game.line, game.name.as_deref())).collect();
    assert_eq!(labels, [(2, Some("Café [31m")), (11, Some("2.5"))]);
}

#[test]
fn qqwing_solutions_and_remarks_are_not_puzzles() {
    let remarks = "1. Round: 1 - Mark given (Row: 1 - Column: 6 - Value: 1)\n\
        The solution to the puzzle is unique.\nNumber of Givens: 25\nDifficulty: Easy\n";
    let compact = |puzzle| rows(puzzle, |_, row| row.to_owned());
    for one in [
        format!("{PUZZLE}\n{SOLUTION}\n"),
        format!("{PUZZLE}\n{SOLUTION}\n{remarks}"),
        format!("{}\n{}\n{remarks}", compact(PUZZLE), compact(SOLUTION)),
        format!("{PUZZLE},{SOLUTION},{remarks},25,55,1,0,0,0,0,0,0,Easy,\n"),
    ] {
        let text = format!("{one}{one}2 puzzles generated in 0.03 seconds.\n");
        assert_eq!(givens(text), [Ok(grid(PUZZLE)), Ok(grid(PUZZLE))]);
    }
}

#[test]
fn a_pencil_mark_grid_from_a_forum_keeps_its_candidates() {
    let text = rows(SOLUTION, |_, row| format!("| {} |", spaced(row, "  ", ""))).replacen(
        "5  3  4  6",
        "*15  a34b  u4  +6",
        1,
    );
    let sheet =
        parse(&format!("[code]\n.-----.-----.\n{text}'-----'-----'\n[/code]")).unwrap().sheet;
    assert_eq!([sheet.notes[0].to_string(), sheet.notes[1].to_string()], ["15", "34"]);
    assert_eq!(sheet.entries, grid(&format!("..46{}", ".".repeat(77))));
    assert_eq!(sheet.givens.filled().len(), 77);
}

#[test]
fn packed_links_are_unpacked() {
    let short = parse("https://sudokuexchange.com/play/?s=5N76K19jIoGc6cWN81H").map(|_| ());
    assert!(short.is_err(), "too few cells");
    let short = format!("https://sudokuexchange.com/play/?s=1BLVfp{}", "o".repeat(10));
    assert_eq!(givens(short), [Ok(grid(&format!("{:0<81}", "110100100010000100000")))]);

    // A given 1, an entered 2, and the notes 3, 7 and 8, in SudokuWiki's two packings.
    for (start, empty) in [("S9B010b5y", "00"), ("0304c8", "00")] {
        let link = format!("https://www.sudokuwiki.org/sudoku.htm?bd={start}{}", empty.repeat(78));
        let sheet = parse(&link).unwrap().sheet;
        assert_eq!(sheet.givens, grid(&format!("{:0<81}", "1")));
        assert_eq!(sheet.entries, grid(&format!("{:0<81}", "02")));
        assert_eq!(sheet.notes[cell("r1c3")].to_string(), "378");
    }
}

#[test]
fn later_versions_of_opensudoku_keep_both_kinds_of_note() {
    let data = format!("version: 4&#10;5|0|0|0|3|0|0|1|0|3|256|1|{}", "0|0|0|1|".repeat(78));
    let sheet = parse(&format!("<opensudoku><game data='{data}'/></opensudoku>")).unwrap().sheet;
    assert_eq!(sheet.digits(), grid(&format!("{:0<81}", "53")));
    assert_eq!(sheet.givens.filled().len(), 1);
    assert_eq!(sheet.notes[cell("r1c3")].to_string(), "129");
}

#[test]
fn the_files_of_other_programs_are_read() {
    let Some(folder) = crate::shared_data::shared("puzzles/formats") else { return };
    let expected = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for line in expected.lines().skip(1) {
        let [file, first, count] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let found = givens(std::fs::read(folder.join(file)).unwrap());
        assert_eq!((&found[0], found.len()), (&Ok(grid(first)), count.parse().unwrap()), "{file}");
        assert!(found.iter().all(Result::is_ok), "{file}");
    }
    let sheet =
        read(std::fs::read(folder.join("sadman-sections.sdk")).unwrap()).remove(0).unwrap().sheet;
    assert_eq!(sheet.entries.filled().len(), 19);
    assert_eq!(sheet.notes[cell("r8c6")].to_string(), "14689");
}
