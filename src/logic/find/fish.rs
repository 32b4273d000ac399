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

/// The lines that need the digit, and the lines that cross them: rows and columns, either way.
fn directions(position: &Position) -> [(&[House], &[House]); 2] {
    let (rows, columns) = (position.rules().rows(), position.rules().columns());
    [(rows, columns), (columns, rows)]
}

/// For each of `lines`, the crossing lines at which it can hold `digit`.
fn slots(study: &Study<'_>, lines: &[House], digit: Digit) -> [Spots; 9] {
    std::array::from_fn(|n| lines.get(n).map_or(0, |&line| study.spots(line)[digit.index()]))
}

/// `N` lines that hold a digit only in `N` crossing lines use it up in those.
pub fn plain<const N: usize>(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    for digit in Digit::all() {
        for (along, across) in directions(study.position) {
            locked::<N>(&slots(study, along, digit), |bases, covers| {
                let targets =
                    study.position.places(digit) & (area(across, covers) - area(along, bases));
                let reason = Message::new("step-fish")
                    .with("bases", within_all(picked(along, bases)))
                    .with("digit", the(digit))
                    .with("covers", within_all(picked(across, covers)));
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
    let ways =
        directions(study.position).map(|(along, across)| (along, across, nests(study, along)));
    for digit in Digit::all() {
        for &(along, across, ref nests) in &ways {
            let slots = slots(study, along, digit);
            let pool = (0..9).map(|line| Spots::from(size(slots[line]) >= 2) << line).sum();
            if size(pool) <= N {
                continue;
            }
            // Three lines pass through a box, and one must be a cover, to hold a target. So the
            // fins reach at most two lines beyond the covers.
            choose(&slots, pool, N, N + 2, (0, 0), &mut |bases, _| {
                nests.iter().filter(|nest| nest.lines & bases != 0).try_for_each(|nest| {
                    nest.each_cover::<N>(&slots, bases, |covers| {
                        let fish =
                            Finned { digit, along, across, bases, covers, block: nest.block };
                        fish.step(study.position).map_or(GO_ON, &mut *found)
                    })
                })
            })?;
        }
    }
    GO_ON
}

/// A box that may hold the fins, as the lines of one direction meet it.
struct Nest {
    block: House,
    /// The lines that pass through it.
    lines: Spots,
    /// For each line, the crossing lines that it meets inside the box.
    inside: [Spots; 9],
}

/// The boxes, regions and windows, in the order in which `lines` meet them.
fn nests(study: &Study<'_>, lines: &[House]) -> Vec<Nest> {
    let nest = |block: House| {
        let mut nest = Nest { block, lines: 0, inside: [0; 9] };
        for (n, &line) in
            lines.iter().enumerate().filter(|(_, l)| l.cells().intersects(block.cells()))
        {
            nest.lines |= 1 << n;
            nest.inside[n] = study.spots_of(line, block.cells());
        }
        nest
    };
    let mut nests: Vec<Nest> = study.position.houses().filter(|h| !h.is_line()).map(nest).collect();
    nests.sort_by_key(|nest| nest.lines.trailing_zeros());
    nests
}

impl Nest {
    /// Visits each choice of `N` covers that leaves fins in this box alone, and a target there.
    #[inline]
    fn each_cover<const N: usize>(
        &self,
        slots: &[Spots; 9],
        bases: Spots,
        mut visit: impl FnMut(Spots) -> Flow,
    ) -> Flow {
        // What the bases reach outside the box is no fin, so it must be covered.
        let outside = each(bases).fold(0, |all, line| all | slots[line] & !self.inside[line]);
        if size(outside) > N {
            return GO_ON;
        }
        let reach = |lines| each(lines).fold(0, |all, line| all | slots[line] & self.inside[line]);
        let (fins, targets) = (reach(bases) & !outside, reach(self.lines & !bases));
        for more in subsets_of(fins) {
            let covers = outside | more;
            if size(covers) == N && more != fins && covers & targets != 0 {
                visit(covers)?;
            }
        }
        GO_ON
    }
}

/// Every subset, from the empty one up.
fn subsets_of(all: Spots) -> impl Iterator<Item = Spots> {
    std::iter::successors(Some(0), move |&last: &Spots| {
        (last != all).then(|| last.wrapping_sub(all) & all)
    })
}

struct Finned<'a> {
    digit: Digit,
    along: &'a [House],
    across: &'a [House],
    bases: Spots,
    covers: Spots,
    block: House,
}

impl Finned<'_> {
    fn step(&self, position: &Position) -> Option<Step> {
        let &Self { digit, along, across, bases, covers, block } = self;
        let covered = position.places(digit) & area(across, covers);
        let body = covered & area(along, bases);
        let fins = (position.places(digit) & area(along, bases)) - body;
        let thinnest = picked(along, bases).map(|line| (body & line.cells()).len()).min()?;
        let all_used = picked(across, covers).all(|line| body.intersects(line.cells()));
        if thinnest == 0 || !all_used {
            return None;
        }
        let reason = Message::new("step-finned-fish")
            .with("bases", within_all(picked(along, bases)))
            .with("digit", the(digit))
            .with("covers", within_all(picked(across, covers)))
            .with("fins", fins)
            .with("count", fins.len())
            .with("targets", (covered & block.cells()) - body)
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

fn picked(lines: &[House], numbers: Spots) -> impl Iterator<Item = House> {
    each(numbers).map(|number| lines[number])
}

fn area(lines: &[House], numbers: Spots) -> CellSet {
    picked(lines, numbers).fold(CellSet::EMPTY, |area, line| area | line.cells())
}

fn units(lines: &[House], numbers: Spots, digit: Digit) -> Vec<Unit> {
    picked(lines, numbers).map(|line| Unit::Digit(line, digit)).collect()
}

#[cfg(test)]
mod tests {
    use crate::board::Rules;
    use crate::logic::Technique;
    use crate::logic::find::sketch::finds;

    #[test]
    fn two_rows_use_up_two_columns() {
        assert!(finds(
            &Rules::of_size(4).unwrap(),
            "1@row1=r1c1,r1c3 1@row3=r3c1,r3c3",
            Technique::XWing,
            "r4c3-1"
        ));
    }

    #[test]
    fn a_fin_keeps_the_targets_to_its_box() {
        assert!(finds(
            &Rules::CLASSIC,
            "5@row1=r1c1,r1c5 5@row5=r5c1,r5c5,r5c6",
            Technique::FinnedXWing,
            "r4c5-5"
        ));
        assert!(!finds(
            &Rules::CLASSIC,
            "5@row1=r1c1,r1c5 5@row5=r5c1,r5c5,r5c6",
            Technique::FinnedXWing,
            "r8c5-5"
        ));
        assert!(finds(
            &Rules::of_size(6).unwrap(),
            "5@row1=r1c1,r1c5 5@row5=r5c1,r5c6",
            Technique::SashimiXWing,
            "r6c5-5"
        ));
    }
}
