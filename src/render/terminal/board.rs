//! Grids in box-drawing characters. Every mark has a shape, so colour is never needed.

use anstyle::{AnsiColor, Style};

use super::screen::{ACCENT, BAD, DOUBT, FAINT, GOOD, PLAIN, STRONG, Screen, columns};
use super::walls::Walls;
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, Rules, Sheet};
use crate::wording::Message;

const GIVEN: Style = STRONG;
const ENTRY: Style = ACCENT;
pub(super) const DEDUCED: Style = AnsiColor::Green.on_default();
pub(super) const GUESSED: Style = AnsiColor::Magenta.on_default().bold();

/// The columns taken by the row numbers.
const MARGIN: usize = 3;
/// The columns between two boards that stand side by side.
const GUTTER: usize = 3;
/// The columns that text in a file or a pipe can count on.
const USUAL_WIDTH: usize = 80;

/// A sign beside a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Mistake,
    Clash,
    Doubt,
    Differs,
    Guess,
    Placed,
    Eliminated,
    Look,
    Remove,
    Spare,
}

impl Mark {
    /// What goes before and after the digit, their style, and the key of the legend.
    const fn signs(self) -> (char, char, Style, &'static str) {
        match self {
            Self::Mistake => ('[', ']', BAD, "report-mark-mistake"),
            Self::Clash => (' ', '!', BAD, "report-mark-clash"),
            Self::Doubt => (' ', '?', DOUBT, "report-mark-doubt"),
            Self::Differs => ('<', '>', DOUBT, "report-mark-differs"),
            Self::Guess => ('~', ' ', GUESSED, "report-mark-guess"),
            Self::Placed => ('(', ')', GOOD, "report-mark-placed"),
            Self::Eliminated => ('[', ']', BAD, "report-mark-eliminated"),
            Self::Look => ('>', '<', GOOD, "report-mark-look"),
            Self::Remove => ('[', ']', BAD, "design-mark-remove"),
            Self::Spare => ('(', ')', ACCENT, "design-mark-spare"),
        }
    }

    fn around(self, digit: char) -> Run {
        let (before, after, style, _) = self.signs();
        (style, String::from_iter([before, digit, after]))
    }
}

/// Text in one style.
type Run = (Style, String);

/// A grid to be drawn.
#[derive(Clone, Debug)]
pub(super) struct Board {
    rules: Rules,
    title: Option<Message>,
    digits: Grid,
    styles: [Style; 81],
    marks: [Option<Mark>; 81],
    candidates: [DigitSet; 81],
    marked_candidates: Vec<(Cell, Digit, Mark)>,
}

impl Board {
    pub(super) fn of_givens(rules: &Rules, givens: &Grid) -> Self {
        Self {
            rules: rules.clone(),
            title: None,
            digits: *givens,
            styles: std::array::from_fn(|i| if givens.values()[i] == 0 { FAINT } else { GIVEN }),
            marks: [None; 81],
            candidates: [DigitSet::EMPTY; 81],
            marked_candidates: Vec::new(),
        }
    }

    pub(super) fn of_sheet(sheet: &Sheet) -> Self {
        Self::of_givens(&sheet.rules, &sheet.givens).filled(&sheet.entries, ENTRY)
    }

    pub(super) fn titled(self, title: Message) -> Self {
        Self { title: Some(title), ..self }
    }

    /// Writes `digits` into the cells that are still empty.
    pub(super) fn filled(mut self, digits: &Grid, style: Style) -> Self {
        for cell in digits.filled() - self.digits.filled() {
            self.styles[cell] = style;
        }
        self.digits = self.digits.merged(digits);
        self
    }

    /// Marks those of `cells` that have no mark yet.
    pub(super) fn marked(mut self, cells: CellSet, mark: Mark) -> Self {
        for cell in cells {
            self.marks[cell].get_or_insert(mark);
        }
        self
    }

    /// Shows `digits` as those to be written in, over any doubtful reading.
    pub(super) fn placing(mut self, digits: &Grid) -> Self {
        for (cell, digit) in digits.digits() {
            self.digits.set(cell, digit);
            self.marks[cell] = Some(Mark::Placed);
        }
        self
    }

    /// Lists `candidates` in the empty cells, some of them marked.
    pub(super) fn with_candidates(
        self,
        candidates: [DigitSet; 81],
        marked: impl IntoIterator<Item = (Cell, Digit, Mark)>,
    ) -> Self {
        Self { candidates, marked_candidates: marked.into_iter().collect(), ..self }
    }

    fn shown(&self, cell: Cell) -> char {
        self.digits.get(cell).map_or('·', Digit::to_char)
    }

    fn cell(&self, cell: Cell) -> Vec<Run> {
        let [before, after] =
            Walls(&self.rules).shading(cell).map(|sign| (FAINT, sign.to_string()));
        if !self.candidates[cell].is_empty() {
            let candidates = self.candidates[cell].iter().map(|digit| {
                let marked = self.marked_candidates.iter().find(|m| (m.0, m.1) == (cell, digit));
                marked.map_or((FAINT, digit.to_string()), |m| m.2.around(digit.to_char()))
            });
            return [before].into_iter().chain(candidates).chain([after]).collect();
        }
        let digit = self.shown(cell);
        match self.marks[cell] {
            Some(mark) => vec![mark.around(digit)],
            None => vec![before, (self.styles[cell], digit.to_string()), after],
        }
    }

    fn lines(&self, screen: &Screen) -> Vec<Vec<Run>> {
        let (size, walls) = (self.rules.size(), Walls(&self.rules));
        let cells: Vec<Vec<Run>> = self.rules.cells().iter().map(|cell| self.cell(cell)).collect();
        let widest = |column| cells.iter().skip(column).step_by(size).map(|it| width(it)).max();
        let widths: Vec<usize> = (0..size).filter_map(widest).collect();
        // Each line is a label, and then by turns a wall, if there is room for one, and a cell.
        let line = |label: String,
                    wall: &dyn Fn(usize) -> char,
                    cell: &dyn Fn(usize) -> Vec<Run>| {
            let mut line = vec![(FAINT, format!("{label:^MARGIN$}"))];
            for column in 0..=size {
                line.extend(walls.has_upright(column).then(|| (FAINT, wall(column).to_string())));
                line.extend((column < size).then(|| cell(column)).into_iter().flatten());
            }
            line
        };
        let centred = |cell: &[Run], column: usize| {
            let spare = widths[column] - width(cell);
            [&[spaces(spare / 2)], cell, &[spaces(spare - spare / 2)]].concat()
        };
        let stretch = |row, column: usize| {
            let sum = walls.sum_above(row, column).map(|sum| sum.to_string()).unwrap_or_default();
            let rest = walls.level(row, column).to_string().repeat(widths[column] - sum.len());
            vec![(PLAIN, sum), (FAINT, rest)]
        };

        let mut lines = Vec::new();
        lines.extend(
            self.title.iter().map(|title| vec![spaces(MARGIN), (STRONG, screen.words(title))]),
        );
        let number = |column: usize| centred(&[(FAINT, (column + 1).to_string())], column);
        lines.push(line(String::new(), &|_| ' ', &number));
        for row in 0..=size {
            if walls.has_level(row) {
                lines.push(line(String::new(), &|at| walls.junction(row, at), &|at| {
                    stretch(row, at)
                }));
            }
            if row < size {
                let cell = |column: usize| centred(&cells[row * size + column], column);
                lines.push(line((row + 1).to_string(), &|at| walls.upright(row, at), &cell));
            }
        }
        lines
    }

    /// Each mark in use, around the first digit that bears it.
    fn samples(&self) -> impl Iterator<Item = (Mark, char)> {
        let cells = Cell::all().filter_map(|cell| Some((self.marks[cell]?, self.shown(cell))));
        cells.chain(self.marked_candidates.iter().map(|&(_, digit, mark)| (mark, digit.to_char())))
    }
}

/// Draws boards side by side if they fit, and says what their marks mean.
pub(super) fn draw(screen: &mut Screen, boards: &[Board]) {
    let drawn: Vec<_> = boards.iter().map(|board| board.lines(screen)).collect();
    let widest = drawn.iter().flatten().map(|line| width(line)).max().unwrap_or(0);
    let fitting = (screen.look.width.unwrap_or(USUAL_WIDTH) + GUTTER) / (widest + GUTTER);
    // The last two are the ones to be compared, so they stay together.
    for abreast in drawn.rchunks(fitting.max(1)).rev() {
        screen.gap();
        for number in 0..abreast[0].len() {
            for line in abreast.iter().filter_map(|lines| lines.get(number)) {
                line.iter().for_each(|(style, text)| screen.put(*style, text));
                screen.pad(widest + GUTTER - width(line));
            }
            screen.end_line();
        }
    }
    legend(screen, boards);
    screen.gap();
}

fn legend(screen: &mut Screen, boards: &[Board]) {
    if let Some(Board { rules, .. }) = boards.first().filter(|board| !board.rules.is_classic()) {
        let kind = screen.words(&Message::new("kinds-legend").with("kind", rules.title()));
        screen.item(PLAIN, &" ".repeat(MARGIN), FAINT, &kind);
        if rules.is_jigsaw() {
            let firsts = rules.regions().iter().flat_map(|region| region.cells().first());
            let key =
                Message::new("kinds-legend-regions").with("cells", CellSet::from_iter(firsts));
            let key = screen.words(&key.with("size", rules.size()));
            screen.item(PLAIN, &" ".repeat(MARGIN), FAINT, &key);
        }
        let signs = [
            (!rules.cages().is_empty(), '┇', "kinds-legend-crossed"),
            (rules.has_diagonals(), '╲', "kinds-legend-diagonal"),
            (rules.has_windows(), '░', "kinds-legend-window"),
        ];
        for (_, sign, key) in signs.into_iter().filter(|&(is_used, ..)| is_used) {
            let meaning = screen.words(&Message::new(key));
            screen.item(FAINT, &format!("{:MARGIN$}  {sign}  ", ""), FAINT, &meaning);
        }
    }
    let mut samples: Vec<(Mark, char)> = boards.iter().flat_map(Board::samples).collect();
    samples.sort_by_key(|&(mark, _)| mark);
    samples.dedup_by_key(|&mut (mark, _)| mark);
    for (mark, digit) in samples {
        let (style, sample) = mark.around(digit);
        let meaning = screen.words(&Message::new(mark.signs().3));
        screen.item(style, &format!("{:MARGIN$} {sample} ", ""), FAINT, &meaning);
    }
    if boards.iter().any(|board| board.candidates != [DigitSet::EMPTY; 81]) {
        let meaning = screen.words(&Message::new("report-candidates"));
        screen.item(PLAIN, &" ".repeat(MARGIN + 1), FAINT, &meaning);
    }
}

fn spaces(count: usize) -> Run {
    (PLAIN, " ".repeat(count))
}

fn width(runs: &[Run]) -> usize {
    runs.iter().map(|(_, text)| columns(text)).sum()
}
