//! What the page needs to show and play another kind of sudoku, whose rules it does not know.

use serde::Serialize;

use crate::board::{Cell, CellSet, DigitSet, House, Position, Rules, Shape};
use crate::formats::Format;
use crate::render::marks::{self, Keypad};
use crate::render::scene::Scene;
use crate::wording::{Arg, Message};
use crate::{Lang, Report};

/// All that follows from the rules alone.
#[derive(Serialize)]
pub(in crate::app) struct Layout {
    name: String,
    /// The empty grid.
    scene: Scene,
    keypad: Keypad,
    peers: Vec<Vec<usize>>,
    /// Each cell's region, window, diagonals and cage in words, for those who cannot see them.
    places: Vec<String>,
    /// Those that can hold the rules.
    formats: Vec<&'static str>,
}

/// The sets of digits that add up to a cage's sum.
#[derive(Serialize)]
pub(in crate::app) struct CageSets {
    cells: CellSet,
    sum: u8,
    /// Those that the digits on the grid still allow.
    open: Vec<DigitSet>,
    closed: Vec<DigitSet>,
}

/// Rules under which a puzzle with several solutions would have one.
#[derive(Serialize)]
pub(in crate::app) struct Likelier {
    text: String,
    rules: Rules,
}

impl Layout {
    /// `None` for the classic one, which the page has.
    pub fn of(rules: &Rules, lang: Lang) -> Option<Self> {
        let is_unusual =
            |house: &&House| !matches!(house.shape(), Shape::Row | Shape::Column | Shape::Block);
        let place = |cell| {
            let houses = rules.houses_and_cage_of(cell).iter().filter(is_unusual);
            Arg::all(houses.copied()).text(lang)
        };
        (!rules.is_classic()).then(|| Self {
            name: Message::new("kinds-legend").with("kind", rules.title()).text(lang),
            scene: marks::ruling(rules),
            keypad: Keypad::of(rules),
            peers: Cell::all()
                .map(|at| rules.peers(at).iter().map(Cell::index).collect())
                .collect(),
            places: Cell::all().map(place).collect(),
            formats: Format::all().filter(|it| it.holds(rules)).map(Format::name).collect(),
        })
    }
}

impl CageSets {
    pub fn all(position: &Position) -> Vec<Self> {
        let rules = position.rules();
        let of_cage = |&cage: &House| {
            let fits = |&set: &DigitSet| can_fill(position, cage.cells(), set);
            let (open, closed) = rules.sets_of(cage).into_iter().partition(fits);
            Self { cells: cage.cells(), sum: cage.total(), open, closed }
        };
        rules.cages().iter().map(of_cage).collect()
    }
}

/// Whether each of `cells` can take its own one of `digits`.
fn can_fill(position: &Position, cells: CellSet, digits: DigitSet) -> bool {
    let options =
        |cell| position.grid().get(cell).map_or(position.candidates(cell), DigitSet::from);
    let Some(cell) = cells.iter().min_by_key(|&cell| (options(cell) & digits).len()) else {
        return true;
    };
    let mut choices = (options(cell) & digits).iter();
    choices.any(|digit| can_fill(position, cells.without(cell), digits.without(digit)))
}

impl Likelier {
    pub(super) fn of(report: &Report) -> Option<Self> {
        let rules = report.likelier_rules()?.clone();
        let text = Message::new("kinds-likelier").with("kind", rules.title()).text(report.lang);
        Some(Self { text, rules })
    }
}
