//! Tells the player's digits from the givens on a screen, where both are type.

use super::digit_ink::{DigitInk, distance};
use super::two_inks;
use crate::board::{Cell, CellSet, Grid};
use crate::recognize::decode::givens::asymmetry;
use crate::recognize::decode::solutions::{is_proper, may_be_proper, status_under};
use crate::recognize::statistics::median;
use crate::search::{Searcher, Status};

/// Digits are in one style if a chain of steps this small joins them. Within a style the
/// steps are under half of these, and apps choose styles that a glance can tell apart.
const TINT_STEP: f32 = 0.13;
const STRENGTH_STEP: f32 = 0.13;
const WEIGHT_STEP: f32 = 0.13;
const PAPER_STEP: f32 = 8.0;
/// The step of tint for what is likely paper, where light and wear vary the print.
const PAPER_TINT_STEP: f32 = 0.3;
/// A reflection or a stain can make this many givens look different, so that so few entries
/// are believed only if they are in a colour of their own on a screen.
const FEW: usize = 3;
/// A player's digits lie in at least this many boxes, and a blurred or dim corner in fewer.
const SCATTERED: usize = 3;
/// Few puzzles have more givens than this.
const USUAL_GIVENS: usize = 40;
/// Strokes this many pixels wider make a style as much bolder as black ink is than none. Set by
/// trial.
const BOLD_PIXELS: f32 = 4.0;

/// Ink this far from grey has a colour of its own. A dark slate is about half as far, and a clear
/// blue half as far again.
const COLOURED: f32 = 0.4;

/// The strength of black type, and the least of a colour that is deep enough to set a puzzle in.
/// The blues that apps give to entries are under 0.65.
const BLACK: f32 = 0.88;
const DEEP: f32 = 0.7;

/// The typed digits that are not the puzzle's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Split {
    pub entries: CellSet,
    /// Digits whose role is a guess, such as those that the app has lit up.
    pub unclear: CellSet,
}

/// What the digits are shown on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Medium {
    Screen,
    /// Clean print looks like this too, and may have a digit or two in colour.
    LikelyScreen,
    /// Where light and wear vary the print, so that only a plain difference of hue counts.
    LikelyPaper,
}

/// Splits `digits` by the first difference of style that sets a proper puzzle apart.
pub(super) fn split(
    rules: &Searcher,
    digits: &Grid,
    inks: &[DigitInk; 81],
    medium: Medium,
) -> Split {
    let step = if medium == Medium::LikelyPaper { PAPER_TINT_STEP } else { TINT_STEP };
    let by_tint = hues(digits.filled(), inks, step);
    let by_colour = || styles(digits.filled(), |a, b| same_colour(&inks[a], &inks[b]));
    let by_style = match medium {
        Medium::Screen | Medium::LikelyScreen => by_any_style(rules, digits, inks, &by_colour()),
        Medium::LikelyPaper => split_by_style(rules, digits, inks, &by_tint),
    };
    let mut split =
        by_style.or_else(|| by_second_hue(rules, digits, inks)).unwrap_or_else(|| match medium {
            Medium::Screen | Medium::LikelyScreen => all_as_givens(rules, digits, &by_colour()),
            Medium::LikelyPaper => Split::default(),
        });
    if split.entries.len() <= FEW {
        let coloured = by_tint.iter().filter(|style| style.is_subset(split.entries));
        let coloured = coloured.fold(CellSet::EMPTY, |all, &style| all | style);
        // A digit that spoils the puzzle is no given, so there is a player and this is a screen.
        let is_screen = medium == Medium::Screen
            || (medium == Medium::LikelyScreen && !is_proper(rules, digits));
        split.unclear |= if is_screen { split.entries - coloured } else { split.entries };
    }
    split
}

/// The digits that may be entries, on a screen whose notes show a player and whose styles show none.
/// An app can give both one style, and so can a copy in black and white.
pub(super) fn beyond_a_puzzle(typed: CellSet) -> CellSet {
    if typed.len() > USUAL_GIVENS { asymmetry(typed) & typed } else { CellSet::EMPTY }
}

/// The roles of a killer's digits, if it needs none of them. Any style is then a proper puzzle, so
/// only colour tells: a digit in a colour of its own is the player's. If all are, they may as well
/// be the givens, unless there are notes too or they spoil the puzzle.
pub(super) fn by_colour_alone(
    rules: &Searcher,
    digits: &Grid,
    inks: &[DigitInk; 81],
    has_notes: bool,
) -> Option<Split> {
    if rules.rules().cages().is_empty() || !may_be_proper(rules, &Grid::EMPTY) {
        return None;
    }
    let having = |test: &dyn Fn(&DigitInk) -> bool| -> CellSet {
        digits.filled().iter().filter(|&cell| test(&inks[cell])).collect()
    };
    let spoils = |cells| status_under(rules, &digits.only(cells)) == Status::None;
    let coloured = having(&|ink| ink.saturation() > COLOURED);
    let plain = digits.filled() - coloured;
    if plain.is_empty() {
        // The whole puzzle may be set in a deep colour, and played in another.
        let (deep, hues) =
            (having(&|ink| ink.strength() > DEEP), hues(coloured, inks, PAPER_TINT_STEP));
        let may_be_print =
            |hue: &CellSet| *hue != coloured && hue.intersects(deep) && !spoils(*hue);
        let maybe_given = match hues.into_iter().filter(may_be_print).max_by_key(|hue| hue.len()) {
            Some(hue) => hue,
            None if has_notes => CellSet::EMPTY,
            None => coloured,
        };
        let givens = if spoils(maybe_given) { CellSet::EMPTY } else { maybe_given };
        return Some(Split { entries: coloured - givens, unclear: givens });
    }
    // Some apps show entries in a paler grey, or just as the givens. But no given spoils a puzzle.
    let pale = plain & having(&|ink| ink.strength().abs() < BLACK - 2.0 * STRENGTH_STEP);
    Some(match (spoils(plain), spoils(plain - pale)) {
        (false, _) => Split { entries: coloured, unclear: pale },
        (true, false) => Split { entries: coloured | pale, unclear: CellSet::EMPTY },
        (true, true) => Split { entries: coloured, unclear: plain },
    })
}

fn by_any_style(
    rules: &Searcher,
    digits: &Grid,
    inks: &[DigitInk; 81],
    by_colour: &[CellSet],
) -> Option<Split> {
    let by_weight = || styles(digits.filled(), |a, b| same_weight(&inks[a], &inks[b]));
    let by_paper = || {
        let alike = |a: Cell, b: Cell| distance(inks[a].paper, inks[b].paper) < PAPER_STEP;
        let mut styles = styles(rules.rules().cells(), alike);
        // A tint that empty cells have too marks a box or the cursor, and no role.
        styles.retain(|style| style.is_subset(digits.filled()));
        styles
    };
    split_by_style(rules, digits, inks, by_colour)
        .or_else(|| split_by_style(rules, digits, inks, &by_weight()))
        .or_else(|| split_by_style(rules, digits, inks, &by_paper()))
        .or_else(|| by_two_crowds(rules, digits, inks))
}

/// For colours that have run together. Light and wear make crowds too, so digits that could all be
/// one puzzle are left alone if their pattern is symmetric, and asked about if it is not.
fn by_two_crowds(rules: &Searcher, digits: &Grid, inks: &[DigitInk; 81]) -> Option<Split> {
    let all = digits.filled();
    let could_be_fresh = all.len() <= USUAL_GIVENS && is_proper(rules, digits);
    let is_patterned = all != CellSet::ALL && asymmetry(all).is_empty();
    let mut split = two_inks::split(rules, digits, inks).filter(|_| !is_patterned)?;
    let boxes = rules.rules().regions().iter().filter(|it| it.cells().intersects(split.entries));
    if boxes.count() < SCATTERED {
        return None;
    }
    if could_be_fresh {
        split.unclear |= split.entries;
    }
    is_proper(rules, &digits.only(all - split.entries)).then_some(split)
}

/// A crowd in a second hue, beside digits that are no puzzle without it, is always asked about. It may
/// be entries under rules that are not these, or givens that are coloured for looks.
fn by_second_hue(rules: &Searcher, digits: &Grid, inks: &[DigitInk; 81]) -> Option<Split> {
    let all = digits.filled();
    let is_patterned = all != CellSet::ALL && asymmetry(all).is_empty();
    let &[one, other] = hues(all, inks, PAPER_TINT_STEP).as_slice() else { return None };
    let saturation = |hue: CellSet| median(hue.iter().map(|cell| inks[cell].saturation()));
    let second = if saturation(one) > saturation(other) { one } else { other };
    if is_patterned || second.len() <= FEW {
        None
    } else if is_proper(rules, digits) {
        // Other rules are tried only when the classic ones leave a doubt.
        rules.rules().is_classic().then_some(Split { entries: CellSet::EMPTY, unclear: second })
    } else {
        Some(Split { entries: second, unclear: second })
    }
}

/// Groups the cells by the tint of their digits, joining any two within `step`.
fn hues(cells: CellSet, inks: &[DigitInk; 81], step: f32) -> Vec<CellSet> {
    styles(cells, |a, b| tint_distance(&inks[a], &inks[b]) < step)
}

fn tint_distance(a: &DigitInk, b: &DigitInk) -> f32 {
    let ([ax, ay], [bx, by]) = (a.tint(), b.tint());
    (ax - bx).hypot(ay - by)
}

fn same_colour(a: &DigitInk, b: &DigitInk) -> bool {
    tint_distance(a, b) < TINT_STEP && (a.strength() - b.strength()).abs() < STRENGTH_STEP
}

fn same_weight(a: &DigitInk, b: &DigitInk) -> bool {
    (a.weight / b.weight).ln().abs() < WEIGHT_STEP
}

/// Groups the cells, joining any two that are alike.
fn styles(mut cells: CellSet, alike: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut styles = Vec::new();
    while let Some(first) = cells.first() {
        let (mut style, mut fresh) = (CellSet::from(first), CellSet::from(first));
        while let Some(member) = fresh.first() {
            let joined: CellSet = (cells - style).iter().filter(|&c| alike(member, c)).collect();
            style |= joined;
            fresh = fresh.without(member) | joined;
        }
        cells -= style;
        styles.push(style);
    }
    styles
}

/// Takes for the givens the plainest and boldest style that is a proper puzzle.
fn split_by_style(
    rules: &Searcher,
    digits: &Grid,
    inks: &[DigitInk; 81],
    styles: &[CellSet],
) -> Option<Split> {
    let plainness = |style: &CellSet| {
        let of = |ink: DigitInk| ink.strength() + ink.weight / BOLD_PIXELS - ink.saturation();
        style.iter().map(|cell| of(inks[cell])).sum::<f32>() / style.len() as f32
    };
    let mut ranked: Vec<CellSet> = styles.to_vec();
    ranked.sort_by(|a, b| plainness(b).total_cmp(&plainness(a)));
    ranked.into_iter().filter(|&style| style != digits.filled()).find_map(|style| {
        let lit = lit_up(digits, inks, styles, style);
        let is_puzzle = |givens: &CellSet| {
            givens.len() >= rules.rules().fewest_givens() && is_proper(rules, &digits.only(*givens))
        };
        // The digit that the player has chosen may well be their mistake.
        let less_one = lit.iter().map(|cell| (style | lit).without(cell));
        let givens = [style | lit].into_iter().chain(less_one).find(is_puzzle)?;
        // A digit that the puzzle cannot do without is a given, however it is drawn.
        let is_spare = |&cell: &Cell| is_proper(rules, &digits.only(givens.without(cell)));
        let unclear = (lit & givens).iter().filter(is_spare).collect();
        Some(Split { entries: digits.filled() - givens, unclear })
    })
}

/// The digits that are drawn light on dark, or in a style kept for every digit of one value:
/// apps mark the chosen digit so, whoever wrote it.
fn lit_up(digits: &Grid, inks: &[DigitInk; 81], styles: &[CellSet], plain: CellSet) -> CellSet {
    let is_lit = |style: CellSet| {
        let values = digits.digits_in(style);
        let is_chosen = values.len() == 1 && !values.is_subset(digits.digits_in(plain));
        is_chosen || style.iter().all(|cell| inks[cell].strength() < 0.0)
    };
    let lit = styles.iter().filter(|&&style| style != plain && is_lit(style));
    lit.fold(CellSet::EMPTY, |all, &style| all | style)
}

/// No style is a puzzle by itself, so all are taken for givens. Unless they make a proper
/// puzzle together, those outside the commonest style are asked about.
fn all_as_givens(rules: &Searcher, digits: &Grid, styles: &[CellSet]) -> Split {
    let commonest = styles.iter().copied().max_by_key(|style| style.len()).unwrap_or_default();
    let odd = digits.filled() - commonest;
    let is_plain = odd.is_empty() || is_proper(rules, digits);
    Split { entries: CellSet::EMPTY, unclear: if is_plain { CellSet::EMPTY } else { odd } }
}
