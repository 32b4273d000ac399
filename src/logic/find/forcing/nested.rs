//! Nested forcing chains: under one supposition, others are refuted. They go no deeper.

use std::cmp::Reverse;

use super::trail::Refutation;
use super::{Role, State, Trail, refuted_step, scan};
use crate::logic::Technique;
use crate::logic::find::{Flow, Found, GO_ON, Study};

/// How many nested refutations are found and compared before the smallest is offered. Twice
/// as many take twice the time, and save about a tenth of the links.
const COMPARED: usize = 6;

/// How many inner refutations are made between two scans. Fewer keeps to the short ones.
const PER_SCAN: usize = 8;

pub fn nested(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let net = study.net();
    let roles = net.roles(|_, _| Role::Forces);
    let mut outers = by_promise(&mut Trail::new(net, &roles)).into_iter().peekable();
    while outers.peek().is_some() {
        let attempt = |outer| {
            let mut trail = Trail::new(net, &roles);
            let refutation = explore(&mut trail, outer)?;
            let inners = trail.inner_refutations(refutation);
            // With none, it is a plain contradiction, which has a name of its own.
            (!inners.is_empty()).then(|| (trail.size(refutation), outer, inners))
        };
        let mut batch: Vec<_> = outers.by_ref().filter_map(attempt).take(COMPARED).collect();
        batch.sort_unstable();
        for (_, outer, inners) in batch {
            let mut trail = Trail::new(net, &roles);
            let refutation = shorten(&mut trail, outer, inners);
            let step = refutation.and_then(|r| refuted_step(study, &mut trail, r, technique));
            step.map_or(GO_ON, &mut *found)?;
        }
    }
    GO_ON
}

/// The candidates: first those whose removal places a digit, and among them those that rule
/// out most when supposed, which are the likeliest to fail soon.
fn by_promise(trail: &mut Trail<'_>) -> Vec<usize> {
    let start = trail.start();
    let mut outers: Vec<usize> = (0..trail.net.candidates.len()).collect();
    outers.sort_by_cached_key(|&outer| {
        let mut state = start.clone();
        trail.suppose(&mut state, outer);
        trail.follow(&mut state, |_| false);
        let net = trail.net;
        let places_digit =
            net.units_of(outer).any(|unit| net.is_need(unit) && net.members(unit).len() == 2);
        Reverse((
            places_digit,
            (0..net.candidates.len()).filter(|&c| state.is_ruled_out(c)).count(),
        ))
    });
    outers
}

/// Supposes `outer`, and then refutes whatever can be, until a contradiction comes.
fn explore(trail: &mut Trail<'_>, outer: usize) -> Option<Refutation> {
    let mut state = trail.start();
    let supposition = trail.suppose(&mut state, outer);
    let mut broken = trail.follow(&mut state, |_| false);
    while broken.is_none() {
        let inners = scan::refutable(trail, &state, PER_SCAN);
        let mut sized: Vec<(usize, usize)> = inners
            .into_iter()
            .filter_map(|inner| trail.refute(&state, inner).map(|r| (trail.size(r), inner)))
            .collect();
        sized.sort_unstable();
        sized.first()?;
        broken = refute_each(trail, &mut state, sized.iter().take(PER_SCAN).map(|pair| pair.1));
    }
    Some(Refutation { candidate: outer, supposition, broken: broken? })
}

/// Refutes those of `inners` that can be, in order, up to the first contradiction.
fn refute_each(
    trail: &mut Trail<'_>,
    state: &mut State,
    mut inners: impl Iterator<Item = usize>,
) -> Option<usize> {
    inners.find_map(|inner| {
        let refutation = state.is_open(trail.net, inner).then(|| trail.refute(state, inner))??;
        trail.accept(state, refutation);
        trail.follow(state, |_| false)
    })
}

/// Drops each inner refutation that the contradiction can do without.
fn shorten(trail: &mut Trail<'_>, outer: usize, inners: Vec<usize>) -> Option<Refutation> {
    let mut start = trail.start();
    let supposition = trail.suppose(&mut start, outer);
    let at_once = trail.follow(&mut start, |_| false);
    let replay = |trail: &mut Trail<'_>, inners: &mut dyn Iterator<Item = usize>| {
        let broken = at_once.or_else(|| refute_each(trail, &mut start.clone(), inners))?;
        Some(Refutation { candidate: outer, supposition, broken })
    };
    let mut best = replay(trail, &mut inners.iter().copied())?;
    let (mut size, mut used) = (trail.size(best), trail.inner_refutations(best));
    for &dropped in inners.iter().rev() {
        if !used.contains(&dropped) {
            continue;
        }
        let shorter = replay(trail, &mut used.iter().copied().filter(|&inner| inner != dropped));
        if let Some(shorter) = shorter.filter(|&shorter| trail.size(shorter) < size) {
            (best, size, used) = (shorter, trail.size(shorter), trail.inner_refutations(shorter));
        }
    }
    Some(best)
}
