//! The advice in words.

use super::removals::Removal;
use super::{Design, Removals, Symmetric};
use crate::board::{Candidate, CellSet};
use crate::search::{Count, Status};
use crate::wording::{Arg, Message};

/// More alternatives than this are left to the JSON.
const MAX_CHOICES: usize = 8;
/// Lists of several cells take longer to read.
const MAX_LISTS: usize = 3;

impl Design {
    /// The state of the draft in a sentence, and then what to do. The grade is not among them.
    pub(crate) fn sentences(&self) -> Vec<Message> {
        if let Some(advice) = self.symmetric() {
            return self.symmetric_sentences(advice);
        }
        match self {
            Self::Broken { reasons, .. } if !reasons.is_empty() => {
                [&[Message::new("design-count").with("count", 0_u8)], &reasons[..]].concat()
            }
            Self::Broken { removals, .. } => broken(removals),
            Self::Open { count, additions, .. } => open(*count, self.cells(), additions),
            Self::Sound { redundant, removable, .. } => sound(*redundant, *removable),
        }
    }

    fn symmetric_sentences(&self, advice: &Symmetric) -> Vec<Message> {
        let count = |count: u8| Message::new("design-count").with("count", count);
        let mut sentences = match self {
            Self::Broken { .. } => [vec![count(0)], without_each(&advice.removals)].concat(),
            Self::Open { count, .. } => {
                let shown = &advice.additions[..advice.additions.len().min(MAX_LISTS)];
                open(*count, self.cells(), shown)
            }
            Self::Sound { .. } => [vec![count(1)], spare_groups(advice)].concat(),
        };
        sentences.push(Message::new("design-symmetric").with("symmetry", advice.symmetry.name()));
        sentences
    }
}

/// The number of solutions in a sentence.
pub(crate) fn counted(count: Count) -> Message {
    let key = if count.complete { "design-count" } else { "design-count-over" };
    Message::new(key).with("count", count.count)
}

fn broken(removals: &Removals) -> Vec<Message> {
    let size = removals.sets.first().map_or(0, |set| set.cells.len());
    let key = if removals.are_smallest { "design-remove-fewest" } else { "design-remove-some" };
    let count = Message::new("design-count").with("count", 0_u8);
    [vec![count, Message::new(key).with("count", size)], without_each(&removals.sets)].concat()
}

/// What is left after each of some removals.
fn without_each(removals: &[Removal]) -> Vec<Message> {
    let mut sentences = Vec::new();
    for (status, key) in
        [(Status::Unique, "design-remove-unique"), (Status::Multiple, "design-remove-multiple")]
    {
        let sets = removals.iter().filter(|set| set.status == status).map(|set| set.cells);
        let remove = |cells: Arg| Message::new(key).with("cells", cells);
        if removals.iter().all(|set| set.cells.len() == 1) {
            let cells: Vec<CellSet> = sets.collect();
            sentences.extend((!cells.is_empty()).then(|| remove(Arg::any(cells))));
        } else {
            sentences.extend(sets.take(MAX_LISTS).map(|cells| remove(cells.into())));
        }
    }
    sentences
}

fn open(count: Count, cells: CellSet, additions: &[Vec<Candidate>]) -> Vec<Message> {
    let mut sentences =
        vec![counted(count), Message::new("design-open").with("count", cells.len())];
    let add = |clues| Message::new("design-add").with("clues", clues);
    if additions.iter().all(|clues| clues.len() == 1) {
        // Spread over the grid, where the first few would share a row.
        let spread =
            additions.iter().flatten().step_by(additions.len().div_ceil(MAX_CHOICES).max(1));
        sentences.push(add(Arg::any(spread.map(Candidate::to_string))));
    } else {
        sentences.extend(
            additions.iter().map(|clues| add(Arg::all(clues.iter().map(Candidate::to_string)))),
        );
    }
    sentences
}

fn sound(redundant: CellSet, removable: CellSet) -> Vec<Message> {
    let mut sentences = vec![Message::new("design-count").with("count", 1_u8)];
    sentences.push(match redundant.len() {
        0 => Message::new("design-minimal"),
        count => Message::new("design-redundant").with("count", count).with("cells", redundant),
    });
    if removable.len() > 1 {
        sentences.push(Message::new("design-removable").with("cells", removable));
    }
    sentences
}

fn spare_groups(advice: &Symmetric) -> Vec<Message> {
    let groups = advice.removals.iter().map(|set| set.cells);
    let spare = |cells| Message::new("design-spare-group").with("cells", cells);
    let mut sentences: Vec<Message> = groups.clone().take(MAX_LISTS).map(spare).collect();
    if sentences.is_empty() {
        sentences.push(Message::new("design-minimal-symmetric"));
    }
    let together = advice.removable.filter(|&all| groups.clone().all(|group| group != all));
    let together = together.filter(|cells| !cells.is_empty());
    sentences.extend(together.map(|cells| Message::new("design-removable").with("cells", cells)));
    sentences
}
