//! A check in sentences.

use super::notes::CornerMarks;
use super::{Basis, Check, Mistake, Reveal, Verdict, Why};
use crate::board::{Candidate, Cell, CellSet, Clash, DigitSet};
use crate::logic::{Line, Step, Unit, contradiction, tell_clashes, within, within_all};
use crate::search::Status;
use crate::wording::{Arg, Message};

impl Check {
    /// Every sentence, with each mistake's reasoning indented below it.
    pub(crate) fn lines(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = at(0, self.summary()).collect();
        for first in self.mistakes.iter().filter(|mistake| mistake.follows_from.is_none()) {
            self.tell_family(first, &mut lines);
        }
        let came_first = |cell| Message::new("coach-written-first").with("cell", cell);
        lines.extend(at(0, self.written_first.map(came_first)));
        lines.extend(at(0, self.rub_out()));
        lines.extend(at(0, self.about_lost_notes()));
        lines.extend(at(0, self.wrong_marks.iter().map(about_wrong_marks)));
        lines
    }

    /// What to type next on the command line.
    pub(crate) fn advice(&self) -> Option<Message> {
        let has_mistakes = self.verdict == Verdict::Mistakes;
        let key = match (self.basis, self.options.reveal) {
            (Basis::Unconfirmed, _) => return None,
            (Basis::Rules, _) if has_mistakes => "coach-advice-givens",
            (Basis::Unsolvable, _) => "coach-advice-split",
            _ if self.is_finished() || self.verdict == Verdict::Unsure => return None,
            _ if self.checked == 0 => "coach-advice-entries",
            _ if !has_mistakes => "coach-advice-hint",
            (_, Reveal::Count | Reveal::Region) if self.options.why => "coach-advice-why-withheld",
            (_, Reveal::Count) => "coach-advice-region",
            (_, Reveal::Region) => "coach-advice-cells",
            _ if self.has_long_reasons() => "coach-advice-unfold",
            _ if self.options.why => return None,
            (_, Reveal::Cells) => "coach-advice-digits",
            (_, Reveal::Digits) => "coach-advice-why",
        };
        Some(Message::new(key))
    }

    /// Whether some reasoning was left out for its length.
    pub(crate) fn has_long_reasons(&self) -> bool {
        self.mistakes.iter().any(|mistake| mistake.why == Some(Why::Long))
    }

    fn summary(&self) -> Vec<Message> {
        let mut sentences = vec![self.headline()];
        if !self.regions.is_empty() && self.options.reveal == Reveal::Region {
            let houses = within_all(self.regions.iter().copied());
            sentences.push(Message::new("coach-look").with("houses", houses));
        }
        if self.mistakes.is_empty() {
            sentences.extend(tell_clashes(&self.clashes));
        }
        if !self.broken_cages.is_empty() {
            let cages = Arg::all(self.broken_cages.iter().copied());
            let message = Message::new("kinds-broken-cages").with("cages", cages);
            sentences.push(message.with("count", self.broken_cages.len()));
        }
        sentences.extend(self.caveats());
        sentences
    }

    fn headline(&self) -> Message {
        let key = match (self.basis, self.verdict) {
            (Basis::Unconfirmed, _) => "coach-unconfirmed",
            (Basis::Unsolvable, _) => "coach-unsolvable",
            _ if self.is_finished() => "coach-finished",
            (Basis::Rules, Verdict::Mistakes) => "coach-rules-broken",
            (Basis::Rules, _) => "coach-rules-kept",
            (_, Verdict::Mistakes) if self.mistake_count == self.checked => "coach-all-wrong",
            (_, Verdict::Mistakes) => "coach-mistakes",
            (_, Verdict::Right) if self.checked == 0 => "coach-no-entries",
            (_, Verdict::Right) => "coach-right",
            (_, Verdict::Unsure) => "coach-right-but-unsure",
        };
        Message::new(key)
            .with("count", self.mistake_count)
            .with("checked", self.checked)
            .with("empty", self.empty)
    }

    /// What the verdict does not cover, or covers in an unusual way.
    pub(super) fn caveats(&self) -> impl Iterator<Item = Message> {
        let judged = matches!(self.basis, Basis::Solution | Basis::Rules);
        let left_out = (judged && !self.to_confirm.is_empty())
            .then(|| Message::new("coach-left-out").with("count", self.to_confirm.len()));
        let several = (self.basis == Basis::Solution && self.status == Status::Multiple)
            .then(|| Message::new("coach-several"));
        left_out.into_iter().chain(several)
    }

    /// A first cause and its followers, each on a line of its own where there is more to say.
    fn tell_family(&self, first: &Mistake, lines: &mut Vec<Line>) {
        let followers = self.mistakes.iter().filter(|m| m.follows_from == Some(first.cell));
        let has_more = |mistake: &&Mistake| {
            let is_explained = mistake.why.is_some() || !mistake.belongs.is_empty();
            is_explained || !mistake.rivals.is_empty() || self.clash_of(mistake.cell).is_some()
        };
        let origin = origin_message(first, followers.clone());
        if origin.is_none() || has_more(&first) {
            self.tell_mistake(first, lines);
        }
        followers.filter(has_more).for_each(|follower| self.tell_mistake(follower, lines));
        lines.extend(at(0, origin));
    }

    fn tell_mistake(&self, mistake: &Mistake, lines: &mut Vec<Line>) {
        lines.extend(at(0, [self.mistake_message(mistake)]));
        lines.extend(mistake.reasoning());
    }

    pub(super) fn mistake_message(&self, mistake: &Mistake) -> Message {
        let message = match self.clash_of(mistake.cell) {
            Some((other, clash)) => Message::new("coach-wrong-clash")
                .with("other", other)
                .with("house", within(clash.house)),
            None if mistake.rivals.is_empty() => Message::new("coach-wrong"),
            None => Message::new("coach-wrong-rivals").with("cells", mistake.rivals),
        };
        let message = message.with("cell", mistake.cell).with("entry", mistake.entry);
        and_what_belongs(message, mistake.belongs)
    }

    /// A right digit that the one in `cell` clashes with. A clash with another mistake proves nothing.
    fn clash_of(&self, cell: Cell) -> Option<(Cell, &Clash)> {
        let wrong = self.mistake_cells();
        self.clashes_with(cell).find(|&(other, _)| !wrong.contains(other))
    }

    pub(super) fn clashes_with(&self, cell: Cell) -> impl Iterator<Item = (Cell, &Clash)> {
        self.clashes.iter().filter_map(move |clash| match clash.cells {
            [this, other] | [other, this] if this == cell => Some((other, clash)),
            _ => None,
        })
    }

    fn about_lost_notes(&self) -> Vec<Message> {
        let lost = |cells: CellSet| Message::new("coach-lost-notes").with("cells", cells);
        let notes = self.lost_notes.iter();
        if self.options.reveal == Reveal::Digits {
            return notes
                .map(|note| and_what_belongs(lost(note.cell.into()), note.belongs))
                .collect();
        }
        let cells: CellSet = notes.map(|note| note.cell).collect();
        (!cells.is_empty()).then(|| lost(cells)).into_iter().collect()
    }

    fn rub_out(&self) -> Option<Message> {
        let cells = self.mistake_cells();
        let others_stay = self.checked > cells.len() && self.to_confirm.is_empty();
        let key = if others_stay { "coach-rub-out-only" } else { "coach-rub-out" };
        (!cells.is_empty()).then(|| Message::new(key).with("cells", cells))
    }
}

impl Mistake {
    /// The sentences of [`Mistake::why`]. A clash needs none: it is told with the mistake.
    pub(crate) fn reasoning(&self) -> Vec<Line> {
        let about = |key| Message::new(key).with("cell", self.cell).with("entry", self.entry);
        match &self.why {
            None | Some(Why::Clash) => Vec::new(),
            Some(Why::Long) => at(1, [about("coach-why-long")]).collect(),
            Some(Why::Search) => at(1, [about("coach-why-search")]).collect(),
            Some(Why::Steps(direct)) => direct
                .iter()
                .flat_map(|step| step_lines(step, 1))
                .chain(at(1, [about("coach-why-so")]))
                .collect(),
            Some(Why::DeadEnd(singles, unit)) => {
                dead_end_lines(Candidate::new(self.cell, self.entry), singles, *unit)
            }
        }
    }
}

/// A supposition, the singles that follow from it, and how they end.
pub(super) fn dead_end_lines(supposed: Candidate, singles: &[Step], end: Unit) -> Vec<Line> {
    let about = |key| Message::new(key).with("cell", supposed.cell).with("entry", supposed.digit);
    let end = about("coach-why-dead-end").with("outcome", contradiction(end));
    let singles = singles.iter().flat_map(|single| step_lines(single, 2));
    at(1, [about("coach-why-suppose")]).chain(singles).chain(at(1, [end])).collect()
}

fn about_wrong_marks(marks: &CornerMarks) -> Message {
    Message::new("coach-wrong-marks")
        .with("digit", marks.digit)
        .with("house", within(marks.house))
        .with("cells", marks.cells)
}

/// Where a family of mistakes began. `None` for a mistake that stands alone.
fn origin_message<'a>(
    first: &Mistake,
    followers: impl Iterator<Item = &'a Mistake> + Clone,
) -> Option<Message> {
    let cells: CellSet = followers.clone().map(|mistake| mistake.cell).collect();
    let equals: CellSet = followers.filter(|m| m.could_be_first).map(|m| m.cell).collect();
    let message = match (cells.len(), equals.len()) {
        (0, _) => return None,
        (count, 0) => Message::new("coach-first-cause").with("cells", cells).with("count", count),
        _ if equals == cells => Message::new("coach-circle").with("cells", cells.with(first.cell)),
        _ => Message::new("coach-tangle").with("cells", cells.with(first.cell)),
    };
    Some(message.with("first", Arg::any(equals.with(first.cell))))
}

/// A step under its technique's name, unless it is a single, whose sentence says it all.
pub(super) fn step_lines(step: &Step, depth: usize) -> impl Iterator<Item = Line> {
    let message = if step.technique().is_single() {
        step.message()
    } else {
        Message::new("coach-step")
            .with("technique", step.technique().message())
            .with("step", step.message())
    };
    let details = step.details().into_iter();
    at(depth, [message]).chain(details.map(move |l| Line { depth: depth + 1 + l.depth, ..l }))
}

pub(super) fn at(
    depth: usize,
    messages: impl IntoIterator<Item = Message>,
) -> impl Iterator<Item = Line> {
    messages.into_iter().map(move |message| Line { depth, message })
}

fn and_what_belongs(sentence: Message, digits: DigitSet) -> Message {
    if digits.is_empty() {
        return sentence;
    }
    Message::new("coach-belongs")
        .with("sentence", sentence)
        .with("digits", Arg::any(digits))
        .with("count", digits.len())
}
