//! Following one supposition, and remembering why each consequence holds.

use std::ops::Range;

use super::{Net, Role};
use crate::board::{Candidate, CellSet};
use crate::logic::{Claim, Proof, Rule, Unit};

/// Something that was concluded.
#[derive(Clone, Copy)]
enum Fact {
    Supposed { candidate: usize },
    Forced { candidate: usize, unit: usize },
    Broken { unit: usize },
    Refuted { candidate: usize, supposition: usize, broken: usize },
}

struct Event {
    fact: Fact,
    /// Its part of [`Trail::losses`].
    losses: Range<usize>,
    /// The cells that were filled on the way to it: a cheap measure of its proof.
    support: CellSet,
}

const OPEN: u32 = u32::MAX;
const SETTLED: u8 = u8::MAX;

/// The candidates that are left under the current suppositions.
#[derive(Clone)]
pub struct State {
    /// For each candidate, the event that ruled it out.
    ruled_out_by: Vec<u32>,
    /// For each unit, how many candidates it has left, unless one of them is true.
    left: Vec<u8>,
    /// The units with one candidate left or none, as (the cost of saying so, the unit).
    pending: Vec<(u16, u16)>,
}

impl State {
    pub fn is_ruled_out(&self, candidate: usize) -> bool {
        self.ruled_out_by[candidate] != OPEN
    }

    pub fn is_settled(&self, unit: usize) -> bool {
        self.left[unit] == SETTLED
    }

    /// Whether the candidate is neither true nor false.
    pub fn is_open(&self, net: &Net, candidate: usize) -> bool {
        !self.is_ruled_out(candidate) && !self.is_settled(net.cell_of(candidate))
    }
}

/// A supposition, and the contradiction that it led to, as numbers of events.
#[derive(Clone, Copy)]
pub struct Refutation {
    pub candidate: usize,
    pub supposition: usize,
    pub broken: usize,
}

/// The record of some lines of reasoning. Only the part that a conclusion rests on becomes
/// its proof.
pub struct Trail<'a> {
    pub net: &'a Net,
    pub roles: &'a [Role],
    events: Vec<Event>,
    /// Candidates that were ruled out, as (the event that did it, the candidate).
    losses: Vec<(usize, usize)>,
}

impl<'a> Trail<'a> {
    pub fn new(net: &'a Net, roles: &'a [Role]) -> Self {
        Self { net, roles, events: Vec::with_capacity(256), losses: Vec::with_capacity(512) }
    }

    /// The state with nothing supposed.
    pub fn start(&self) -> State {
        let left = (0..self.net.units.len()).map(|unit| self.net.members(unit).len() as u8);
        let ruled_out_by = vec![OPEN; self.net.candidates.len()];
        State { ruled_out_by, left: left.collect(), pending: Vec::new() }
    }

    pub fn suppose(&mut self, state: &mut State, candidate: usize) -> usize {
        let support = self.net.candidates[candidate].cell.into();
        self.events.push(Event { fact: Fact::Supposed { candidate }, losses: 0..0, support });
        self.place(state, candidate);
        self.events.len() - 1
    }

    /// Draws consequences, the cheapest first, until `is_done` or there are no more. Returns
    /// the event of a contradiction, if one is met.
    pub fn follow(&mut self, state: &mut State, is_done: impl Fn(&State) -> bool) -> Option<usize> {
        while !is_done(state) {
            let cheapest = (0..state.pending.len()).min_by_key(|&index| state.pending[index])?;
            let (cost, unit) = state.pending.swap_remove(cheapest);
            let unit = usize::from(unit);
            match (state.left[unit], cost % 2) {
                (0, 0) => return Some(self.record(state, Fact::Broken { unit }, unit)),
                (1, _) => {
                    let candidate = self.net.members(unit).find(|&c| !state.is_ruled_out(c))?;
                    let event = self.record(state, Fact::Forced { candidate, unit }, unit);
                    self.events[event].support.insert(self.net.candidates[candidate].cell);
                    self.place(state, candidate);
                }
                _ => {}
            }
        }
        None
    }

    /// Supposes `candidate` on top of `state`, and looks for a contradiction.
    pub fn refute(&mut self, state: &State, candidate: usize) -> Option<Refutation> {
        let mut state = state.clone();
        let supposition = self.suppose(&mut state, candidate);
        let broken = self.follow(&mut state, |_| false)?;
        Some(Refutation { candidate, supposition, broken })
    }

    /// Rules a refuted candidate out of `state`, and returns the event.
    pub fn accept(&mut self, state: &mut State, refutation: Refutation) -> usize {
        let Refutation { candidate, supposition, broken } = refutation;
        let fact = Fact::Refuted { candidate, supposition, broken };
        self.events.push(Event { fact, losses: 0..0, support: self.events[broken].support });
        self.rule_out(state, candidate);
        self.events.len() - 1
    }

    /// The unit that a refutation leaves empty.
    pub fn broken_unit(&self, refutation: Refutation) -> Option<Unit> {
        match self.events[refutation.broken].fact {
            Fact::Broken { unit } => Some(self.net.units[unit]),
            _ => None,
        }
    }

    fn record(&mut self, state: &State, fact: Fact, unit: usize) -> usize {
        let start = self.losses.len();
        let lost = self.net.members(unit).filter(|&member| state.is_ruled_out(member));
        self.losses.extend(lost.map(|member| (state.ruled_out_by[member] as usize, member)));
        let support = self.support(state, unit);
        self.events.push(Event { fact, losses: start..self.losses.len(), support });
        self.events.len() - 1
    }

    fn support(&self, state: &State, unit: usize) -> CellSet {
        let causes =
            self.net.members(unit).filter_map(|m| self.events.get(state.ruled_out_by[m] as usize));
        causes.fold(CellSet::EMPTY, |support, cause| support | cause.support)
    }

    /// Makes `candidate` true, by the latest event.
    fn place(&self, state: &mut State, candidate: usize) {
        let units = self.net.units_of(candidate);
        units.clone().for_each(|unit| state.left[unit] = SETTLED);
        for rival in units.flat_map(|unit| self.net.members(unit)) {
            if rival != candidate && !state.is_ruled_out(rival) {
                self.rule_out(state, rival);
            }
        }
    }

    /// Makes `candidate` false, by the latest event.
    fn rule_out(&self, state: &mut State, candidate: usize) {
        state.ruled_out_by[candidate] = self.events.len() as u32 - 1;
        for unit in self.net.units_of(candidate) {
            if state.is_settled(unit) {
                continue;
            }
            state.left[unit] -= 1;
            if let (left @ 0, Role::Breaks | Role::Forces) | (left @ 1, Role::Forces) =
                (state.left[unit], self.roles[unit])
            {
                // Of two with equal support, the contradiction comes first.
                let cost = 2 * self.support(state, unit).len() as u16 + u16::from(left);
                state.pending.push((cost, unit as u16));
            }
        }
    }

    /// The events that `goals` rest on, and themselves, in order.
    fn needed(&self, goals: &[usize]) -> Vec<usize> {
        let mut needed = goals.to_vec();
        let mut is_needed = vec![false; self.events.len()];
        goals.iter().for_each(|&goal| is_needed[goal] = true);
        let mut next = 0;
        while let Some(event) = needed.get(next).map(|&event| &self.events[event]) {
            let inner = match event.fact {
                Fact::Refuted { supposition, broken, .. } => Some([supposition, broken]),
                _ => None,
            };
            let causes = self.losses[event.losses.clone()].iter().map(|loss| loss.0);
            let causes = causes.chain(inner.into_iter().flatten());
            needed.extend(causes.filter(|&cause| !std::mem::replace(&mut is_needed[cause], true)));
            next += 1;
        }
        needed.sort_unstable();
        needed.dedup();
        needed
    }

    /// How many true and false candidates the proof of a refutation names.
    pub fn size(&self, refutation: Refutation) -> usize {
        let needed = self.needed(&[refutation.supposition, refutation.broken]);
        needed.iter().map(|&event| 1 + self.events[event].losses.len()).sum()
    }

    /// The candidates whose own refutations a refutation uses, in order.
    pub fn inner_refutations(&self, refutation: Refutation) -> Vec<usize> {
        let refuted = |event: usize| match self.events[event].fact {
            Fact::Refuted { candidate, .. } => Some(candidate),
            _ => None,
        };
        self.needed(&[refutation.broken]).into_iter().filter_map(refuted).collect()
    }

    pub fn proof_of(&mut self, refutation: Refutation) -> Proof {
        let goal = self.accept(&mut self.start(), refutation);
        let mut proof = Proof::default();
        self.write(&[goal], &mut proof);
        proof
    }

    /// The proof that each candidate of `unit` rules out all the `targets`, or is absurd.
    pub fn by_cases(&mut self, unit: Unit, targets: &[Candidate]) -> Option<Proof> {
        let net = self.net;
        let numbers: Vec<usize> = targets.iter().map(|&target| net.number(target)).collect();
        let all_gone = |state: &State| numbers.iter().all(|&target| state.is_ruled_out(target));
        let options = net.members(net.units.iter().position(|&other| other == unit)?);
        let mut proof = Proof::default();
        let listed = options.clone().map(|option| net.candidates[option]).collect();
        let mut cases = vec![proof.rest_of(unit, listed, Vec::new())];
        for option in options {
            let mut state = self.start();
            let supposition = self.suppose(&mut state, option);
            cases.push(proof.0.len());
            if let Some(broken) = self.follow(&mut state, all_gone) {
                self.write(&[supposition, broken], &mut proof);
            } else if all_gone(&state) {
                let mut causes: Vec<usize> =
                    numbers.iter().map(|&t| state.ruled_out_by[t] as usize).collect();
                causes.sort_unstable();
                causes.dedup();
                let from = self.write(&causes, &mut proof);
                proof.clash(targets.to_vec(), from);
            } else {
                return None;
            }
            cases.push(proof.0.len() - 1);
        }
        proof.infer(Claim::NoneOf(targets.to_vec()), Rule::Cases, cases);
        Some(proof)
    }

    /// Adds to `proof` all that `goals` rest on, and returns their numbers there.
    fn write(&self, goals: &[usize], proof: &mut Proof) -> Vec<usize> {
        let candidate = |number: usize| self.net.candidates[number];
        let mut written = vec![0; self.events.len()];
        for event in self.needed(goals) {
            let mut losses = self.losses[self.events[event].losses.clone()].to_vec();
            losses.sort_unstable();
            let premise = |same_cause: &[(usize, usize)]| match self.events[same_cause[0].0].fact {
                Fact::Refuted { .. } => written[same_cause[0].0],
                _ => {
                    let lost = same_cause.iter().map(|loss| candidate(loss.1)).collect();
                    proof.clash(lost, vec![written[same_cause[0].0]])
                }
            };
            let from = losses.chunk_by(|a, b| a.0 == b.0).map(premise).collect();
            written[event] = match self.events[event].fact {
                Fact::Supposed { candidate: c } => proof.suppose(Claim::OneOf(vec![candidate(c)])),
                Fact::Forced { candidate: c, unit } => {
                    proof.rest_of(self.net.units[unit], vec![candidate(c)], from)
                }
                Fact::Broken { unit } => proof.rest_of(self.net.units[unit], Vec::new(), from),
                Fact::Refuted { candidate: c, supposition, broken } => {
                    let from = vec![written[supposition], written[broken]];
                    proof.infer(Claim::NoneOf(vec![candidate(c)]), Rule::Discharge, from)
                }
            };
        }
        goals.iter().map(|&goal| written[goal]).collect()
    }
}
