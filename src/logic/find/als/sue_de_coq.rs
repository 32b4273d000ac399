//! Sue de Coq: cells where a box and a line cross, with a set in each of the two.

use super::{Als, with_spare};
use crate::board::{CellSet, DigitSet, House, Position};
use crate::logic::argument::Argument;
use crate::logic::argument::phrase::within;
use crate::logic::find::study::size;
use crate::logic::find::{Flow, Found, GO_ON, Study};
use crate::logic::proof::unit::open;
use crate::logic::{MarkedSet, Step, Technique, Unit};
use crate::wording::Message;

/// The crossing can take from each set only as many digits as the set has to spare. If it
/// needs all those, and all its other digits too, then every digit is used up in its house.
pub fn sue_de_coq(study: &Study<'_>, _: Technique, found: Found<'_>) -> Flow {
    let position = study.position;
    let looser = with_spare(position, 2);
    let [tight, loose] = [study.sets(), &looser].map(by_house);
    for (block, line, core) in cores(position) {
        let digits = core.iter().fold(DigitSet::EMPTY, |all, cell| all | position.candidates(cell));
        let cells = core.len();
        if size(digits.bits()) < cells + 2 {
            continue;
        }
        let spare = |set: &Als| size(set.digits.bits()) - usize::from(set.size);
        let helpers = |house: House| {
            let sets = tight[house.index()].iter().chain(if cells == 3 {
                loose[house.index()]
            } else {
                &[]
            });
            sets.filter(|set| {
                !set.cells.intersects(core) && size((set.digits & digits).bits()) > spare(set)
            })
        };
        let in_blocks: Vec<&Als> = helpers(block).collect();
        for in_line in helpers(line) {
            for &in_block in &in_blocks {
                let own = digits - in_line.digits - in_block.digits;
                let apart = !(in_line.digits & in_block.digits).intersects(digits)
                    && !in_line.cells.intersects(in_block.cells);
                if apart && size(own.bits()) + spare(in_line) + spare(in_block) == cells {
                    let core = MarkedSet { cells: core, digits };
                    step(position, core, own, [in_line, in_block]).map_or(GO_ON, &mut *found)?;
                }
            }
        }
    }
    GO_ON
}

fn by_house(sets: &[Als]) -> [&[Als]; House::MOST] {
    let mut by_house: [&[Als]; House::MOST] = [&[]; House::MOST];
    for sets in sets.chunk_by(|a, b| a.house == b.house) {
        by_house[sets[0].house.index()] = sets;
    }
    by_house
}

/// Each box and line, with the empty cells of their crossing: all, or all but one.
fn cores(position: &Position) -> impl Iterator<Item = (House, House, CellSet)> {
    let pairs = position.houses().filter(|house| house.is_line()).flat_map(|line| {
        let blocks = position.rules().crossings(line).iter().filter(|house| !house.is_line());
        blocks.map(move |&block| (block, line))
    });
    pairs.flat_map(move |(block, line)| {
        let crossing = block.cells() & line.cells() & position.empty_cells();
        let smaller = crossing.iter().map(move |cell| crossing.without(cell));
        let cores =
            smaller.chain([crossing]).filter(|core| !core.is_empty() && core.single().is_none());
        cores.map(move |core| (block, line, core))
    })
}

fn step(position: &Position, core: MarkedSet, own: DigitSet, sets: [&Als; 2]) -> Option<Step> {
    let cleared =
        |set: &Als| open(position, set.house.cells() - set.cells - core.cells, set.digits | own);
    let [in_line, in_block] = sets;
    let needs: Vec<Unit> =
        (core.cells | in_line.cells | in_block.cells).iter().map(Unit::Cell).collect();
    let reason = Message::new("step-sue-de-coq")
        .with("core", core.cells)
        .with("digits", core.digits)
        .with("a", in_line.cells)
        .with("line", within(in_line.house))
        .with("b", in_block.cells)
        .with("box", within(in_block.house))
        .with("a-digits", in_line.digits)
        .with("b-digits", in_block.digits)
        .with("own", own)
        .with("own-count", own.len())
        .with("count", needs.len());
    // The core's own digits are limited by either house, so each house gets its own count.
    let mut counts = sets.into_iter().filter(|set| cleared(set).next().is_some()).map(|set| {
        let of_sets =
            sets.iter().flat_map(|set| set.digits.iter().map(|d| Unit::Digit(set.house, d)));
        let limits = of_sets.chain(own.iter().map(|digit| Unit::Digit(set.house, digit))).collect();
        Argument::counting(position, needs.clone(), limits, cleared(set).collect(), reason.clone())
    });
    let Argument { mut proof, mut marks, .. } = counts.next()?;
    proof.0.extend(counts.flat_map(|second| second.proof.0));
    marks.sets = vec![core];
    marks.sets.extend(sets.map(|set| MarkedSet { cells: set.cells, digits: set.digits }));
    Some(Step::argued(position, Technique::SueDeCoq, Argument::new(proof, marks, reason)))
}

#[cfg(test)]
mod tests {
    use crate::board::Rules;
    use crate::logic::Technique;
    use crate::logic::find::sketch::finds;

    #[test]
    fn the_line_and_the_box_each_lose_their_own_digits() {
        assert!(finds(
            &Rules::CLASSIC,
            "r1c1=1234 r1c2=1234 r1c5=12 r2c1=34",
            Technique::SueDeCoq,
            "r1c9-1"
        ));
        assert!(finds(
            &Rules::CLASSIC,
            "r1c1=1234 r1c2=1234 r1c5=12 r2c1=34",
            Technique::SueDeCoq,
            "r3c3-4"
        ));
    }
}
