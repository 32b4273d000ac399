//! A server on loopback that ends with its test, and a client plain enough to misbehave.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_gridlens");

pub struct Server {
    child: Child,
    /// As it was printed.
    pub url: String,
}

pub struct Reply {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub body: Vec<u8>,
}

impl Server {
    /// Starts `gridlens serve` with its settings in `config`.
    pub fn start(config: &Path, options: &[&str]) -> Self {
        let mut child = Command::new(BINARY)
            .args(["serve", "--json", "--address", "127.0.0.1"])
            .args(options)
            .env("GRIDLENS_CONFIG_DIR", config)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let printed: Value = serde_json::from_str(&line).unwrap();
        Self { child, url: printed["url"].as_str().unwrap().to_owned() }
    }

    pub fn host(&self) -> &str {
        self.url.split('/').nth(2).unwrap()
    }

    /// Sends a request's head. `headers` may replace the `Host`, and the `Content-Length`.
    pub fn open(&self, request: &str, headers: &[&str], length: usize) -> TcpStream {
        let usual = [format!("Host: {}", self.host()), format!("Content-Length: {length}")];
        let name = |header: &str| header.split(':').next().map(str::to_owned);
        let usual =
            usual.iter().filter(|ours| headers.iter().all(|other| name(other) != name(ours)));
        let lines: Vec<&str> = usual.map(String::as_str).chain(headers.iter().copied()).collect();
        let head =
            format!("{request} HTTP/1.1\r\nConnection: close\r\n{}\r\n\r\n", lines.join("\r\n"));
        let mut stream = TcpStream::connect(self.host()).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream.write_all(head.as_bytes()).unwrap();
        stream
    }

    pub fn send(&self, request: &str, headers: &[&str], body: &[u8]) -> Reply {
        let mut stream = self.open(request, headers, body.len());
        stream.write_all(body).unwrap();
        Reply::from(stream)
    }

    pub fn post(&self, route: &str, body: impl AsRef<[u8]>) -> Reply {
        self.send(&format!("POST /api/{route}"), &[], body.as_ref())
    }

    /// The most memory that it has held, in MB. Only Linux tells.
    pub fn peak_megabytes(&self) -> Option<u64> {
        let status = self.proc_file("status")?;
        let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
        Some(line.split_whitespace().nth(1)?.parse::<u64>().ok()? / 1024)
    }

    /// The processor time that it has used, in hundredths of a second. Only Linux tells.
    pub fn ticks(&self) -> Option<u64> {
        let stat = self.proc_file("stat")?;
        let user_and_system = stat.rsplit(')').next()?.split_whitespace().skip(11).take(2);
        user_and_system.map(|field| field.parse::<u64>().ok()).sum()
    }

    fn proc_file(&self, name: &str) -> Option<String> {
        std::fs::read_to_string(format!("/proc/{}/{name}", self.child.id())).ok()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl From<TcpStream> for Reply {
    fn from(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").expect("no answer");
        let head = String::from_utf8_lossy(&bytes[..end]).to_lowercase();
        Self { status: head[9..12].parse().unwrap(), head, body: bytes.split_off(end + 4) }
    }
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|_| panic!("no JSON after {}", self.head))
    }
}

/// How a crowd was served: see [`crowd`].
pub struct Crowd {
    pub answered: usize,
    pub told_to_retry: usize,
    /// How long each of the player's requests took meanwhile.
    pub play: Vec<Duration>,
}

/// Twenty clients send `photo` at once, while one counts the solutions of the empty grid and
/// another plays. Any answer but a result or "retry" is a panic.
pub fn crowd(server: &Server, photo: &[u8]) -> Crowd {
    let empty = "0".repeat(81);
    let mut counting = server.open("POST /api/count?limit=1000000000000000", &[], empty.len());
    counting.write_all(empty.as_bytes()).unwrap();
    std::thread::scope(|scope| {
        let clients: Vec<_> =
            (0..20).map(|_| scope.spawn(|| server.post("solve", photo))).collect();
        let mut play = Vec::new();
        while clients.iter().any(|client| !client.is_finished()) {
            let start = std::time::Instant::now();
            assert_eq!(server.post("board", format!(r#"{{"givens":"{empty}"}}"#)).status, 200);
            assert_eq!(server.send("GET /", &[], b"").status, 200);
            play.push(start.elapsed() / 2);
            std::thread::sleep(Duration::from_millis(20));
        }
        let replies: Vec<Reply> =
            clients.into_iter().map(|client| client.join().unwrap()).collect();
        let answered = replies.iter().filter(|reply| reply.json()["status"] == "unique").count();
        let retry = |reply: &&Reply| reply.status == 503 && reply.head.contains("retry-after");
        let told_to_retry = replies.iter().filter(retry).count();
        let errors: Vec<Value> = replies.iter().map(|reply| reply.json()["error"].take()).collect();
        assert_eq!(answered + told_to_retry, replies.len(), "{errors:?}");
        Crowd { answered, told_to_retry, play }
    })
}

/// Whether the server comes to rest within `patience`.
pub fn comes_to_rest(server: &Server, patience: Duration) -> bool {
    let deadline = std::time::Instant::now() + patience;
    while std::time::Instant::now() < deadline {
        let before = server.ticks();
        std::thread::sleep(Duration::from_millis(500));
        if server.ticks() == before {
            return true;
        }
    }
    false
}
