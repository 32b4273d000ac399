//! The sums that cages imply. A few houses have a known total, so what their cages leave over,
//! and what sticks out of them, has one too.

use crate::board::{CellSet, House, Rules};

/// Longer sums rule out too little to pay for their upkeep. Both were tuned on Tarek's killers.
const MOST_ADDED: usize = 8;
const MOST_WITH_SUBTRACTION: usize = 5;

/// The digits in `plus`, less those in `minus`, come to `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    pub plus: CellSet,
    pub minus: CellSet,
    pub total: i32,
}

/// The short ones, shortest first.
pub(super) fn implied(rules: &Rules) -> Vec<Equation> {
    if rules.cages().is_empty() {
        return Vec::new();
    }
    let mut equations = Vec::new();
    for area in areas(rules) {
        let total = (area.len() / rules.size() * rules.digits().total()) as i32;
        let whole = Equation { plus: area, minus: CellSet::EMPTY, total };
        let [mut inner, mut outer, mut shortest] = [whole; 3];
        for &cage in rules.cages().iter().filter(|cage| cage.cells().intersects(area)) {
            let sticking_out = (cage.cells() - area).len();
            outer.subtract(cage, area);
            if sticking_out == 0 {
                inner.subtract(cage, area);
            }
            if 2 * sticking_out < cage.cells().len() {
                shortest.subtract(cage, area);
            }
        }
        equations.extend([inner, outer, shortest].into_iter().filter_map(Equation::tidied));
    }
    equations.sort_by_key(|&equation| (equation.len(), equation));
    equations.dedup();
    equations
}

/// Houses that do not overlap, taken together: one alone, a run of lines, or any regions.
fn areas(rules: &Rules) -> Vec<CellSet> {
    let mut areas = vec![CellSet::EMPTY];
    for region in rules.regions() {
        areas.extend(areas.clone().into_iter().map(|area| area | region.cells()));
    }
    for lines in [rules.rows(), rules.columns()] {
        let runs = (2..lines.len()).flat_map(|length| lines.windows(length));
        areas.extend(runs.map(|run| run.iter().fold(CellSet::EMPTY, |all, l| all | l.cells())));
    }
    areas.extend(rules.houses()[rules.size()..].iter().map(|house| house.cells()));
    areas
}

impl Equation {
    fn len(self) -> usize {
        (self.plus | self.minus).len()
    }

    fn subtract(&mut self, cage: House, area: CellSet) {
        self.plus -= cage.cells();
        self.minus |= cage.cells() - area;
        self.total -= i32::from(cage.total());
    }

    /// In the one form that it shares with its negative; `None` if it is long or says nothing.
    fn tidied(self) -> Option<Self> {
        let Self { plus, minus, total } = self;
        let tidy =
            if plus < minus { Self { plus: minus, minus: plus, total: -total } } else { self };
        let most = if tidy.minus.is_empty() { MOST_ADDED } else { MOST_WITH_SUBTRACTION };
        (tidy.len() <= most && (tidy.len() > 0 || total != 0)).then_some(tidy)
    }
}
