//! The strong and weak links of a position.

use crate::board::{CellSet, Digit, House, Position};
use crate::logic::argument::chain::{Strong, Via};
use crate::logic::find::Study;
use crate::logic::find::study::size;
use crate::logic::{Node, Unit};

/// Which strong links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// A digit with two places in a house, and the same digit throughout.
    OneDigit,
    /// The same, where a place may be a group.
    OneDigitGrouped,
    /// A cell with two candidates.
    Cells,
    /// Cells and houses.
    Plain,
    /// Cells and houses, with groups.
    Grouped,
    /// Almost locked sets, of which a cell with two candidates is the smallest.
    Sets,
    /// All of them.
    All,
}

impl Links {
    pub const COUNT: usize = Self::All as usize + 1;
}

/// The strong links within houses, by digit and then by house. Each is listed one way.
pub fn house_links(study: &Study<'_>) -> Vec<Strong> {
    let mut links = Vec::with_capacity(128);
    for digit in Digit::all() {
        for house in study.position.houses() {
            splits(study, house, digit, |one, other| {
                let [from, to] = [one, other].map(|cells| Node { cells, digit });
                links.push(Strong { from, to, via: Via::Unit(Unit::Digit(house, digit)) });
            });
        }
    }
    links
}

/// Visits the ways to split the places of `digit` in `house` in two, so that each part is one
/// cell or lies in one crossing house.
#[inline]
fn splits(study: &Study<'_>, house: House, digit: Digit, mut visit: impl FnMut(CellSet, CellSet)) {
    let places = study.places(house, digit);
    match (size(study.spots(house)[digit.index()]), places.first()) {
        (2, Some(first)) => visit(first.into(), places.without(first)),
        (3..=6, _) => {
            let crossings = study.position.rules().crossings(house);
            for (index, crossing) in crossings.iter().enumerate() {
                let (part, rest) = (places & crossing.cells(), places - crossing.cells());
                let is_group = || crossings.iter().any(|other| rest.is_subset(other.cells()));
                let was_met = |earlier: &House| [part, rest].contains(&(places & earlier.cells()));
                if !part.is_empty()
                    && !rest.is_empty()
                    && (rest.single().is_some() || is_group())
                    && !crossings[..index].iter().any(was_met)
                {
                    visit(part, rest);
                }
            }
        }
        _ => {}
    }
}

/// How much harder a link is to see than a plain one: its cells beyond two.
pub fn weight(link: &Strong) -> u8 {
    let cells = link.marked_set().map_or(link.from.cells | link.to.cells, |set| set.cells);
    (cells.len() + usize::from(link.marked_set().is_some())).saturating_sub(2) as u8
}

/// Nodes of which no two can be false together: a strong link between each pair.
pub struct Bundle {
    pub via: Via,
    pub weight: u8,
    start: u16,
    len: u8,
}

/// Nodes by number, and the links between them.
pub struct Graph {
    pub nodes: Vec<Node>,
    pub bundles: Vec<Bundle>,
    members: Vec<u16>,
    /// The pairs of nodes that clash, each listed once.
    pub weak: Vec<(u16, u16)>,
    /// Whether the chain may pass from one digit to another by a weak link in a cell.
    pub weak_in_cells: bool,
}

impl Graph {
    pub fn new(study: &Study<'_>, links: Links) -> Self {
        use Links::*;
        let mut builder = Builder::new(study.position, matches!(links, Plain | Grouped | All));
        if !matches!(links, OneDigit | OneDigitGrouped) {
            for cell in study.bivalue_cells() {
                let digits = study.position.candidates(cell).iter();
                let nodes = digits.map(|digit| Node { cells: cell.into(), digit });
                builder.bundle(Via::Unit(Unit::Cell(cell)), 0, nodes);
            }
        }
        if !matches!(links, Cells | Sets) {
            let groups = matches!(links, OneDigitGrouped | Grouped | All);
            for link in study.house_links().iter().filter(|link| groups || !link.is_grouped()) {
                builder.bundle(link.via, weight(link), [link.from, link.to].into_iter());
            }
        }
        if matches!(links, Sets | All) {
            for set in study.sets().iter().filter(|set| set.size > 1 && !set.is_repeat) {
                let nodes = set.digits.iter().map(|digit| set.node(study.position, digit));
                builder.bundle(set.via(), set.size - 1, nodes);
            }
        }
        builder.graph
    }

    #[inline]
    pub fn members(&self, bundle: &Bundle) -> &[u16] {
        &self.members[usize::from(bundle.start)..][..usize::from(bundle.len)]
    }
}

const NONE: u16 = u16::MAX;

/// Numbers the nodes, and finds each one's weak links as it is added.
struct Builder<'a> {
    position: &'a Position,
    graph: Graph,
    /// The nodes of each cell, and then of each digit of each house, as a linked list: its first entry...
    heads: Vec<u16>,
    /// ...and each entry's node and successor.
    entries: Vec<(u16, u16)>,
}

impl<'a> Builder<'a> {
    fn new(position: &'a Position, weak_in_cells: bool) -> Self {
        let graph = Graph {
            nodes: Vec::with_capacity(256),
            bundles: Vec::with_capacity(256),
            members: Vec::with_capacity(512),
            weak: Vec::with_capacity(1024),
            weak_in_cells,
        };
        let heads = vec![NONE; 81 + 9 * (House::MOST + position.rules().cages().len())];
        Self { position, graph, heads, entries: Vec::with_capacity(1024) }
    }

    fn bundle(&mut self, via: Via, weight: u8, nodes: impl Iterator<Item = Node>) {
        let start = self.graph.members.len();
        for node in nodes {
            let number = self.number(node);
            self.graph.members.push(number);
        }
        let len = (self.graph.members.len() - start) as u8;
        self.graph.bundles.push(Bundle { via, weight, start: start as u16, len });
    }

    fn listed(entries: &[(u16, u16)], head: u16) -> impl Iterator<Item = u16> {
        let entry = |index: u16| entries.get(usize::from(index));
        std::iter::successors(entry(head), move |&&(_, next)| entry(next)).map(|entry| entry.0)
    }

    fn number(&mut self, node: Node) -> u16 {
        let position = self.position;
        let list_of = |house: House| 81 + house.index() * 9 + node.digit.index();
        let known = position.common_houses(node.cells).next().and_then(|house| {
            let mut listed = Self::listed(&self.entries, self.heads[list_of(house)]);
            listed.find(|&other| self.graph.nodes[usize::from(other)].cells == node.cells)
        });
        known.unwrap_or_else(|| {
            let number = self.graph.nodes.len() as u16;
            self.graph.nodes.push(node);
            // A pair that shares several houses is linked in the first of them.
            for (index, house) in position.common_houses(node.cells).enumerate() {
                self.join(list_of(house), number, |other| {
                    let mut earlier = position.common_houses(node.cells).take(index);
                    !other.cells.intersects(node.cells)
                        && !earlier.any(|earlier| other.cells.is_subset(earlier.cells()))
                });
            }
            if let Some(cell) = node.cells.single().filter(|_| self.graph.weak_in_cells) {
                self.join(cell.index(), number, |_| true);
            }
            number
        })
    }

    fn join(&mut self, list: usize, number: u16, clashes: impl Fn(&Node) -> bool) {
        for other in Self::listed(&self.entries, self.heads[list]) {
            if clashes(&self.graph.nodes[usize::from(other)]) {
                self.graph.weak.push((other, number));
            }
        }
        self.entries.push((number, self.heads[list]));
        self.heads[list] = (self.entries.len() - 1) as u16;
    }
}
