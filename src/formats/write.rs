//! Puzzles as other programs read them.

use std::io::{self, Write};

use super::game::{Game, Mark, has_progress, tidy_name};
use super::kinds::fpuzzles;
use super::{Format, hodoku, link, opensudoku};
use crate::board::{Cell, Grid, Sheet, SizedGrid};

/// Writes puzzles one after another, as one file.
pub struct Writer<W> {
    out: W,
    format: Format,
    started: bool,
}

impl<W: Write> Writer<W> {
    /// A writer that has written nothing yet.
    pub fn new(out: W, format: Format) -> Self {
        Self { out, format, started: false }
    }

    /// Adds a puzzle, with as much of the game as the format holds. It is an error if the format
    /// does not [hold](Format::holds) its rules.
    pub fn write(&mut self, game: &Game) -> io::Result<()> {
        self.format.admit(&game.sheet.rules).map_err(io::Error::other)?;
        let first = !std::mem::replace(&mut self.started, true);
        let lead = if first { self.format.header() } else { self.format.separator() };
        self.out.write_all(lead.as_bytes())?;
        self.out.write_all(self.format.body(game, first).as_bytes())
    }

    /// The output so far.
    pub(crate) fn get_mut(&mut self) -> &mut W {
        &mut self.out
    }

    /// Ends the file, and gives the output back.
    pub fn finish(mut self) -> io::Result<W> {
        if self.started {
            self.out.write_all(self.format.footer().as_bytes())?;
        }
        self.out.flush()?;
        Ok(self.out)
    }
}

impl Format {
    /// A whole file that holds this one game. If this format does not [hold](Format::holds) its
    /// rules, the file is a saved game instead; a [`Writer`] gives an error.
    pub fn write(self, game: &Game) -> String {
        if !self.holds(&game.sheet.rules) {
            return Self::Json.write(game);
        }
        [self.header(), &self.body(game, true), self.footer()].concat()
    }

    fn header(self) -> &'static str {
        match self {
            Self::OpenSudoku => opensudoku::HEADER,
            Self::QqwingCsv => "Puzzle,\n",
            _ => "",
        }
    }

    fn separator(self) -> &'static str {
        match self {
            Self::Grid | Self::Csv | Self::Tsv | Self::Sdk | Self::Sdx | Self::SimpleSudoku => "\n",
            Self::Qqwing | Self::QqwingCompact | Self::PencilMarks => "\n",
            _ => "",
        }
    }

    fn footer(self) -> &'static str {
        if self == Self::OpenSudoku { opensudoku::FOOTER } else { "" }
    }

    fn body(self, game: &Game, first: bool) -> String {
        let has_doubtful_notes = game.sheet.doubts.as_ref().is_some_and(|d| !d.notes.is_empty());
        let legible = (has_doubtful_notes && self != Self::Json)
            .then(|| Game { sheet: game.sheet.without_doubtful_notes(), ..game.clone() });
        let game = legible.as_ref().unwrap_or(game);
        let sheet = &game.sheet;
        let givens = &sheet.givens;
        let name = game.name.as_deref().and_then(tidy_name);
        let line = SizedGrid::new(&sheet.rules, *givens);
        let dots = || line.to_string().replace('0', ".");
        match self {
            Self::Line => {
                dots() + &name.map(|name| format!(" # {name}")).unwrap_or_default() + "\n"
            }
            Self::Sdm => format!("{line}\n"),
            Self::QqwingCsv => dots() + ",\n",
            Self::Grid => FRAMED.draw(digits(givens, ".")),
            Self::Csv => Layout::joined(",").draw(digits(givens, "")),
            Self::Tsv => Layout::joined("\t").draw(digits(givens, "")),
            Self::SimpleSudoku => SIMPLE_SUDOKU.draw(digits(givens, ".")),
            Self::Qqwing => QQWING.draw(digits(givens, ".")),
            Self::QqwingCompact => nine_rows(givens),
            Self::Sdk => sdk(sheet, name, first),
            Self::Sdx => Layout::joined(" ").draw(|cell| candidates(sheet, cell, 'u')),
            Self::PencilMarks => pencil_marks(sheet),
            Self::OpenSudoku => opensudoku::write(sheet, name.as_deref()),
            Self::Hodoku => hodoku::write(sheet),
            Self::SudokuWiki => format!("{}{}\n", link::SUDOKU_WIKI, link::wiki_cells(sheet)),
            Self::SudokuExchange => format!("{}{givens}\n", link::SUDOKU_EXCHANGE),
            Self::SudokuCoach => format!("{}{givens}\n", link::SUDOKU_COACH),
            Self::SudokuPad => fpuzzles::link(sheet, name.as_deref()),
            // Nothing in a game can fail to serialise.
            Self::Json => serde_json::to_string(game).unwrap_or_default() + "\n",
        }
    }
}

/// What stands around and between the cells of nine rows.
struct Layout<'a> {
    sides: [&'a str; 2],
    between_cells: &'a str,
    between_boxes: &'a str,
    between_bands: &'a str,
    top_and_bottom: &'a str,
}

const FRAMED: Layout = Layout {
    sides: ["| ", " |"],
    between_cells: " ",
    between_boxes: " | ",
    between_bands: "+-------+-------+-------+\n",
    top_and_bottom: "+-------+-------+-------+\n",
};

const SIMPLE_SUDOKU: Layout =
    Layout { between_boxes: "|", between_bands: "-----------\n", ..Layout::joined("") };

const QQWING: Layout = Layout {
    sides: [" ", ""],
    between_bands: "-------|-------|-------\n",
    top_and_bottom: "",
    ..FRAMED
};

impl<'a> Layout<'a> {
    const fn joined(gap: &'a str) -> Self {
        Self {
            sides: ["", ""],
            between_cells: gap,
            between_boxes: gap,
            between_bands: "",
            top_and_bottom: "",
        }
    }

    fn draw(&self, text_of: impl Fn(Cell) -> String) -> String {
        let mut text = self.top_and_bottom.to_owned();
        for cell in Cell::all() {
            match (cell.row(), cell.column()) {
                (3 | 6, 0) => text.extend([self.between_bands, self.sides[0]]),
                (_, 0) => text += self.sides[0],
                (_, 3 | 6) => text += self.between_boxes,
                _ => text += self.between_cells,
            }
            text += &text_of(cell);
            if cell.column() == 8 {
                text.extend([self.sides[1], "\n"]);
            }
        }
        text + self.top_and_bottom
    }
}

fn digits(grid: &Grid, blank: &str) -> impl Fn(Cell) -> String {
    move |cell| grid.get(cell).map_or_else(|| blank.to_owned(), |digit| digit.to_string())
}

fn nine_rows(grid: &Grid) -> String {
    Layout::joined("").draw(digits(grid, "."))
}

fn sdk(sheet: &Sheet, name: Option<String>, first: bool) -> String {
    let mut text = name.map(|name| format!("#D {name}\n")).unwrap_or_default();
    // More programs read nine bare lines than read sections.
    if has_progress(sheet) || !first {
        text += "[Puzzle]\n";
    }
    text += &nine_rows(&sheet.givens);
    if has_progress(sheet) {
        let notes = Layout::joined(",").draw(|cell| sheet.notes[cell].to_string());
        text.extend(["[State]\n", &nine_rows(&sheet.digits()), "[PencilMarks]\n", &notes]);
    }
    text
}

fn candidates(sheet: &Sheet, cell: Cell, entry_sign: char) -> String {
    match Mark::with_candidates(sheet, cell) {
        Mark::Given(digit) => digit.to_string(),
        Mark::Entry(digit) => format!("{entry_sign}{digit}"),
        // Written once, a lone candidate would be read as a given.
        Mark::Notes(notes) if notes.len() == 1 => notes.to_string().repeat(2),
        Mark::Notes(notes) => notes.to_string(),
    }
}

fn pencil_marks(sheet: &Sheet) -> String {
    let text_of = |cell| candidates(sheet, cell, '+');
    let widths: [usize; 9] = std::array::from_fn(|column| {
        (0..9).map(|row| text_of(Cell::at(row, column)).len()).max().unwrap_or_default()
    });
    let dashes = widths.chunks(3).map(|stack| "-".repeat(stack.iter().sum::<usize>() + 6));
    let rule = format!("+{}+\n", dashes.collect::<Vec<_>>().join("+"));
    Layout { between_cells: "  ", between_bands: &rule, top_and_bottom: &rule, ..FRAMED }
        .draw(|cell| format!("{:1$}", text_of(cell), widths[cell.column()]))
}
