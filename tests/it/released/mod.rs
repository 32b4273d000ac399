//! What the last release answered and saved still holds.
//!
//! In `calls.txt` a line at the margin is a command or a request, and the indented lines under it
//! are the facts of its answer. `GRIDLENS_RECORD=1` writes them anew, as a release does.

mod facts;

use std::fmt::Debug;
use std::fs;
use std::net::TcpListener;
use std::path::PathBuf;

use gridlens::board::{Cell, CellSet, Digit, DigitSet};
use serde_json::Value;
use tempfile::tempdir;

use self::facts::Facts;
use crate::common::in_repository;
use crate::program::gridlens;
use crate::web::client::Server;

const INDENT: &str = "    ";

fn record(name: &str) -> PathBuf {
    in_repository("tests/it/released").join(name)
}

/// Makes a call. Gives its facts, and adds the fields of its JSON to `fields`.
fn facts_of(call: &str, server: &Server, fields: &mut Facts) -> Facts {
    let mut facts = Facts::new();
    let text = match call.split(' ').collect::<Vec<_>>()[..] {
        ["gridlens", ref arguments @ ..] => {
            let run = gridlens(arguments);
            facts.insert(format!("exit {}", run.status));
            run.out
        }
        [method, route, ref body @ ..] => {
            // As in curl, `@` names a file.
            let body = body.concat();
            let file = body.strip_prefix('@').map(|path| fs::read(in_repository(path)).unwrap());
            let reply =
                server.send(&format!("{method} {route}"), &[], &file.unwrap_or(body.into_bytes()));
            let kind = reply.head.lines().find(|line| line.starts_with("content-type"));
            facts.insert(format!("http {}, {}", reply.status, kind.unwrap_or_default()));
            String::from_utf8(reply.body).unwrap_or_default()
        }
        _ => panic!("`{call}` is no call"),
    };
    if call.ends_with("--help") {
        return &facts | &facts::of_help(&text);
    }
    // Which puzzles fit a difficulty depends on how they are rated, and a lesson is all wording.
    let is_rated = call.contains("generate") && call.contains("difficulty");
    let is_settled = !is_rated && !call.contains("explain");
    let answers: Result<Vec<Value>, _> =
        serde_json::Deserializer::from_str(&text).into_iter().collect();
    match answers {
        Ok(answers) if text.starts_with(['{', '[']) => {
            for (index, answer) in answers.iter().enumerate() {
                let label = match answer["technique"].as_str() {
                    Some(technique) => format!("{technique} "),
                    None if index > 0 => format!("#{} ", index + 1),
                    None => String::new(),
                };
                let own = facts::of_answer(answer, is_settled);
                facts.extend(own.iter().map(|fact| format!("{label}{fact}")));
                facts::add_fields("", answer, fields);
            }
        }
        // The calls that answer in plain text are those that print puzzles.
        _ if !text.is_empty() => drop(facts.insert(format!("prints {text:?}"))),
        _ => {}
    }
    facts
}

fn lines(facts: &Facts, indent: &str) -> String {
    facts.iter().map(|fact| format!("{indent}{fact}\n")).collect()
}

#[test]
fn commands_and_routes_answer_as_they_did() {
    let config = tempdir().unwrap();
    let server = Server::start(config.path(), &["--port", "0"]);
    let (mut fields, mut present, mut broken) = (Facts::new(), String::new(), String::new());
    let calls = fs::read_to_string(record("calls.txt")).unwrap();
    let mut rest = calls.lines().peekable();
    while let Some(call) = rest.next() {
        let released = std::iter::from_fn(|| rest.next_if(|line| line.starts_with(INDENT)));
        let released: Facts = released.map(|line| line.trim_start().to_owned()).collect();
        let facts = facts_of(call, &server, &mut fields);
        present += &format!("{call}\n{}", lines(&facts, INDENT));
        if released.is_empty() || !released.is_subset(&facts) {
            let (lost, new) = (&released - &facts, &facts - &released);
            broken += &format!("{call}\n{}{}", lines(&lost, "  was: "), lines(&new, "  now: "));
        }
    }
    if std::env::var_os("GRIDLENS_RECORD").is_some() {
        fs::write(record("calls.txt"), present).unwrap();
        return fs::write(record("fields.txt"), lines(&fields, "")).unwrap();
    }
    let released = fs::read_to_string(record("fields.txt")).unwrap();
    let released: Facts = released.lines().map(str::to_owned).collect();
    broken += &lines(&(&released - &fields), "in no answer: ");
    assert!(broken.is_empty(), "these differ from the release:\n{broken}");
}

#[test]
fn a_saved_link_to_the_server_still_works() {
    let text = fs::read_to_string(record("saved/serve.json")).unwrap();
    let saved: Value = serde_json::from_str(&text).unwrap();
    // The port that was saved may be taken on this machine.
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let config = tempdir().unwrap();
    let text = text.replacen(&saved["port"].to_string(), &port.to_string(), 1);
    fs::write(config.path().join("serve.json"), text).unwrap();

    let server = Server::start(config.path(), &["--lan"]);
    let query = format!("?token={}", saved["token"].as_str().unwrap());
    assert_eq!(server.url, format!("http://127.0.0.1:{port}/{query}"));
    assert_eq!(server.send(&format!("GET /{query}"), &[], b"").status, 200);
}

/// These iterators have no public name, so `.ci/api.py` cannot see their traits.
#[test]
fn sets_are_iterated_as_they_were() {
    fn count<T>(members: impl Iterator<Item = T> + Clone + Debug + Send + Sync + Unpin) -> usize {
        members.count()
    }
    assert_eq!((count::<Cell>(CellSet::ALL.iter()), count::<Digit>(DigitSet::ALL.iter())), (81, 9));
}
