//! Sorts digits into two inks, where they are all by hand or all in type.
//!
//! A puzzle may be copied in black and played in blue. And a chat app smears a screenshot's colours
//! until the bluest given is much like the blackest entry, though the two crowds stay well apart.

use super::digit_ink::DigitInk;
use super::screen::Split;
use crate::board::{Cell, CellSet, Grid};
use crate::recognize::decode::solutions::is_proper;
use crate::search::Searcher;

/// Two inks are at least this far apart in hue and strength, and this many times their own spread.
/// One crowd that is cut in half gives about three times.
const MIN_DISTANCE: f32 = 0.15;
const MIN_SEPARATION: f32 = 4.5;
/// Inks this far apart are two pens, even if a misread digit spoils the puzzle.
const PLAIN_DISTANCE: f32 = 0.35;
/// A digit within this share of the way from the point between the inks is asked about.
const UNCLEAR_SHARE: f32 = 0.12;
/// Enough for the two means to settle.
const ROUNDS: usize = 6;

/// An ink's hue, in two numbers, and its strength.
type Shade = [f32; 3];

/// The digits that are not in the puzzle's ink. `None` if there is one ink, or none holds a puzzle.
pub(super) fn split(rules: &Searcher, digits: &Grid, inks: &[DigitInk; 81]) -> Option<Split> {
    let shades: [Shade; 81] = inks.map(shade_of);
    let all = digits.filled();
    let furthest = |from: Shade| {
        let far = |cell: &Cell| distance(shades[*cell], from);
        all.iter().max_by(|a, b| far(a).total_cmp(&far(b))).map(|cell| shades[cell])
    };
    let odd = furthest(mean(&shades, all)?)?;
    let (mut means, mut second) = ([mean(&shades, all)?, odd], CellSet::EMPTY);
    for _ in 0..ROUNDS {
        second = all.iter().filter(|&cell| share(shades[cell], means) > 0.5).collect();
        means = [mean(&shades, all - second)?, mean(&shades, second)?];
    }

    let place = |cell: Cell| share(shades[cell], means);
    let strays = all.iter().map(|cell| (place(cell) - f32::from(second.contains(cell))).powi(2));
    let spread = (strays.sum::<f32>() / all.len() as f32).sqrt();
    let apart = distance(means[0], means[1]);
    if apart < MIN_DISTANCE || spread * MIN_SEPARATION > 1.0 {
        return None;
    }

    // A puzzle is set in the plainer and stronger ink, unless only the other holds one.
    let plainness = |[red, yellow, strength]: Shade| strength - red.hypot(yellow);
    let mut groups = [all - second, second];
    if plainness(means[0]) < plainness(means[1]) {
        groups.reverse();
    }
    let is_puzzle = |group: &CellSet| is_proper(rules, &digits.only(*group));
    let mut large = groups.into_iter().filter(|group| group.len() >= rules.rules().fewest_givens());
    let proper = large.clone().find(is_puzzle);
    let givens = proper.or_else(|| large.next().filter(|_| apart > PLAIN_DISTANCE))?;
    let unclear = all.iter().filter(|&cell| (place(cell) - 0.5).abs() < UNCLEAR_SHARE).collect();
    Some(Split { entries: all - givens, unclear })
}

/// Whether the digits of `a` and `b` are, on the whole, in one ink.
pub(super) fn are_one(inks: &[DigitInk; 81], a: CellSet, b: CellSet) -> bool {
    let shades: [Shade; 81] = inks.map(shade_of);
    mean(&shades, a).zip(mean(&shades, b)).is_some_and(|(a, b)| distance(a, b) < MIN_DISTANCE / 2.0)
}

fn shade_of(ink: DigitInk) -> Shade {
    let [red, yellow] = ink.tint();
    [red, yellow, ink.strength()]
}

fn mean(shades: &[Shade; 81], cells: CellSet) -> Option<Shade> {
    let of = |n: usize| cells.iter().map(|cell| shades[cell][n]).sum::<f32>() / cells.len() as f32;
    (!cells.is_empty()).then(|| [0, 1, 2].map(of))
}

fn distance(a: Shade, b: Shade) -> f32 {
    (0..3).map(|n| (a[n] - b[n]).powi(2)).sum::<f32>().sqrt()
}

/// How far along the way from the first mean to the second a shade lies, from 0 to 1.
fn share(shade: Shade, [from, to]: [Shade; 2]) -> f32 {
    let along: f32 = (0..3).map(|n| (shade[n] - from[n]) * (to[n] - from[n])).sum();
    along / distance(from, to).powi(2).max(f32::EPSILON)
}
