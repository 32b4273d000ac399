//! The search for the shortest chains.
//!
//! A chain removes a target that clashes with both its ends. So every candidate is supposed
//! true, each in a lane of its own, and its consequences are carried one strong link further
//! in each round, until one of them clashes with it.

use std::ops::RangeInclusive;

use super::Graph;
use crate::board::{Candidate, CellSet, DigitSet, House, Position};
use crate::logic::argument::chain::{Chain, Strong, clashing_with};
use crate::logic::find::lanes::{Lanes, WIDTH};
use crate::logic::find::{Flow, GO_ON, Study};
use crate::logic::proof::unit::open;

/// How many chains of one length are traced and compared before any is offered.
const BATCH: usize = 12;

/// What the chains are to end in.
#[derive(Clone, Copy)]
pub enum Goal {
    /// For each candidate, two ends that clash with it.
    Target,
    /// For each weak link that has something to remove, a loop that it closes.
    Loop,
}

/// Visits batches of chains, by their number of strong links: for each goal, its shortest.
pub fn shortest_first(
    study: &Study<'_>,
    graph: &Graph,
    goal: Goal,
    lengths: RangeInclusive<usize>,
    mut visit: impl FnMut(Vec<Chain>) -> Flow,
) -> Flow {
    let mut waves: Vec<Wave> = match goal {
        Goal::Target => {
            let targets: Vec<Candidate> =
                open(study.position, CellSet::ALL, DigitSet::ALL).collect();
            targets.chunks(WIDTH).map(|chunk| Wave::against(study.position, graph, chunk)).collect()
        }
        Goal::Loop => {
            let is_useful = |&(a, b): &(u16, u16)| {
                let ends = [a, b].map(|node| graph.nodes[usize::from(node)]);
                clashing_with(study.position, ends).next().is_some()
            };
            let useful: Vec<(u16, u16)> = graph.weak.iter().copied().filter(is_useful).collect();
            useful.chunks(WIDTH).map(|chunk| Wave::between(graph, chunk)).collect()
        }
    };
    for length in 1..=*lengths.end() {
        for wave in &mut waves {
            wave.advance(graph);
            if lengths.contains(&length) {
                let lanes: Vec<usize> = wave.take_hits().iter().collect();
                for batch in lanes.chunks(BATCH) {
                    visit(
                        batch.iter().filter_map(|&lane| wave.trace(graph, lane, length)).collect(),
                    )?;
                }
            }
        }
        if length >= *lengths.start() && waves.iter().all(|wave| wave.is_spent) {
            break;
        }
    }
    GO_ON
}

/// The consequences of up to [`WIDTH`] suppositions, round by round.
struct Wave {
    /// For each node, the lanes whose chains may start there.
    starts: Vec<Lanes>,
    /// For each node, the lanes whose chains may end there.
    ends: Vec<Lanes>,
    /// For each node, the lanes in which it became true in the latest round, if there was one.
    latest: Option<Vec<Lanes>>,
    reached: Vec<Lanes>,
    hit: Lanes,
    is_spent: bool,
}

impl Wave {
    fn new(starts: Vec<Lanes>, ends: Vec<Lanes>) -> Self {
        let reached = vec![Lanes::default(); starts.len()];
        Self { starts, ends, latest: None, reached, hit: Lanes::default(), is_spent: false }
    }

    /// A lane for each pair of nodes, from the one to the other.
    fn between(graph: &Graph, pairs: &[(u16, u16)]) -> Self {
        let mut starts = vec![Lanes::default(); graph.nodes.len()];
        let mut ends = starts.clone();
        for (lane, &(start, end)) in pairs.iter().enumerate() {
            starts[usize::from(start)].insert(lane);
            ends[usize::from(end)].insert(lane);
        }
        Self::new(starts, ends)
    }

    /// A lane for each target, which starts and ends at whatever clashes with it.
    fn against(position: &Position, graph: &Graph, targets: &[Candidate]) -> Self {
        let mut in_cell = [Lanes::default(); 81];
        let mut of_digit = [Lanes::default(); 9];
        let mut in_house = vec![Lanes::default(); House::MOST + position.rules().cages().len()];
        for (lane, target) in targets.iter().enumerate() {
            in_cell[target.cell].insert(lane);
            of_digit[target.digit.index()].insert(lane);
            for house in position.rules().houses_and_cage_of(target.cell) {
                in_house[house.index()].insert(lane);
            }
        }
        let clashing = graph.nodes.iter().map(|node| {
            let none = Lanes::default();
            let own = node.cells.iter().fold(none, |own, cell| own | in_cell[cell]);
            let around =
                position.common_houses(node.cells).fold(none, |all, h| all | in_house[h.index()]);
            let digit = of_digit[node.digit.index()];
            let rivals = graph.weak_in_cells && node.cells.single().is_some();
            around & digit & !own | if rivals { own & !digit } else { none }
        });
        let clashing: Vec<Lanes> = clashing.collect();
        Self::new(clashing.clone(), clashing)
    }

    /// The nodes that are false once those of `round` are true.
    fn denied_after(graph: &Graph, round: &[Lanes]) -> Vec<Lanes> {
        let mut denied = vec![Lanes::default(); round.len()];
        for &(a, b) in &graph.weak {
            denied[usize::from(a)] |= round[usize::from(b)];
            denied[usize::from(b)] |= round[usize::from(a)];
        }
        denied
    }

    fn advance(&mut self, graph: &Graph) {
        let after = self.latest.as_ref().map(|round| Self::denied_after(graph, round));
        let denied = after.as_ref().unwrap_or(&self.starts);
        let mut round = vec![Lanes::default(); denied.len()];
        for bundle in &graph.bundles {
            let members = graph.members(bundle).iter().map(|&node| usize::from(node));
            let (mut one, mut two) = (Lanes::default(), Lanes::default());
            for node in members.clone() {
                two |= one & denied[node];
                one |= denied[node];
            }
            members.for_each(|node| round[node] |= two | one & !denied[node]);
        }
        let mut news = Lanes::default();
        for (reached, &now) in self.reached.iter_mut().zip(&round) {
            news |= now & !*reached;
            *reached |= now;
        }
        self.is_spent = news.is_empty();
        self.latest = Some(round);
    }

    /// The lanes that have just reached an end, for the first time.
    fn take_hits(&mut self) -> Lanes {
        let pairs = self.latest.iter().flatten().zip(&self.ends);
        let hits = pairs.fold(Lanes::default(), |hits, (&now, &end)| hits | now & end);
        let new = hits & !self.hit;
        self.hit |= hits;
        new
    }

    /// The lightest chain of `length` strong links in one lane.
    fn trace(&self, graph: &Graph, lane: usize, length: usize) -> Option<Chain> {
        let start = |lanes: &Lanes| if lanes.contains(lane) { Way::default() } else { Way::NONE };
        let mut denied: Vec<Way> = self.starts.iter().map(start).collect();
        let mut rounds: Vec<(Vec<Way>, Vec<Way>)> = Vec::with_capacity(length);
        for round in 1..=length {
            let affirmed = Way::over_strong_links(graph, &denied);
            let next =
                if round < length { Way::over_weak_links(graph, &affirmed) } else { Vec::new() };
            rounds.push((std::mem::replace(&mut denied, next), affirmed));
        }
        let last = &rounds.last()?.1;
        let ends = (0..last.len()).filter(|&node| self.ends[node].contains(lane));
        let mut to = ends.min_by_key(|&node| last[node])?;
        let mut links = Vec::with_capacity(length);
        for (denied, affirmed) in rounds.iter().rev() {
            let from = usize::from(affirmed[to].node);
            let via = graph.bundles.get(usize::from(affirmed[to].bundle))?.via;
            links.push(Strong { from: graph.nodes[from], to: graph.nodes[to], via });
            to = denied[from].node.into();
        }
        links.reverse();
        Some(Chain(links))
    }
}

/// The lightest way to a node: its weight, the node before, and for a strong link its bundle.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    weight: u16,
    node: u16,
    bundle: u16,
}

impl Way {
    const NONE: Self = Self { weight: u16::MAX, node: 0, bundle: u16::MAX };

    fn over_strong_links(graph: &Graph, denied: &[Self]) -> Vec<Self> {
        let mut affirmed = vec![Self::NONE; denied.len()];
        for (number, bundle) in (0..).zip(&graph.bundles) {
            let members = graph.members(bundle);
            for &from in members {
                let weight = denied[usize::from(from)].weight.saturating_add(bundle.weight.into());
                if weight == u16::MAX {
                    continue;
                }
                for &to in members.iter().filter(|&&to| to != from) {
                    affirmed[usize::from(to)].improve(Self { weight, node: from, bundle: number });
                }
            }
        }
        affirmed
    }

    fn over_weak_links(graph: &Graph, affirmed: &[Self]) -> Vec<Self> {
        let mut denied = vec![Self::NONE; affirmed.len()];
        for &(a, b) in &graph.weak {
            for (from, to) in [(a, b), (b, a)] {
                denied[usize::from(to)].improve(Self { node: from, ..affirmed[usize::from(from)] });
            }
        }
        denied
    }

    #[inline]
    fn improve(&mut self, other: Self) {
        if other.weight < self.weight {
            *self = other;
        }
    }
}
