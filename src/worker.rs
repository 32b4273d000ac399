//! The third shell: carries calls from JavaScript, and answers as the server's routes do.
//!
//! `site/` links it into three WebAssembly modules. Each enters by one of [`quick`], [`standard`]
//! and [`full`], and the linker drops whatever that one cannot reach. Where a module answers
//! `None`, the next larger one is asked.

use std::cell::Cell;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::app::{Asker, Call, INPUT_LIMIT, Operation, Options, Reply, Work, errors};
use crate::vision::{decoder_error, large};

/// All of a call but its input.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Head {
    /// As under `/api/`.
    route: String,
    query: String,
    /// As `Accept-Language` lists them.
    languages: String,
    /// WebAssembly has no source of chance of its own.
    seed: u64,
    /// Asks only for the words to say that this call has crashed another instance.
    crashed: bool,
}

impl Head {
    /// Reads what `site/page/engine/module.js` writes.
    pub fn parse(json: &[u8]) -> Self {
        serde_json::from_slice(json).unwrap_or_default()
    }
}

/// What a route would answer.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    failed: bool,
    media_type: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    photo_size: Option<[u32; 2]>,
    /// The body.
    #[serde(skip)]
    pub bytes: Vec<u8>,
}

impl Answer {
    /// All but the body, as JSON.
    pub fn head(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }

    fn of(Reply { media_type, bytes, photo_size }: Reply) -> Self {
        Self { failed: false, media_type, photo_size, bytes }
    }

    fn refusal(asker: Asker, error: Error) -> Self {
        let bytes = serde_json::to_vec(&asker.tell(error)).unwrap_or_default();
        Self { failed: true, media_type: "application/json", photo_size: None, bytes }
    }
}

/// Picked while compiling, so that nothing here names the code of the others.
const INSTANT: [Option<Operation>; Operation::ALL.len()] = {
    let mut picked = [None; _];
    let mut index = 0;
    while index < picked.len() {
        if matches!(Operation::ALL[index].work, Work::Instant) {
            picked[index] = Some(Operation::ALL[index]);
        }
        index += 1;
    }
    picked
};

thread_local! {
    static ASKER: Cell<Option<Asker>> = const { Cell::new(None) };
}

/// Only what takes microseconds: the first screen, and what each key press needs.
pub fn quick(head: &Head, input: Vec<u8>) -> Option<Answer> {
    let found = find(INSTANT.into_iter().flatten(), &head.route)?;
    Some(answer(Some(found), head, input))
}

/// Everything but PDF and HEIC files.
pub fn standard(head: &Head, input: Vec<u8>) -> Option<Answer> {
    (!large::are_needed_for(&input)).then(|| answer_any(head, input))
}

/// Everything.
pub fn full(head: &Head, input: Vec<u8>) -> Option<Answer> {
    large::link();
    Some(answer_any(head, input))
}

/// For a panic hook, since a panic cannot be caught there: the answer, if it is the file's fault.
pub fn last_words() -> Option<Answer> {
    Some(Answer::refusal(ASKER.get()?, decoder_error()?))
}

/// An operation, and the topic that its route names.
type Found<'a> = (Operation, Option<&'a str>);

fn find(mut offered: impl Iterator<Item = Operation>, route: &str) -> Option<Found<'_>> {
    offered.find_map(|operation| match operation.name.strip_suffix("{topic}") {
        Some(stem) => {
            let is_one_name = |topic: &&str| !topic.is_empty() && !topic.contains('/');
            Some((operation, Some(route.strip_prefix(stem).filter(is_one_name)?)))
        }
        None => (operation.name == route).then_some((operation, None)),
    })
}

fn answer_any(head: &Head, input: Vec<u8>) -> Answer {
    answer(find(Operation::ALL.iter().copied(), &head.route), head, input)
}

fn answer(found: Option<Found<'_>>, head: &Head, input: Vec<u8>) -> Answer {
    let asker = Asker::of(&head.query, &head.languages);
    ASKER.set(Some(asker));
    fastrand::seed(head.seed);
    let run = || {
        if head.crashed {
            return Err(errors::coded("crashed"));
        }
        let (operation, topic) = found.ok_or_else(errors::not_found)?;
        let options = Options::from_query(&head.query)?;
        if input.len() > INPUT_LIMIT {
            return Err(errors::too_large());
        }
        let (input, topic) = (Arc::new(input), topic.map(str::to_owned));
        operation.run(&Call { options, input, topic, lang: asker.lang, ..Call::default() })
    };
    run().map_or_else(|error| Answer::refusal(asker, error), Answer::of)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn head(route: &str) -> Head {
        Head { route: route.into(), ..Head::default() }
    }

    #[test]
    fn a_module_passes_on_what_it_lacks() {
        let pdf = || b"%PDF-1.7\n".to_vec();
        assert!(quick(&head("setup"), Vec::new()).is_some_and(|answer| !answer.failed));
        assert!(quick(&head("lessons/x-wing"), Vec::new()).is_none());
        assert!(standard(&head("lessons/x-wing"), Vec::new()).is_some_and(|a| !a.failed));
        assert!(standard(&head("read"), pdf()).is_none());
        assert!(full(&head("read"), pdf()).is_some_and(|answer| answer.failed));
    }
}
