//! Colouring: where each of some cells is the opposite of the next, they fall into two
//! colours, of which exactly one is true.

use super::forcing::{Role, Trail};
use super::{Flow, Found, GO_ON, Study};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Position};
use crate::logic::argument::phrase::the;
use crate::logic::argument::{Argument, narrate, sight};
use crate::logic::proof::unit::{open, spread};
use crate::logic::{MarkedSet, Marks, Step, Technique, Unit};
use crate::wording::{Arg, Message};

/// Cells in two colours.
#[derive(Clone, Copy)]
struct Cluster {
    colours: [CellSet; 2],
    /// The cells that see some cell of each colour.
    sight: [CellSet; 2],
}

impl Cluster {
    fn cells(&self) -> CellSet {
        self.colours[0] | self.colours[1]
    }

    fn both_ways(&self) -> [Self; 2] {
        let Self { colours: [a, b], sight: [sees_a, sees_b] } = *self;
        [*self, Self { colours: [b, a], sight: [sees_b, sees_a] }]
    }
}

/// Splits `cells` into clusters, by the cells that are the `opposites` of each.
fn clusters(
    position: &Position,
    mut cells: CellSet,
    opposites: impl Fn(Cell) -> CellSet,
) -> Vec<Cluster> {
    let mut clusters = Vec::new();
    while let Some(seed) = cells.first() {
        let mut cluster = Cluster { colours: [CellSet::EMPTY; 2], sight: [CellSet::EMPTY; 2] };
        let (mut frontier, mut colour) = (CellSet::from(seed), 0);
        while !frontier.is_empty() {
            cells -= frontier;
            cluster.colours[colour] |= frontier;
            frontier.iter().for_each(|cell| cluster.sight[colour] |= position.peers(cell));
            frontier =
                frontier.iter().fold(CellSet::EMPTY, |next, cell| next | opposites(cell)) & cells;
            colour = 1 - colour;
        }
        clusters.extend((!cluster.colours[1].is_empty()).then_some(cluster));
    }
    clusters
}

/// The clusters of a digit, joined by the houses where it has two places.
fn digit_clusters(study: &Study<'_>, digit: Digit) -> Vec<Cluster> {
    clusters(study.position, study.position.places(digit), |cell| {
        let houses = study.position.rules().houses_of(cell).iter();
        houses.filter_map(|&house| study.places(house, digit).without(cell).single()).collect()
    })
}

/// A cell that sees both colours is false; so is a colour that sees itself.
pub fn simple(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    for digit in Digit::all() {
        for cluster in digit_clusters(study, digit) {
            let trapped = (cluster.sight[0] & cluster.sight[1]) - cluster.cells();
            let mut offer = |cluster, targets, key| {
                colour_step(study, technique, digit, &[cluster], targets, key)
                    .map_or(GO_ON, &mut *found)
            };
            for cluster in cluster.both_ways() {
                if cluster.colours[0].intersects(cluster.sight[0]) {
                    offer(cluster, cluster.colours[0], "step-colour-wrap")?;
                }
            }
            // Within one house the same follows from pointing or claiming.
            if cluster.cells().len() > 2 {
                offer(cluster, trapped, "step-colour-trap")?;
            }
        }
    }
    GO_ON
}

/// If a colour of one cluster sees a colour of another, one of their opposites is true.
pub fn multi(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    for digit in Digit::all() {
        let clusters = digit_clusters(study, digit);
        let ways = || clusters.iter().flat_map(Cluster::both_ways);
        for (one, other) in ways().flat_map(|one| ways().map(move |other| (one, other))) {
            if one.cells() == other.cells() || !one.sight[0].intersects(other.colours[0]) {
                continue;
            }
            let (targets, key) = if one.sight[0].intersects(other.colours[1]) {
                (one.colours[0], "step-multi-colour-wrap")
            } else {
                let trapped = one.sight[1] & other.sight[1];
                (trapped - one.cells() - other.cells(), "step-multi-colour-trap")
            };
            colour_step(study, technique, digit, &[one, other], targets, key)
                .map_or(GO_ON, &mut *found)?;
        }
    }
    GO_ON
}

fn colour_step(
    study: &Study<'_>,
    technique: Technique,
    digit: Digit,
    clusters: &[Cluster],
    targets: CellSet,
    key: &'static str,
) -> Option<Step> {
    let targets = targets & study.position.places(digit);
    targets.first()?;
    let is_link = |unit, cells: CellSet| {
        matches!(unit, Unit::Digit(house, d) if d == digit && !house.is_cage() && {
            let places = study.places(house, digit);
            places.len() == 2 && places.is_subset(cells)
        })
    };
    let root = study.position.rules().houses_of(clusters[0].cells().first()?).iter();
    let root = root
        .map(|&house| Unit::Digit(house, digit))
        .find(|&unit| is_link(unit, clusters[0].cells()))?;
    let links = |unit| clusters.iter().any(|cluster| is_link(unit, cluster.cells()));
    let colours = clusters.iter().flat_map(|cluster| cluster.colours);
    let named = ["a", "b", "c", "d"].into_iter().zip(colours);
    let reason = named.fold(Message::new(key), |reason, (name, cells)| reason.with(name, cells));
    let reason = reason.with("digit", the(digit));
    let reason = match clusters {
        [one, ..] if targets == one.colours[0] => reason.with("cells", targets & one.sight[0]),
        [one, other] => {
            sight::of_groups(study.position, reason, targets, [one.colours[1], other.colours[1]])?
        }
        _ => sight::of_groups(study.position, reason, targets, clusters[0].colours)?,
    };
    let pattern = Pattern { clusters, digits: digit.into(), root };
    pattern.step(study, technique, links, spread(targets, digit).collect(), reason)
}

/// Cells with the same two candidates, each seeing the next, take the two by turns. A cell
/// that sees both colours sees both digits.
pub fn remote_pairs(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let position = study.position;
    let mut bivalue = study.bivalue_cells();
    while let Some(seed) = bivalue.first() {
        let digits = position.candidates(seed);
        let alike = digits.iter().fold(bivalue, |alike, digit| alike & position.places(digit));
        bivalue -= alike;
        // With fewer than four cells it is a naked pair.
        if alike.len() < 4 {
            continue;
        }
        for cluster in clusters(position, alike, |cell| position.peers(cell)) {
            let cells = cluster.cells();
            let trapped = (cluster.sight[0] & cluster.sight[1]) - cells;
            let targets: Vec<Candidate> = open(position, trapped, digits).collect();
            let Some(root) = cells.first().filter(|_| cells.len() >= 4 && !targets.is_empty())
            else {
                continue;
            };
            let reason = Message::new("step-remote-pair")
                .with("digits", Arg::any(digits))
                .with("a", cluster.colours[0])
                .with("b", cluster.colours[1]);
            let links = |unit| matches!(unit, Unit::Cell(cell) if cells.contains(cell));
            let pattern = Pattern { clusters: &[cluster], digits, root: Unit::Cell(root) };
            let seeing = targets.iter().map(|target| target.cell).collect();
            sight::of_groups(position, reason, seeing, cluster.colours)
                .and_then(|reason| pattern.step(study, technique, links, targets, reason))
                .map_or(GO_ON, &mut *found)?;
        }
    }
    GO_ON
}

struct Pattern<'a> {
    clusters: &'a [Cluster],
    digits: DigitSet,
    /// A unit of the first cluster: its two candidates are the two cases.
    root: Unit,
}

impl Pattern<'_> {
    fn step(
        &self,
        study: &Study<'_>,
        technique: Technique,
        is_link: impl Fn(Unit) -> bool,
        targets: Vec<Candidate>,
        reason: Message,
    ) -> Option<Step> {
        let net = study.net();
        let roles = net.roles(|unit, _| if is_link(unit) { Role::Forces } else { Role::Ignored });
        let proof = Trail::new(net, &roles).by_cases(self.root, &targets)?;
        let colours = self.clusters.iter().flat_map(|cluster| cluster.colours);
        let sets: Vec<MarkedSet> =
            colours.map(|cells| MarkedSet { cells, digits: self.digits }).collect();
        let coloured = sets.iter().flat_map(|set| open(study.position, set.cells, set.digits));
        let mut marks = Marks::of(coloured);
        // Both cases run over the same strong links, one each way.
        for link in narrate::marks(study.position.rules(), &proof)
            .links
            .into_iter()
            .filter(|link| link.strong)
        {
            let is_drawn =
                marks.links.iter().any(|drawn| (drawn.to, drawn.from) == (link.from, link.to));
            if link.from.cells != link.to.cells && !is_drawn && !marks.links.contains(&link) {
                marks.links.push(link);
            }
        }
        let argument = Argument::new(proof, Marks { sets, ..marks }, reason);
        Some(Step::argued(study.position, technique, argument))
    }
}

#[cfg(test)]
mod tests {
    use crate::board::Rules;
    use crate::logic::Technique;
    use crate::logic::find::sketch::finds;

    #[test]
    fn a_cell_that_sees_both_colours_is_cleared() {
        assert!(finds(
            &Rules::CLASSIC,
            "5@row1=r1c1,r1c5 5@column5=r1c5,r5c5 5@row5=r5c5,r5c2",
            Technique::SimpleColouring,
            "r2c2-5"
        ));
        assert!(finds(
            &Rules::CLASSIC,
            "r1c1=12 r1c5=12 r5c5=12 r5c9=12",
            Technique::RemotePair,
            "r5c1-2"
        ));
    }
}
