//! Whose each digit is, decided for the page as a whole.

mod digit_ink;
mod handwriting;
mod screen;
mod two_inks;

use std::cell::LazyCell;

use image::RgbImage;

use self::digit_ink::DigitInk;
use self::screen::{Medium, Split};
use super::{givens, solutions, washed_out};
use crate::board::{Cell, CellSet, Grid};
use crate::recognize::cells::Cells;
use crate::recognize::statistics::{median, sigmoid};
use crate::search::Searcher;

/// With fewer printed digits than this beside the handwriting, no puzzle was printed: one has
/// at least 17, and a few may be misread.
const MIN_PRINTED: usize = 13;
/// Hardly any published puzzle has more givens than this.
const MAX_GIVENS: usize = 50;
/// Most killers have no givens. So where one has more handwriting than print, and little of that, a
/// digit that looks printed is more likely a neat entry, by these log odds. Set by trial.
const NEAT_ENTRY_OF_KILLER: f32 = 4.0;
/// Below these log odds of handwriting in every cell, the ink need not be looked at.
const PLAINLY_PRINT: f32 = -4.0;
/// Where there may be entries, pixels never settle a role beyond these log odds.
const MAX_ODDS: f32 = 8.0;
/// A crease or a hair can make a printed digit look handwritten. So with this few entries,
/// the model alone earns only these log odds, and the rest must come from the ink.
const FEW_ENTRIES: usize = 4;
const LONE_ENTRY: f32 = 3.0;
/// The model confuses clean print and screens, so from this chance on a page may be a screen.
const MAYBE_SCREEN: f32 = 0.15;
/// It takes this chance if some digits seem handwritten, or if the grid is full: a printed
/// solution, like a screen, shows its givens in a style of their own.
const SURELY_SCREEN: f32 = 0.8;
/// The log odds of a role that a screen's colours show, and of one that they leave open.
const CLEAR: f32 = MAX_ODDS;
const UNCLEAR: f32 = 1.0;
/// And of a worn given, which the rules may still drop, though a misread digit is likelier.
const WORN: f32 = 4.0;
/// The ink of a cell that is this likely to be empty is not measured. Set by trial.
const SURELY_EMPTY: f32 = 0.99;

/// The roles of a page's digits.
pub(super) struct Roles {
    /// For each cell, the probability that a digit there is the player's.
    pub entry: [f32; 81],
    /// The puzzle itself is handwritten.
    pub is_copy: bool,
    /// And in the same ink as any entries.
    pub unknown: bool,
}

pub(super) fn assign(
    rules: &Searcher,
    cells: &Cells,
    colour: &dyn Fn(CellSet) -> RgbImage,
) -> Roles {
    let written = cells.written();
    let mut alone = cells.readings.each_ref().map(|reading| reading.hand);
    let mut printed = printed_by(&alone, written);
    let fewest_printed = match rules.rules() {
        rules if rules.is_classic() => MIN_PRINTED,
        rules => rules.fewest_givens(),
    };
    if fewest_printed == 0 && printed.len() < MIN_PRINTED.min((written - printed).len()) {
        alone = alone.map(|odds| odds + NEAT_ENTRY_OF_KILLER);
        printed = printed_by(&alone, written);
    }
    if printed.len() < fewest_printed.min(written.len().div_ceil(2)) {
        return of_a_copy(rules, cells, &measure_inks(colour, written));
    }

    let medium = medium(cells, (written - printed).len());
    let is_screen = matches!(medium, Some(Medium::Screen | Medium::LikelyScreen));
    let inks = LazyCell::new(|| {
        // On a screen the tint of the empty cells is evidence too.
        measure_inks(
            colour,
            cells.matching(|reading| is_screen || reading.values[0] < SURELY_EMPTY),
        )
    });
    let has_notes = cells.matching(|reading| reading.has_notes > 0.5).len() > 1;
    let split = medium.map(|medium| {
        screen::by_colour_alone(rules, &cells.digits(), &inks, has_notes)
            .unwrap_or_else(|| screen::split(rules, &cells.digits(), &inks, medium))
    });
    let mut split = split.unwrap_or_default();
    if has_notes && is_screen && split.entries.is_empty() {
        split.unclear |= screen::beyond_a_puzzle(printed);
    }
    if cells.is_washed_out() {
        // Wear gives one print several weights, so an entry that is a guess is likelier a given.
        split.entries -= split.unclear;
    }

    let mut odds = alone;
    let has_print = fewest_printed > 0 || printed.len() >= MIN_PRINTED;
    if has_print
        && split.entries.is_empty()
        && written.iter().any(|cell| alone[cell] > PLAINLY_PRINT)
    {
        // The second round starts from a cleaner idea of the print.
        for _ in 0..2 {
            odds = against_the_print(cells, &inks, printed_by(&odds, written));
        }
        if let Some(print_sized) = cells.print_sized {
            let printed = printed_by(&odds, written);
            let worn = washed_out::worn_givens(written, printed, print_sized);
            worn.iter().for_each(|cell| odds[cell] = -WORN);
            for cell in washed_out::out_of_pattern(cells, printed | worn) {
                odds[cell] = if odds[cell] > 0.0 { -UNCLEAR } else { UNCLEAR };
            }
            // A player's digits do not by chance complete a symmetric pattern.
            if printed | worn == written && givens::asymmetry(written).is_empty() {
                written.iter().for_each(|cell| odds[cell] = -CLEAR);
            }
        } else if let Some(log_odds) =
            as_one_puzzle(rules, &cells.digits(), printed_by(&odds, written), &inks)
        {
            written
                .iter()
                .for_each(|cell| odds[cell] = if odds[cell] > 0.0 { log_odds } else { odds[cell] });
        }
    }
    split.entries.iter().for_each(|cell| odds[cell] = CLEAR);
    for cell in split.unclear & printed {
        odds[cell] = if odds[cell] > 0.0 { UNCLEAR } else { -UNCLEAR };
    }
    Roles { entry: odds.map(sigmoid), is_copy: false, unknown: false }
}

/// For each digit, the network's log odds of handwriting, and those that each trait claims.
pub(super) fn unweighted(cells: &Cells, colour: &RgbImage) -> [(f32, [f32; 6]); 81] {
    let inks = measure_inks(&|_| colour.clone(), CellSet::ALL);
    let alone = cells.readings.each_ref().map(|reading| reading.hand);
    let traits = handwriting::by_trait(cells, &inks, printed_by(&alone, cells.written()));
    std::array::from_fn(|index| (alone[index], traits[index]))
}

fn measure_inks(colour: &dyn Fn(CellSet) -> RgbImage, inked: CellSet) -> [DigitInk; 81] {
    let (flat, mut inks) = (colour(inked), [DigitInk::default(); 81]);
    inked.iter().for_each(|cell| inks[cell] = DigitInk::measure(&flat, cell));
    inks
}

/// Where all is by hand, only a second ink can tell the player's digits from the puzzle's.
fn of_a_copy(rules: &Searcher, cells: &Cells, inks: &[DigitInk; 81]) -> Roles {
    let Some(Split { entries, unclear }) = two_inks::split(rules, &cells.digits(), inks) else {
        return Roles { entry: [0.0; 81], is_copy: true, unknown: true };
    };
    let givens = cells.written() - entries;
    let entry = std::array::from_fn(|index| {
        let cell = Cell::from_index(index);
        let odds = if unclear.contains(cell) { UNCLEAR } else { CLEAR };
        sigmoid(if givens.contains(cell) { -odds } else { odds })
    });
    Roles { entry, is_copy: true, unknown: false }
}

/// Faded print, a marker pen or a face that imitates a hand can split a fresh puzzle at random.
/// If that seems to have happened, these are the log odds for the digits that look handwritten.
fn as_one_puzzle(
    rules: &Searcher,
    digits: &Grid,
    printed: CellSet,
    inks: &[DigitInk; 81],
) -> Option<f32> {
    let (all, by_hand) = (digits.filled(), digits.filled() - printed);
    let is_proper = |cells| solutions::is_proper(rules, &digits.only(cells));
    if by_hand.is_empty() || all.len() > MAX_GIVENS || is_proper(printed) || !is_proper(all) {
        return None;
    }
    // A player's digits do not by chance complete a symmetric pattern.
    let completes_pattern =
        givens::asymmetry(all).is_empty() && !givens::asymmetry(printed).is_empty();
    match (completes_pattern, two_inks::are_one(inks, printed, by_hand)) {
        (true, true) => Some(-CLEAR),
        (false, false) => None,
        _ => Some(-UNCLEAR),
    }
}

fn printed_by(odds: &[f32; 81], written: CellSet) -> CellSet {
    written.iter().filter(|&cell| odds[cell] < 0.0).collect()
}

/// The log odds of handwriting, from the model and from a comparison with the `printed` digits.
fn against_the_print(cells: &Cells, inks: &[DigitInk; 81], printed: CellSet) -> [f32; 81] {
    let evidence = handwriting::evidence(cells, inks, printed);
    let is_barely_used = (cells.written() - printed).len() <= FEW_ENTRIES;
    std::array::from_fn(|index| {
        let most = if is_barely_used { LONE_ENTRY + evidence[index].max(0.0) } else { MAX_ODDS };
        (cells.readings[index].hand + evidence[index]).clamp(-MAX_ODDS, most.min(MAX_ODDS))
    })
}

/// What the page is on, if it may hold typed entries.
fn medium(cells: &Cells, by_hand: usize) -> Option<Medium> {
    let screen = median(cells.readings.iter().map(|reading| reading.screen))?;
    let written = cells.written();
    // Bare white paper looks like a screen, and wear gives one print several weights.
    let is_worn_puzzle =
        cells.is_washed_out() && written != CellSet::ALL && givens::asymmetry(written).is_empty();
    if by_hand > FEW_ENTRIES || is_worn_puzzle {
        None
    } else if screen > SURELY_SCREEN {
        Some(Medium::Screen)
    } else if by_hand > 0 {
        None
    } else if written == CellSet::ALL {
        // With no empty cell, a screen passes for paper. Its hues still tell.
        Some(Medium::LikelyPaper)
    } else if screen > MAYBE_SCREEN {
        Some(Medium::LikelyScreen)
    } else {
        // A photo of a monitor can pass for paper. Givens are mostly symmetric and a player's
        // digits are not, so colour is looked at where the pattern is broken.
        (!givens::asymmetry(written).is_empty()).then_some(Medium::LikelyPaper)
    }
}
