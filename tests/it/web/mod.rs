//! The server, through the real binary and real connections, all on loopback.

pub mod client;

use std::io::{Cursor, Write};
use std::net::{Shutdown, TcpListener};
use std::process::Command;
use std::time::Duration;

use image::{ImageFormat, RgbImage, imageops};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use self::client::{BINARY, Reply, Server, comes_to_rest, crowd};
use crate::common::in_repository;

const PUZZLE: &str =
    "020059070000603500000004908500000043000000000790000002305900000001502000070480090";

fn server(options: &[&str]) -> (Server, TempDir) {
    let config = tempdir().unwrap();
    (Server::start(config.path(), &[&["--port", "0"], options].concat()), config)
}

fn refusal(reply: &Reply) -> (u16, Value) {
    let error = &reply.json()["error"];
    assert!(error["help"].is_string(), "{error} does not say what to do");
    (reply.status, error["code"].clone())
}

#[test]
fn the_routes_answer_as_the_commands_do() {
    let (server, _config) = server(&[]);
    let calls = [
        ("read", "set=r1c1=4", "--set=r1c1=4"),
        ("solve", "steps=true", "--steps"),
        ("check", "reveal=digits&lang=it", "--reveal=digits --lang=it"),
        ("hint", "level=2", "--level=2"),
        ("grade", "no-uniqueness=true", "--no-uniqueness"),
        ("count", "limit=5", "--limit=5"),
        ("design", "", ""),
    ];
    let photo = std::fs::read(in_repository("samples/half-done.jpg")).unwrap();
    for (command, query, options) in calls {
        let printed = Command::new(BINARY)
            .current_dir(in_repository("samples"))
            .env("LC_ALL", "C")
            .args([command, "half-done.jpg", "--json"])
            .args(options.split_whitespace())
            .output()
            .unwrap();
        let reply = server.post(&format!("{command}?source=half-done.jpg&{query}"), &photo);
        assert_eq!(reply.status, 200, "{command}");
        assert_eq!(
            String::from_utf8(reply.body).unwrap() + "\n",
            String::from_utf8(printed.stdout).unwrap()
        );
    }
}

#[test]
fn corrections_apply_to_a_sheet_that_replaces_the_reading() {
    let (server, _config) = server(&[]);
    let empty = "0".repeat(81);
    let route = format!("read?set=r1c1=given:7&sheet=%7B%22givens%22:%22{empty}%22%7D");
    let answer = server.post(&route, format!("1{}", &empty[1..])).json();
    assert_eq!(answer["givens"], format!("7{}", &empty[1..]));
}

#[test]
fn a_saved_game_tells_which_mistake_came_first() {
    let (server, _config) = server(&[]);
    // The solution has 4 and 3 in r1c1 and r1c3. Swapped, each is the last digit of the row.
    let givens =
        "020859176819673524657214938062198743130726859798345612005967281981532467276481395";
    let entries = |start: &str| format!("{start:0<81}");
    for (first, then, cell) in [("300", "304", "r1c1"), ("004", "304", "r1c3")] {
        let history = [entries(""), entries(first)].map(|e| serde_json::json!({ "entries": e }));
        let game =
            serde_json::json!({ "givens": givens, "entries": entries(then), "history": history });
        let text = server.post("check?display=true", game.to_string()).json()["display"]["text"]
            .to_string();
        assert!(text.contains(&format!("you made the one in {cell} first")), "{text}");
        assert!(text.contains(&format!("began at {cell}:")), "{text}");
    }
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let (server, _config) = server(&[]);
    let ask = |header: &str| server.send("GET /api/setup", &[header], b"");
    assert_eq!(refusal(&ask("Host: gridlens.example")), (403, json!("foreign-host")));
    for origin in ["http://gridlens.example", "null", "http://127.0.0.1:1"] {
        assert_eq!(refusal(&ask(&format!("Origin: {origin}"))), (403, json!("foreign-origin")));
    }
    assert_eq!(ask(&format!("Origin: http://{}", server.host())).status, 200);
    assert_eq!(server.send("GET /", &["Host: gridlens.example"], b"").status, 403);

    let page = server.send("GET /", &["Host: localhost"], b"");
    assert!(page.head.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    assert!(!page.head.contains("unsafe-"));
    assert_eq!(server.send("GET /../Cargo.toml", &[], b"").status, 404);
}

#[test]
fn lan_needs_the_token_and_keeps_its_link() {
    let config = tempdir().unwrap();
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port().to_string();
    let server = Server::start(config.path(), &["--lan", "--port", &port]);
    let link = server.url.clone();
    let token = link.split("token=").nth(1).unwrap();
    for request in
        ["GET /", "GET /main.js", "GET /?token=", &format!("GET /?token={}", &token[1..])]
    {
        assert_eq!(server.send(request, &[], b"").status, 403, "{request}");
    }
    assert_eq!(refusal(&server.send("GET /api/setup", &[], b"")), (403, json!("no-token")));

    let page = server.send(&format!("GET /?token={token}"), &[], b"");
    assert!(page.status == 200 && page.head.contains("httponly; samesite=strict"));
    for proof in
        [format!("Cookie: a=b; gridlens-{port}={token}"), format!("Authorization: Bearer {token}")]
    {
        assert_eq!(server.send("GET /api/setup", &[&proof], b"").status, 200);
    }

    // A second server finds the port taken, and must not make its own the remembered one.
    assert_ne!(Server::start(config.path(), &["--lan"]).host(), server.host());
    drop(server);
    assert_eq!(Server::start(config.path(), &["--lan"]).url, link);
    assert!(!Server::start(config.path(), &["--lan", "--new-token"]).url.contains(token));
}

#[test]
fn a_port_that_is_taken_is_explained() {
    let (server, config) = server(&[]);
    let port = server.host().rsplit(':').next().unwrap();
    let second = Command::new(BINARY)
        .args(["serve", "--lang", "en", "--port", port])
        .env("GRIDLENS_CONFIG_DIR", config.path())
        .output()
        .unwrap();
    assert_eq!(second.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&second.stderr).contains("choose another port"));
}

#[test]
fn bad_requests_are_explained_and_the_server_goes_on() {
    let (server, _config) = server(&[]);
    assert_eq!(refusal(&server.post("read", vec![0; 81 << 20])), (413, json!("too-large")));
    assert_eq!(refusal(&server.post("read", [7, 0, 200, 1, 0])).0, 422);
    assert_eq!(refusal(&server.post("solve?stepz=true", PUZZLE)), (400, json!("bad-request")));
    assert_eq!(refusal(&server.post("read?corners=1,2,NaN", PUZZLE)), (400, json!("bad-request")));
    assert_eq!(refusal(&server.post("read?grid=2", PUZZLE)), (422, json!("no-such-puzzle")));
    assert_eq!(refusal(&server.post("rewind", "[]")), (400, json!("bad-request")));

    let mut cut = server.open("POST /api/read?lang=it", &[], 5000);
    cut.write_all(&[0xff, 0xd8, 0xff]).unwrap();
    cut.shutdown(Shutdown::Write).unwrap();
    assert_eq!(Reply::from(cut).json()["error"]["message"], "l’invio si è interrotto");

    assert_eq!(server.post("solve", PUZZLE).json()["status"], "unique");
}

#[test]
fn an_upload_of_sixty_megabytes_is_read() {
    let (server, _config) = server(&[]);
    let mut photo = std::fs::read(in_repository("samples/newspaper.jpg")).unwrap();
    photo.resize(60 << 20, 0);
    assert_eq!(server.post("solve", photo).json()["status"], "unique");
}

#[test]
fn a_photo_that_browsers_cannot_show_comes_back_as_a_jpeg() {
    let (server, _config) = server(&[]);
    let mut tiff = Cursor::new(Vec::new());
    RgbImage::new(60, 40).write_to(&mut tiff, ImageFormat::Tiff).unwrap();
    let heic = std::fs::read(in_repository("tests/fixtures/formats/card.heic")).unwrap();
    for file in [tiff.into_inner(), heic] {
        let reply = server.post("preview", file);
        let shown = image::load_from_memory_with_format(&reply.body, ImageFormat::Jpeg).unwrap();
        assert!(reply.head.contains(&format!("photo-size: {}x{}", shown.width(), shown.height())));
    }
}

#[test]
fn a_crowd_is_served_in_bounded_memory_and_abandoned_work_stops() {
    let mut page = RgbImage::from_pixel(4000, 3000, [200, 195, 185].into());
    let sample = image::open(in_repository("samples/newspaper.jpg")).unwrap().into_rgb8();
    imageops::replace(&mut page, &sample, 1400, 900);
    let mut photo = Cursor::new(Vec::new());
    page.write_to(&mut photo, ImageFormat::Jpeg).unwrap();

    // With this many threads allowed, only the bound on memory holds the crowd back.
    let (server, _config) = server(&["--threads", "64"]);
    let served = crowd(&server, photo.get_ref());
    assert!(served.answered > 0, "{} were told to retry", served.told_to_retry);
    assert!(served.play.len() > 1, "the player was answered only when the crowd had been");
    assert!(server.peak_megabytes().is_none_or(|peak| peak < 1000));
    // The counting client has gone by now. Left alone, its count would run for a minute.
    assert!(comes_to_rest(&server, Duration::from_secs(15)));
}

#[test]
fn a_list_of_games_is_printed_as_the_command_prints_it() {
    let (server, config) = server(&[]);
    let games = json!([{"name": "Monday", "givens": PUZZLE}, {"givens": crate::program::EASY}]);
    let file = config.path().join("games.json");
    std::fs::write(&file, games.to_string()).unwrap();
    let options = ["--title=Week", "--per-page=6", "--name-line", "--answers=none", "--paper=a4"];
    let args = [&["print", file.to_str().unwrap(), "-o", "-"], &options[..]].concat();
    let printed = crate::program::command(&args).output().unwrap().stdout;
    let reply =
        server.post("print?title=Week&per-page=6&name-line=true&answers=none", games.to_string());
    assert!(reply.head.contains("application/pdf") && reply.body == printed);
    assert_eq!(server.post("print", "[]").status, 422);
}

#[test]
fn the_cameras_vote_stands_in_for_a_reading_of_the_same_puzzle_alone() {
    let (server, _config) = server(&[]);
    let photo = std::fs::read(in_repository("samples/newspaper.jpg")).unwrap();
    let read = |givens: &str| {
        let seen = json!({"givens": givens, "doubts": {"givens": ["r1c1"]}}).to_string();
        let report = server.post(&format!("read?seen={}", seen.replace('"', "%22")), &photo).json();
        (report["givens"].as_str().unwrap().to_owned(), report["sure"] == true)
    };
    let (own, is_sure) = read(PUZZLE);
    assert!(own != PUZZLE && is_sure);
    assert_eq!(read(&own), (own, false));
}
