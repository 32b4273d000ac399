//! Alternating chains of every kind. There is one search; the kinds differ in the strong
//! links that they may use.

mod graph;
mod search;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

pub use graph::{Graph, Links, house_links};
use search::Goal;

use super::{Flow, Found, GO_ON, Study, als};
use crate::board::Position;
use crate::logic::chain::{Chain, Strong};
use crate::logic::{Rating, Step, Technique};

/// The most strong links in a chain. Longer ones are past anyone's patience, and a forcing
/// chain is usually shorter.
const LONGEST: usize = 16;

/// The chains of the kind that `technique` names, shortest first.
pub fn find(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let (links, lengths, base) = match technique {
        Technique::XChain => (Links::OneDigit, 2..=LONGEST, 66),
        Technique::XyChain => (Links::Cells, 3..=LONGEST, 66),
        Technique::GroupedChain => (Links::Grouped, 2..=LONGEST, 73),
        Technique::AlsXz => (Links::Sets, 2..=2, 75),
        Technique::AlsXyWing => (Links::Sets, 3..=3, 76),
        Technique::AlsChain => (Links::All, 2..=8, 78),
        _ => (Links::Plain, 2..=LONGEST, 70),
    };
    let mut any = false;
    each_chain(study, links, Goal::Target, lengths.clone(), |chain| {
        // Two sets with two links remove more, but are costly to look for in vain.
        if !std::mem::replace(&mut any, true) && technique == Technique::AlsXz {
            let mut doubles = als::doubly_linked(study).into_iter();
            doubles
                .try_for_each(|double| offer(study.position, &double, technique, base, found))?;
        }
        offer(study.position, &chain, technique, base, found)
    })?;
    // What a loop removes, an open chain as short removes too. So the loops that were not met
    // on the way matter only if those chains were all turned down.
    if !any || !matches!(links, Links::Plain | Links::Grouped) {
        return GO_ON;
    }
    each_chain(study, links, Goal::Loop, lengths, |chain| {
        offer(study.position, &chain, technique, base, found)
    })
}

/// X-chains of exactly `N` strong links, grouped or not, which Sudoku Explainer rates low.
pub fn short_x_chain<const N: usize>(study: &Study<'_>, _: Technique, found: Found<'_>) -> Flow {
    each_chain(study, Links::OneDigitGrouped, Goal::Target, N..=N, |chain| {
        let grouped = chain.0.iter().any(Strong::is_grouped);
        let technique = if grouped { Technique::GroupedChain } else { Technique::XChain };
        let mut kinds = chain.0.iter().filter_map(Strong::house).map(|house| house.kind());
        let parallel = kinds.next().is_some_and(|first| kinds.all(|kind| kind == first));
        let tenths = if N == 3 { 54 } else { 58 } + u8::from(!parallel) + 2 * u8::from(grouped);
        let step =
            chain.told(study.position).map(|told| Step::argued(study.position, technique, told));
        step.map_or(GO_ON, |step| found(step.rated(tenths)))
    })
}

/// Among chains of one length, the plainest come first, and then those that remove most.
fn each_chain(
    study: &Study<'_>,
    links: Links,
    goal: Goal,
    lengths: RangeInclusive<usize>,
    mut visit: impl FnMut(Chain) -> Flow,
) -> Flow {
    search::shortest_first(study, study.graph(links), goal, lengths, |mut chains| {
        chains.sort_by_cached_key(|chain| {
            let extra_cells: usize =
                chain.0.iter().map(|link| usize::from(graph::weight(link))).sum();
            (extra_cells, !chain.is_loop(), Reverse(chain.targets(study.position).count()))
        });
        chains.into_iter().try_for_each(&mut visit)
    })
}

/// Offers the chain as a loop, if it is one, and then as an open chain.
pub fn offer(
    position: &Position,
    chain: &Chain,
    technique: Technique,
    base: u8,
    found: Found<'_>,
) -> Flow {
    let nodes = 2 * chain.0.len();
    let of_two_sets =
        |key| als::two_sets(position, chain, key).filter(|_| technique != Technique::AlsChain);
    let as_loop = chain.is_loop().then(|| match of_two_sets("step-als-double") {
        Some(reason) => chain.loop_argument(position, reason),
        None => chain.told_as_loop(position),
    });
    if let Some(argument) = as_loop.flatten() {
        let (name, base) = match technique {
            Technique::AlternatingChain => (Technique::AlternatingLoop, base),
            Technique::GroupedChain => (Technique::GroupedLoop, base),
            Technique::XyChain => (technique, base - 1),
            _ => (technique, base),
        };
        found(
            Step::argued(position, name, argument).rated(Rating::for_length(base, nodes).tenths()),
        )?;
    }
    let argument = match of_two_sets("step-als-xz") {
        Some(reason) => chain.argument(position, reason),
        None => chain.told(position),
    };
    // Sudoku Explainer counts the target at both ends.
    let tenths = Rating::for_length(base, nodes + 2).tenths();
    argument
        .map_or(GO_ON, |argument| found(Step::argued(position, technique, argument).rated(tenths)))
}
