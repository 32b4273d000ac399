//! Fish: a digit confined, in some lines, to as many crossing lines.

use super::study::{Spots, each, size};
use super::subsets::{choose, locked};
use super::{Flow, Found, GO_ON, Study};
use crate::board::{CellSet, Digit, House, Position};
use crate::logic::argument::Argument;
use crate::logic::argument::phrase::{the, within, within_all};
use crate::logic::proof::unit::spread;
use crate::logic::{MarkedSet, Step, Technique, Unit};
use crate::wording::Message;

/// The lines of one direction, by number.
type Lines = fn(usize) -> House;

/// The lines that need the digit, and the lines that cross them.
const DIRECTIONS: [(Lines, Lines); 2] = [(House::row, House::column), (House::column, House::row)];

/// `N` lines that hold a digit only in `N` crossing lines use it up in those.
pub fn plain<const N: usize>(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    for digit in Digit::all() {
        for (along, across) in DIRECTIONS {
            let slots = std::array::from_fn(|line| study.spots(along(line))[digit.index()]);
            locked::<N>(&slots, |bases, covers| {
                let targets =
                    study.position.places(digit) & (area(across, covers) - area(along, bases));
                let reason = Message::new("step-fish")
                    .with("bases", within_all(each(bases).map(along)))
                    .with("digit", the(digit))
                    .with("covers", within_all(each(covers).map(across)));
                let argument = Argument::counting(
                    study.position,
                    units(along, bases, digit),
                    units(across, covers, digit),
                    spread(targets, digit).collect(),
                    reason,
                );
                found(Step::argued(study.position, technique, argument))
            })?;
        }
    }
    GO_ON
}

/// A fish with some extra places, its fins, all in one box. Either a fin holds the digit or
/// the fish is whole, so a place that both would clear is cleared.
pub fn finned<const N: usize>(study: &Study<'_>, _: Technique, found: Found<'_>) -> Flow {
    for digit in Digit::all() {
        for (along, across) in DIRECTIONS {
            let slots = std::array::from_fn(|line| study.spots(along(line))[digit.index()]);
            let pool = (0..9).map(|line| Spots::from(size(slots[line]) >= 2) << line).sum();
            if size(pool) <= N {
                continue;
            }
            // One of the three lines through the fins' box must be a cover, to hold a target.
            choose(&slots, pool, N, N + 2, (0, 0), &mut |bases, _| {
                finned_covers::<N>(&slots, bases, |covers| {
                    let fish = Finned { digit, along, across, bases, covers };
                    fish.step(study.position).map_or(GO_ON, &mut *found)
                })
            })?;
        }
    }
    GO_ON
}

/// Visits each choice of `N` covers that leaves fins in one box, and a target there.
fn finned_covers<const N: usize>(
    slots: &[Spots; 9],
    bases: Spots,
    mut visit: impl FnMut(Spots) -> Flow,
) -> Flow {
    let reach = |lines: Spots| each(lines).fold(0, |reach, line| reach | slots[line]);
    for band in [0o007, 0o070, 0o700].into_iter().filter(|band| bases & band != 0) {
        let (inside, outside) = (reach(bases & band), reach(bases & !band));
        for shift in [0, 3, 6] {
            let fixed = outside | inside & !(0o7 << shift);
            if size(fixed) > N {
                continue;
            }
            let bystanders = reach(band & !bases);
            for through_box in (1..7).map(|lines| lines << shift) {
                let covers = fixed | through_box;
                let fits = size(covers) == N && fixed & 0o7 << shift & !through_box == 0;
                if fits && inside & !covers != 0 && bystanders & through_box != 0 {
                    visit(covers)?;
                }
            }
        }
    }
    GO_ON
}

struct Finned {
    digit: Digit,
    along: Lines,
    across: Lines,
    bases: Spots,
    covers: Spots,
}

impl Finned {
    fn step(&self, position: &Position) -> Option<Step> {
        let &Self { digit, along, across, bases, covers } = self;
        let covered = position.places(digit) & area(across, covers);
        let body = covered & area(along, bases);
        let fins = (position.places(digit) & area(along, bases)) - body;
        let block = House::block(fins.first()?.block());
        let thinnest = each(bases).map(|line| (body & along(line).cells()).len()).min()?;
        let all_used = each(covers).all(|line| body.intersects(across(line).cells()));
        if thinnest == 0 || !all_used {
            return None;
        }
        let reason = Message::new("step-finned-fish")
            .with("bases", within_all(each(bases).map(along)))
            .with("digit", the(digit))
            .with("covers", within_all(each(covers).map(across)))
            .with("fins", fins)
            .with("count", fins.len())
            .with("house", within(block));
        let mut limits = units(across, covers, digit);
        limits.push(Unit::Digit(block, digit));
        let targets = spread((covered & block.cells()) - body, digit).collect();
        let mut argument =
            Argument::counting(position, units(along, bases, digit), limits, targets, reason);
        argument.marks.sets =
            [body, fins].map(|cells| MarkedSet { cells, digits: digit.into() }).into();
        // It is sashimi if, without its fins, a line would be left with a single.
        let technique = FINNED[size(bases) - 2][usize::from(thinnest == 1)];
        Some(Step::argued(position, technique, argument))
    }
}

const FINNED: [[Technique; 2]; 3] = [
    [Technique::FinnedXWing, Technique::SashimiXWing],
    [Technique::FinnedSwordfish, Technique::SashimiSwordfish],
    [Technique::FinnedJellyfish, Technique::SashimiJellyfish],
];

fn area(lines: Lines, numbers: Spots) -> CellSet {
    each(numbers).fold(CellSet::EMPTY, |area, number| area | lines(number).cells())
}

fn units(lines: Lines, numbers: Spots, digit: Digit) -> Vec<Unit> {
    each(numbers).map(|number| Unit::Digit(lines(number), digit)).collect()
}
