//! Which candidates lead to a contradiction: all of them are tried at once, one to a lane.

use super::{Role, State, Trail};
use crate::logic::find::lanes::{Lanes, WIDTH};

/// What is known of one candidate, under each supposition.
#[derive(Clone, Copy, Default)]
struct Known {
    on: Lanes,
    off: Lanes,
}

/// The candidates that are open in `state` and can be refuted, the quickest first. The scan
/// ends with the pass in which it has found `enough`.
pub fn refutable(trail: &Trail<'_>, state: &State, enough: usize) -> Vec<usize> {
    let net = trail.net;
    let open: Vec<usize> = (0..net.candidates.len()).filter(|&c| state.is_open(net, c)).collect();
    // Only the units and candidates that are still in play, packed for the passes.
    let (mut units, mut members) =
        (Vec::with_capacity(net.units.len()), Vec::with_capacity(4 * open.len()));
    for (unit, &role) in trail.roles.iter().enumerate() {
        if role != Role::Ignored && !state.is_settled(unit) {
            members.extend(net.members(unit).filter(|&c| !state.is_ruled_out(c)).map(|c| c as u16));
            units.push((members.len(), role));
        }
    }
    let mut found = Vec::new();
    for chunk in open.chunks(WIDTH) {
        let mut known = vec![Known::default(); net.candidates.len()];
        let mut running = Lanes::default();
        for (lane, &candidate) in chunk.iter().enumerate() {
            known[candidate].on.insert(lane);
            running.insert(lane);
        }
        while !running.is_empty() && found.len() < enough {
            let (moved, broken) = pass(&units, &members, &mut known);
            found.extend((broken & running).iter().map(|lane| chunk[lane]));
            running = running & moved & !broken;
        }
    }
    found
}

/// Applies the rules to each unit in turn. Returns the lanes in which something was learnt,
/// and those in which a unit was left with no candidate, or with two true ones.
fn pass(units: &[(usize, Role)], members: &[u16], known: &mut [Known]) -> (Lanes, Lanes) {
    let none = Lanes::default();
    let (mut moved, mut broken, mut start) = (none, none, 0);
    for &(end, role) in units {
        let members = &members[std::mem::replace(&mut start, end)..end];
        let (mut all_off, mut several, mut any_on) = (!none, none, none);
        for &member in members {
            let Known { on, off } = known[usize::from(member)];
            several |= !(all_off | off);
            all_off = all_off & off;
            broken |= any_on & on;
            any_on |= on;
        }
        if role != Role::Limits {
            broken |= all_off;
        }
        let forced = if role == Role::Forces { !(several | any_on | all_off) } else { none };
        let news = forced | any_on & several;
        if news.is_empty() {
            continue;
        }
        moved |= news;
        for &member in members {
            let Known { on, off } = &mut known[usize::from(member)];
            *on |= forced & !*off;
            *off |= any_on & !*on;
        }
    }
    (moved, broken)
}
