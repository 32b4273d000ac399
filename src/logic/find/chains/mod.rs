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
use crate::logic::argument::chain::{Chain, Strong};
use crate::logic::catalogue::Form;
use crate::logic::{Rating, Step, Technique};

/// The most strong links in a chain. Longer ones are past anyone's patience, and a forcing
/// chain is usually shorter.
const LONGEST: usize = 16;

/// The chains of the kind that `technique` names, shortest first.
pub fn find(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let (links, lengths) = match technique {
        Technique::XChain => (Links::OneDigit, 2..=LONGEST),
        Technique::XyChain => (Links::Cells, 3..=LONGEST),
        Technique::GroupedChain => (Links::Grouped, 2..=LONGEST),
        Technique::AlsXz => (Links::Sets, 2..=2),
        Technique::AlsXyWing => (Links::Sets, 3..=3),
        Technique::AlsChain => (Links::All, 2..=8),
        _ => (Links::Plain, 2..=LONGEST),
    };
    let base = technique.rating_as(Form::AnySize);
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
    // Whatever a loop removes, an open chain of the same length removes too. So with no open
    // chain there is no loop; and loops need a search of their own only when the caller has
    // turned every open chain down, as a ladder of loops alone does.
    if !any || !matches!(links, Links::Plain | Links::Grouped) {
        return GO_ON;
    }
    each_chain(study, links, Goal::Loop, lengths, |chain| {
        offer(study.position, &chain, technique, base, found)
    })
}

/// X-chains of exactly `N` strong links, grouped or not, which Sudoku Explainer rates low:
/// lowest where the links all lie in houses of one kind.
pub fn short_x_chain<const N: usize>(study: &Study<'_>, _: Technique, found: Found<'_>) -> Flow {
    each_chain(study, Links::OneDigitGrouped, Goal::Target, N..=N, |chain| {
        let grouped = chain.0.iter().any(Strong::is_grouped);
        let technique = if grouped { Technique::GroupedChain } else { Technique::XChain };
        let mut kinds = chain.0.iter().filter_map(Strong::house).map(|house| house.shape());
        let parallel = kinds.next().is_some_and(|first| kinds.all(|kind| kind == first));
        let form = if N == 3 { Form::ThreeLinks } else { Form::FourLinks };
        let rating = technique.rating_as(form).plus(u8::from(!parallel));
        let step = chain
            .general_argument(study.position)
            .map(|argument| Step::argued(study.position, technique, argument));
        step.map_or(GO_ON, |step| found(step.rated(rating)))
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
            (
                extra_cells,
                !chain.is_loop(study.position),
                Reverse(chain.targets(study.position).count()),
            )
        });
        chains.into_iter().try_for_each(&mut visit)
    })
}

/// Offers the chain as a loop, if it is one, and then as an open chain.
pub fn offer(
    position: &Position,
    chain: &Chain,
    technique: Technique,
    base: Rating,
    found: Found<'_>,
) -> Flow {
    let nodes = 2 * chain.0.len();
    let of_two_sets =
        |key| als::two_sets(position, chain, key).filter(|_| technique != Technique::AlsChain);
    let as_loop = chain.is_loop(position).then(|| match of_two_sets("step-als-double") {
        Some(reason) => chain.loop_argument(position, reason),
        None => chain.general_loop_argument(position),
    });
    if let Some(argument) = as_loop.flatten() {
        let (name, base) = match technique {
            Technique::AlternatingChain => (Technique::AlternatingLoop, base),
            Technique::GroupedChain => (Technique::GroupedLoop, base),
            Technique::XyChain => (technique, technique.rating_as(Form::Loop)),
            _ => (technique, base),
        };
        found(Step::argued(position, name, argument).rated(base.for_length(nodes)))?;
    }
    let argument = match of_two_sets("step-als-xz") {
        Some(reason) => chain.argument(position, reason),
        None => chain.general_argument(position),
    };
    // Sudoku Explainer counts the target at both ends.
    let rating = base.for_length(nodes + 2);
    argument
        .map_or(GO_ON, |argument| found(Step::argued(position, technique, argument).rated(rating)))
}

#[cfg(test)]
mod tests {
    use crate::board::Rules;
    use crate::logic::Technique;
    use crate::logic::find::sketch::{finds, killer};

    #[test]
    fn a_weak_link_may_pass_through_a_cage() {
        assert!(!finds(
            &Rules::CLASSIC,
            "r1c1=13 r3c3=12 r4c4=24 r4c9=34",
            Technique::XyChain,
            "r1c9-3"
        ));
        assert!(finds(
            &killer("12:r3c3,r3c4,r4c4"),
            "r1c1=13 r3c3=12 r4c4=24 r4c9=34",
            Technique::XyChain,
            "r1c9-3"
        ));
    }

    #[test]
    fn a_chain_may_keep_to_one_digit() {
        assert!(finds(
            &Rules::CLASSIC,
            "5@row1=r1c1,r1c5 5@column5=r1c5,r5c5 5@row5=r5c5,r5c2",
            Technique::XChain,
            "r2c2-5"
        ));
    }
}
