//! A puzzle with several solutions may be of another kind, whose marks were not typed or seen.

use std::sync::LazyLock;

use super::Report;
use crate::board::{Kind, Rules};
use crate::search::{Outcome, Searcher, Status};
use crate::wording::Message;

/// A budget of work, in units of about a millisecond. No printed puzzle takes nearly as long.
const PATIENCE: u32 = 100;

/// The kinds that look like a classic puzzle once they are typed, the commonest first.
static LOOKALIKES: LazyLock<Vec<Searcher>> = LazyLock::new(|| {
    let diagonal = Rules::CLASSIC.with_diagonals();
    let all = [Ok(diagonal.clone()), Rules::CLASSIC.with_windows(), diagonal.with_windows()];
    all.iter().flatten().map(Searcher::new).collect()
});

impl Report {
    /// Other rules under which this classic puzzle would have one solution instead of several.
    pub(crate) fn likelier_rules(&self) -> Option<&'static Rules> {
        let givens = &self.sheet.givens;
        let is_unique = |searcher: &&Searcher| {
            matches!(searcher.find_soon(givens, 2, PATIENCE), Some(Outcome::Unique(_)))
        };
        let is_open = self.sheet.rules.is_classic() && self.status() == Some(Status::Multiple);
        is_open.then(|| LOOKALIKES.iter().find(is_unique).map(Searcher::rules))?
    }

    /// That they would, and the option that says so.
    pub(crate) fn likelier_rules_sentences(&self) -> Option<[Message; 2]> {
        let rules = self.likelier_rules()?;
        let option =
            Message::new("kinds-likelier-option").with("rules", Kind::of(rules).to_string());
        Some([Message::new("kinds-likelier").with("kind", rules.title()), option])
    }
}
