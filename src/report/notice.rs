//! What the user should know about the reading of a photo, in sentences.

use super::{Answer, Location, MAX_LISTED, Report};
use crate::board::{CellSet, Correction, Flaw, Kind, RuleDoubt, Rules};
use crate::vision::Point;
use crate::wording::Message;

impl Report {
    /// The doubtful cells that bear on the answer: the player's own digits do not, where
    /// only the puzzle was asked about.
    pub(crate) fn cells_to_confirm(&self) -> CellSet {
        match (&self.answer, &self.sheet.doubts) {
            (
                Answer::Solve(_) | Answer::Grade(_) | Answer::Count(_) | Answer::Design(_),
                Some(doubts),
            ) => doubts.givens,
            _ => self.sheet.uncertain(),
        }
    }

    /// What was corrected, what is to be confirmed, and the photo's faults that are to blame.
    pub(crate) fn doubt_sentences(&self) -> Vec<Message> {
        let Some(doubts) = &self.sheet.doubts else { return Vec::new() };
        let mut sentences: Vec<Message> = doubts.corrections.iter().map(corrected).collect();
        let uncertain = self.cells_to_confirm();
        if !uncertain.is_empty() {
            sentences.push(to_confirm(uncertain));
        }
        sentences.extend(self.rule_sentences());
        sentences.extend(self.flaw_sentences());
        sentences
    }

    /// What is in doubt about the rules.
    pub(crate) fn rule_sentences(&self) -> impl Iterator<Item = Message> {
        self.sheet.rule_doubts().iter().map(|&doubt| about_rules(doubt, &self.sheet.rules))
    }

    /// The options that confirm the rules as they were read, ready to be changed.
    pub(crate) fn rule_options(&self) -> Vec<String> {
        let option = |doubt: &RuleDoubt| match doubt.confirmation() {
            Some(fix) => format!("--set {fix}"),
            None => format!("--rules {}", Kind::of(&self.sheet.rules)),
        };
        let mut options: Vec<String> = self.sheet.rule_doubts().iter().map(option).collect();
        options.sort();
        options.dedup();
        options
    }

    /// The photo's faults, where they have left cells in doubt.
    pub(crate) fn flaw_sentences(&self) -> Vec<Message> {
        let has_doubts =
            !self.cells_to_confirm().is_empty() || !self.sheet.rule_doubts().is_empty();
        let doubts = self.sheet.doubts.iter().filter(|_| has_doubts);
        doubts.flat_map(|doubts| &doubts.flaws).map(|&flaw| advice(flaw)).collect()
    }
}

impl Location {
    /// Says which of several grids this is, and where each of the others lies.
    pub(crate) fn other_grids(&self) -> Vec<Message> {
        let others = self.grids.iter().enumerate().filter(|&(index, _)| index != self.index);
        let here = self.map.corners();
        let others = others.map(|(index, grid)| {
            let key =
                if grid.is_printed_solution { "report-other-solution" } else { "report-other" };
            Message::new(key).with("number", index + 1).with("where", bearing(here, grid.corners))
        });
        others.collect()
    }

    pub(crate) fn is_printed_solution(&self) -> bool {
        self.grids[self.index].is_printed_solution
    }
}

/// Where the grid at `there` lies from the one at `here`, with the page held upright.
fn bearing(here: [Point; 4], there: [Point; 4]) -> Message {
    let offset = there[0].lerp(there[2], 0.5) - here[0].lerp(here[2], 0.5);
    let along = |side: Point| offset.dot(side) / side.length();
    let (right, down) = (along(here[1] - here[0]), along(here[3] - here[0]));
    Message::new(match (right.abs() > down.abs(), right > 0.0, down > 0.0) {
        (true, true, _) => "report-to-the-right",
        (true, false, _) => "report-to-the-left",
        (false, _, true) => "report-below",
        (false, _, false) => "report-above",
    })
}

fn corrected(&Correction { cell, from, to }: &Correction) -> Message {
    let message = match (from, to) {
        (0, _) => Message::new("report-corrected-added").with("to", to),
        (_, 0) => Message::new("report-corrected-dropped").with("from", from),
        _ => Message::new("report-corrected").with("from", from).with("to", to),
    };
    message.with("cell", cell)
}

fn about_rules(doubt: RuleDoubt, rules: &Rules) -> Message {
    match doubt {
        RuleDoubt::Sum { cell, sum, from } => {
            let corrected = |from| Message::new("photo-corrected-sum").with("from", from);
            let message = from.map_or_else(|| Message::new("photo-doubt-sum"), corrected);
            message.with("cell", cell).with("sum", sum)
        }
        RuleDoubt::Wall { cells: [one, other], wall } => {
            let key = if wall { "photo-doubt-wall" } else { "photo-doubt-open" };
            Message::new(key).with("one", one).with("other", other)
        }
        RuleDoubt::Regions => Message::new("photo-doubt-regions"),
        RuleDoubt::Diagonals if rules.has_diagonals() => Message::new("photo-doubt-diagonals"),
        RuleDoubt::Diagonals => Message::new("photo-doubt-no-diagonals"),
        RuleDoubt::Windows if rules.has_windows() => Message::new("photo-doubt-windows"),
        RuleDoubt::Windows => Message::new("photo-doubt-no-windows"),
        RuleDoubt::UnknownMarks { cells } => {
            let first: CellSet = cells.first().into_iter().collect();
            Message::new("photo-doubt-marks").with("cell", first)
        }
        RuleDoubt::Incomplete => Message::new("photo-doubt-incomplete"),
    }
}

fn to_confirm(cells: CellSet) -> Message {
    match cells.len() {
        count @ ..=MAX_LISTED => {
            Message::new("report-confirm").with("count", count).with("cells", cells)
        }
        count => Message::new("report-confirm-many").with("count", count),
    }
}

fn advice(flaw: Flaw) -> Message {
    Message::new(match flaw {
        Flaw::Blur => "report-flaw-blur",
        Flaw::Glare => "report-flaw-glare",
        Flaw::TooSmall => "report-flaw-too-small",
        Flaw::CutOff => "report-flaw-cut-off",
    })
}
