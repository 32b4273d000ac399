//! In words, how the candidates that a step rules out clash with what it has shown.

use super::chain::clashing_with;
use super::marks::Node;
use super::phrase::{about, the};
use crate::board::{Candidate, CellSet, Position};
use crate::wording::{Arg, Message};

/// Why the `targets` are false, if one of the two `ends` is true.
pub(super) fn of_ends([one, other]: [Node; 2], targets: &[Candidate]) -> Option<Message> {
    targets.first()?;
    if one.digit == other.digit {
        return Some(seeing(
            targets.iter().map(|target| target.cell).collect(),
            one.cells | other.cells,
        ));
    }
    if one.cells == other.cells {
        return Some(Message::new("step-sight-no-room").with("cell", one.cells));
    }
    // With two digits, a target shares its cell with one end, and its digit with the other.
    let either_way = |&target: &Candidate| {
        let (own, seen) = if target.digit == one.digit { (other, one) } else { (one, other) };
        about("step-sight-either-way", target)
            .with("own", own.digit)
            .with("seen", Arg::any(seen.cells))
    };
    sentences(targets.iter().map(either_way))
}

/// The `reason`, and then which cell of either of two groups each of the `targets` sees.
pub(in crate::logic) fn of_groups(
    position: &Position,
    reason: Message,
    targets: CellSet,
    groups: [CellSet; 2],
) -> Option<Message> {
    let seen = |target| groups.iter().filter_map(move |&it| (it & position.peers(target)).first());
    let sights = targets.iter().map(|target| seeing(target.into(), seen(target).collect()));
    sentences(std::iter::once(reason).chain(sights))
}

/// "Cell r1c2 sees both r1c7 and r5c2." More `cells` than two have just been named.
fn seeing(targets: CellSet, cells: CellSet) -> Message {
    let all = Message::new("step-sight-all").with("cells", cells).with("count", cells.len());
    Message::new("step-sight")
        .with("targets", targets)
        .with("count", targets.len())
        .with("all", all)
}

/// What one joint of a loop shows and rules out, if that is anything.
pub(super) fn of_joint(position: &Position, ends: [Node; 2]) -> Option<Message> {
    let ([one, other], targets) = (ends, Vec::from_iter(clashing_with(position, ends)));
    let shown = if one.digit == other.digit {
        Message::new("step-loop-digit")
            .with("digit", the(one.digit))
            .with("cells", Arg::any(one.cells | other.cells))
    } else {
        let digits = Arg::any([one.digit.min(other.digit), one.digit.max(other.digit)]);
        Message::new("step-cases-cell").with("cell", one.cells).with("digits", digits)
    };
    sentences([shown, of_ends(ends, &targets)?])
}

/// One sentence after another.
pub(super) fn sentences(all: impl IntoIterator<Item = Message>) -> Option<Message> {
    let join = |first, next| Message::new("step-sentences").with("first", first).with("next", next);
    all.into_iter().reduce(join)
}
