//! A position, with the views of it that several finders share.

use std::cell::OnceCell;

use super::als::{self, Als};
use super::chains::{self, Graph, Links};
use super::forcing::Net;
use super::killer::{self, Equation};
use super::uniqueness::{self, Deadly};
use crate::board::{CellSet, Digit, House, Position};
use crate::logic::argument::chain::Strong;

/// Some of the nine cells of a house, or of the nine lines of a kind: a bit for each.
pub type Spots = u16;

/// All nine.
pub const ALL_SPOTS: Spots = (1 << 9) - 1;

/// A position under study. The costlier views are made when first asked for.
pub struct Study<'a> {
    pub position: &'a Position,
    spots: [[Spots; 9]; House::MOST],
    house_links: OnceCell<Vec<Strong>>,
    rectangles: OnceCell<Vec<Deadly>>,
    sets: OnceCell<Vec<Als>>,
    graphs: [OnceCell<Box<Graph>>; Links::COUNT],
    net: OnceCell<Box<Net>>,
    cage_sums: OnceCell<Vec<Equation>>,
    derived_sums: OnceCell<Vec<Equation>>,
}

impl<'a> Study<'a> {
    pub fn new(position: &'a Position) -> Self {
        let mut spots = [[0; 9]; House::MOST];
        for house in position.houses() {
            for (spot, &cell) in position.rules().members(house).iter().enumerate() {
                for digit in position.candidates(cell) {
                    spots[house.index()][digit.index()] |= 1 << spot;
                }
            }
        }
        Self {
            position,
            spots,
            house_links: OnceCell::new(),
            rectangles: OnceCell::new(),
            sets: OnceCell::new(),
            graphs: Default::default(),
            net: OnceCell::new(),
            cage_sums: OnceCell::new(),
            derived_sums: OnceCell::new(),
        }
    }

    /// The cells with exactly two candidates.
    pub fn bivalue_cells(&self) -> CellSet {
        let [mut one, mut two, mut three] = [CellSet::EMPTY; 3];
        for places in Digit::all().map(|digit| self.position.places(digit)) {
            three |= two & places;
            two |= one & places;
            one |= places;
        }
        two - three
    }

    /// The strong links within houses, grouped ones included, by digit.
    pub fn house_links(&self) -> &[Strong] {
        self.house_links.get_or_init(|| chains::house_links(self))
    }

    pub fn rectangles(&self) -> &[Deadly] {
        self.rectangles.get_or_init(|| uniqueness::rectangles(self))
    }

    /// The almost locked sets, by house.
    pub fn sets(&self) -> &[Als] {
        self.sets.get_or_init(|| als::with_spare(self.position, 1))
    }

    pub fn graph(&self, links: Links) -> &Graph {
        self.graphs[links as usize].get_or_init(|| Box::new(Graph::new(self, links)))
    }

    pub fn net(&self) -> &Net {
        self.net.get_or_init(|| Box::new(Net::new(self)))
    }

    /// What the empty cells of each cage add up to.
    pub fn cage_sums(&self) -> &[Equation] {
        self.cage_sums.get_or_init(|| killer::cage_sums(self.position))
    }

    /// The sums that the rule of 45 gives, those of the fewest houses first.
    pub fn derived_sums(&self) -> &[Equation] {
        self.derived_sums.get_or_init(|| killer::derived_sums(self))
    }

    /// Where each digit may go in `house`.
    #[inline]
    pub fn spots(&self, house: House) -> &[Spots; 9] {
        &self.spots[house.index()]
    }

    /// Where `digit` may go in `house`.
    #[inline]
    pub fn places(&self, house: House, digit: Digit) -> CellSet {
        self.position.places(digit) & house.cells()
    }

    /// The candidates of each cell of a house or a cage, in reading order.
    #[inline]
    pub fn candidates_in(&self, house: House) -> [Spots; 9] {
        let mut all = [0; 9];
        for (digits, &cell) in all.iter_mut().zip(self.position.rules().members(house)) {
            *digits = self.position.candidates(cell).bits();
        }
        all
    }

    /// The cells at `spots` in a house or a cage.
    pub fn cells_at(&self, house: House, spots: Spots) -> CellSet {
        let members = self.position.rules().members(house);
        each(spots).map(|spot| members[spot]).collect()
    }

    /// Where `cells` lie in a house or a cage.
    pub fn spots_of(&self, house: House, cells: CellSet) -> Spots {
        let members = self.position.rules().members(house).iter().enumerate();
        members.map(|(spot, &cell)| Spots::from(cells.contains(cell)) << spot).sum()
    }
}

/// The indices of the set bits.
#[inline]
pub fn each(mut spots: Spots) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let spot = (spots != 0).then(|| spots.trailing_zeros() as usize);
        spots &= spots.wrapping_sub(1);
        spot
    })
}

/// The number of set bits. A table beats `count_ones` where the compiler may not assume
/// the processor's own instruction, as on x86-64.
#[inline]
pub fn size(spots: Spots) -> usize {
    static SIZES: [u8; 512] = {
        let mut sizes = [0; 512];
        let mut spots = 0;
        while spots < 512 {
            sizes[spots] = spots.count_ones() as u8;
            spots += 1;
        }
        sizes
    };
    SIZES[usize::from(spots & ALL_SPOTS)].into()
}
