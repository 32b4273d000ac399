//! The search for the shortest chains.
//!
//! A chain removes a target that clashes with both its ends. So every candidate is supposed
//! true, each in a lane of its own, and its consequences are carried one strong link further
//! in each round, until one of them clashes with it.

use std::ops::RangeInclusive;

use super::Graph;
use crate::board::{Candidate, CellSet, DigitSet};
use crate::logic::chain::{Chain, Strong};
use crate::logic::find::lanes::{Lanes, WIDTH};
use crate::logic::find::{Flow, GO_ON, Study};
use crate::logic::unit::{common_houses, open};

/// How many chains of one length are traced and compared before any is offered.
const BATCH: usize = 8;

/// What the chains are to end in.
#[derive(Clone, Copy)]
pub enum Goal {
    /// For each candidate, two ends that clash with it.
    Target,
    /// For each node, a loop back to it.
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
            targets.chunks(WIDTH).map(|chunk| Wave::against(graph, chunk)).collect()
        }
        Goal::Loop => {
            (0..graph.nodes.len()).step_by(WIDTH).map(|n| Wave::around(graph, n)).collect()
        }
    };
    for length in 1..=*lengths.end() {
        for wave in &mut waves {
            wave.advance(graph);
            if lengths.contains(&length) {
                let lanes: Vec<usize> = wave.take_hits().iter().collect();
                for batch in lanes.chunks(BATCH) {
                    visit(batch.iter().filter_map(|&lane| wave.trace(graph, lane)).collect())?;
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
    /// For each round and node, the suppositions under which it has just become true.
    rounds: Vec<Vec<Lanes>>,
    reached: Vec<Lanes>,
    hit: Lanes,
    is_spent: bool,
}

impl Wave {
    fn new(starts: Vec<Lanes>, ends: Vec<Lanes>) -> Self {
        let reached = vec![Lanes::default(); starts.len()];
        Self { starts, ends, rounds: Vec::new(), reached, hit: Lanes::default(), is_spent: false }
    }

    /// A lane for each node from `first` on, which ends at whatever clashes with that node.
    fn around(graph: &Graph, first: usize) -> Self {
        let mut starts = vec![Lanes::default(); graph.nodes.len()];
        starts[first..].iter_mut().zip(0..WIDTH).for_each(|(start, lane)| start.insert(lane));
        let ends = Self::denied_after(graph, &starts);
        Self::new(starts, ends)
    }

    /// A lane for each target, which starts and ends at whatever clashes with it.
    fn against(graph: &Graph, targets: &[Candidate]) -> Self {
        let mut in_cell = [Lanes::default(); 81];
        let mut of_digit = [Lanes::default(); 9];
        let mut in_house = [Lanes::default(); 27];
        for (lane, target) in targets.iter().enumerate() {
            in_cell[target.cell].insert(lane);
            of_digit[target.digit.index()].insert(lane);
            target.cell.houses().iter().for_each(|house| in_house[house.index()].insert(lane));
        }
        let clashing = graph.nodes.iter().map(|node| {
            let none = Lanes::default();
            let own = node.cells.iter().fold(none, |own, cell| own | in_cell[cell]);
            let around = common_houses(node.cells).fold(none, |all, h| all | in_house[h.index()]);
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
        let after = self.rounds.last().map(|round| Self::denied_after(graph, round));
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
        self.rounds.push(round);
    }

    /// The lanes that have just reached an end, for the first time.
    fn take_hits(&mut self) -> Lanes {
        let pairs = self.rounds.last().into_iter().flatten().zip(&self.ends);
        let hits = pairs.fold(Lanes::default(), |hits, (&now, &end)| hits | now & end);
        let new = hits & !self.hit;
        self.hit |= hits;
        new
    }

    /// Walks back through the rounds, by the lightest link each time.
    fn trace(&self, graph: &Graph, lane: usize) -> Option<Chain> {
        let in_lane = |nodes: &[Lanes]| -> Vec<bool> {
            nodes.iter().map(|lanes| lanes.contains(lane)).collect()
        };
        let mut links: Vec<Strong> = Vec::with_capacity(self.rounds.len());
        let mut ends = in_lane(&self.ends);
        for round in (0..self.rounds.len()).rev() {
            let starts = match round.checked_sub(1) {
                Some(before) => neighbours(graph, &in_lane(&self.rounds[before])),
                None => in_lane(&self.starts),
            };
            let (link, start) = lightest_link(graph, &starts, &ends, &links)?;
            links.push(link);
            ends.fill(false);
            ends[start] = true;
            ends = neighbours(graph, &ends);
        }
        links.reverse();
        Some(Chain(links))
    }
}

/// The nodes that clash with any of `nodes`.
fn neighbours(graph: &Graph, nodes: &[bool]) -> Vec<bool> {
    let mut neighbours = vec![false; nodes.len()];
    for &(a, b) in &graph.weak {
        neighbours[usize::from(a)] |= nodes[usize::from(b)];
        neighbours[usize::from(b)] |= nodes[usize::from(a)];
    }
    neighbours
}

/// A strong link from one of `starts` to one of `ends`, and the number of its start. One
/// that is `used` already makes a poor chain, so it is the last resort.
fn lightest_link(
    graph: &Graph,
    starts: &[bool],
    ends: &[bool],
    used: &[Strong],
) -> Option<(Strong, usize)> {
    let links = graph.bundles.iter().filter_map(|bundle| {
        let members = || graph.members(bundle).iter().map(|&node| usize::from(node));
        let (from, to) = members()
            .filter(|&to| ends[to])
            .find_map(|to| Some((members().find(|&from| starts[from] && from != to)?, to)))?;
        Some((bundle, from, to))
    });
    let (bundle, from, to) = links.min_by_key(|(bundle, ..)| {
        (used.iter().any(|link| link.via == bundle.via), bundle.weight)
    })?;
    Some((Strong { from: graph.nodes[from], to: graph.nodes[to], via: bundle.via }, from))
}
