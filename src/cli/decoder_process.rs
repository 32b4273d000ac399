//! Decodes each PDF page and HEIC in a process of its own, which has a bound on time and memory.
//!
//! A few hundred bytes of PDF can ask for gigabytes, or hours, and no check beforehand can tell. So
//! the program starts itself again, and gives that copy the file. If the copy dies, one input fails.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdout, Command, ExitCode, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, panic, thread};

use serde::{Deserialize, Serialize};

use crate::Stop;
use crate::vision::large::{self, Answer, Fault, Question};

/// The first argument of the copy. Its second is an [`Order`].
pub(super) const FLAG: &str = "--decode-for-parent";

const MEGABYTE: u64 = 1 << 20;
/// A page scanned in colour at 1,200 dots an inch fits in this.
const PDF_PAGE_MEMORY: u64 = 768 * MEGABYTE;
const HEADER_MEMORY: u64 = 256 * MEGABYTE;
const BYTES_PER_PIXEL: u64 = 8;
/// Seconds of a processor, so that a busy machine does not refuse a sound file.
#[cfg(unix)]
const PROCESSOR_SECONDS: u64 = 20;
/// For a system that has no limit on the processor's time.
const LONGEST_WAIT: Duration = Duration::from_secs(120);
/// How often the wait looks whether the answer is still wanted.
const GLANCE: Duration = Duration::from_millis(20);

#[derive(Serialize, Deserialize)]
struct Order {
    question: Question,
    length: usize,
    memory: u64,
}

pub(super) fn ask(question: Question, file: &[u8], stop: &Stop) -> Result<Answer, Fault> {
    let memory = match question {
        Question::PdfPage(_) => PDF_PAGE_MEMORY,
        Question::PdfPageCount | Question::HeicSize => HEADER_MEMORY,
        Question::HeicPicture => {
            let (width, height) = ask(Question::HeicSize, file, stop)?.size;
            HEADER_MEMORY + BYTES_PER_PIXEL * u64::from(width) * u64::from(height)
        }
    };
    // The decoder makes a copy of the file.
    let order = Order { question, length: file.len(), memory: memory + 2 * file.len() as u64 };
    supervise(&order, file, stop).map_err(|_| Fault::NoDecoder)?
}

fn supervise(order: &Order, file: &[u8], stop: &Stop) -> io::Result<Result<Answer, Fault>> {
    let mut child = Command::new(own_program()?)
        .args([FLAG, &serde_json::to_string(order)?])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
    let (sender, replies) = mpsc::channel();
    let deadline = Instant::now() + LONGEST_WAIT;
    thread::scope(|scope| {
        let talking = thread::Builder::new().spawn_scoped(scope, move || {
            let reply = input.write_all(file).and_then(|()| read_reply(output, order.memory));
            let _ = sender.send(reply);
        });
        let reply = loop {
            match replies.recv_timeout(GLANCE) {
                Err(RecvTimeoutError::Timeout) if !stop.is_due() && Instant::now() < deadline => {}
                reply => break reply.ok().and_then(Result::ok),
            }
        };
        // This also frees the other thread, if it is still waiting on a pipe.
        let _ = child.kill();
        let _ = child.wait();
        talking.map(|_| reply.unwrap_or(Err(Fault::TooHeavy)))
    })
}

/// On Linux this name lasts while a running server's file is replaced by a newer one.
fn own_program() -> io::Result<std::path::PathBuf> {
    let lasting = std::path::Path::new("/proc/self/exe");
    if lasting.exists() { Ok(lasting.to_owned()) } else { env::current_exe() }
}

/// A reply is a line of JSON, and then any pixels.
fn read_reply(output: ChildStdout, most: u64) -> io::Result<Result<Answer, Fault>> {
    let (mut output, mut line) = (BufReader::new(output.take(most)), String::new());
    output.read_line(&mut line)?;
    let mut reply: Result<Answer, Fault> = serde_json::from_str(&line)?;
    if let Ok(answer) = &mut reply
        && !output.fill_buf()?.is_empty()
    {
        let length = 3 * u64::from(answer.size.0) * u64::from(answer.size.1);
        answer.pixels = vec![0; length.min(most) as usize];
        output.read_exact(&mut answer.pixels)?;
    }
    Ok(reply)
}

/// All that the copy does.
pub(super) fn obey(order: &str) -> ExitCode {
    let work = || -> io::Result<()> {
        let Order { question, length, memory } = serde_json::from_str(order)?;
        limit_this_process(memory);
        let mut file = vec![0; length];
        io::stdin().read_exact(&mut file)?;
        let reply =
            panic::catch_unwind(|| large::answer(question, &file)).unwrap_or(Err(Fault::Damaged));
        let mut output = io::stdout().lock();
        writeln!(output, "{}", serde_json::to_string(&reply)?)?;
        output.write_all(&reply.unwrap_or_default().pixels)?;
        output.flush()
    };
    if work().is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[cfg(unix)]
fn limit_this_process(memory: u64) {
    use rlimit::Resource;

    let limits =
        [(Resource::DATA, memory), (Resource::CPU, PROCESSOR_SECONDS), (Resource::CORE, 0)];
    for (resource, most) in limits {
        // It fails only where the limit is lower already.
        let _ = resource.set(most, most);
    }
}

#[cfg(not(unix))]
fn limit_this_process(_memory: u64) {}
