//! Full disks, Ctrl-C, odd names, link loops and terminals: what takes the system's help to test.

#![allow(unsafe_code, reason = "limits, signals and terminals are calls to libc")]

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::fd::{FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::time::{Duration, Instant};

use super::names_in;
use crate::program::{EASY, Run, command, gridlens_in};

/// A folder that holds one file, `old.svg`.
fn folder_with_an_old_file() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.svg"), "old").unwrap();
    folder
}

#[track_caller]
fn assert_untouched(folder: &tempfile::TempDir) {
    assert_eq!(names_in(folder.path()), ["old.svg"]);
    assert_eq!(fs::read(folder.path().join("old.svg")).unwrap(), b"old");
}

/// Runs `limit` in the new process, before the program starts.
fn run_limited(command: &mut Command, limit: fn()) -> Run {
    let before = move || {
        limit();
        Ok(())
    };
    // SAFETY: each limit makes only system calls, which are safe between fork and exec.
    Run::of(unsafe { command.pre_exec(before) })
}

#[test]
fn a_full_disk_leaves_the_old_file_and_no_other() {
    let folder = folder_with_an_old_file();
    let mut solve = command(&["solve", EASY, "-o", "old.svg", "--force"]);
    // SAFETY: plain system calls. Past the limit, a write then fails as on a full disk.
    let run = run_limited(solve.current_dir(folder.path()), || unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
        libc::setrlimit(libc::RLIMIT_FSIZE, &libc::rlimit { rlim_cur: 1000, rlim_max: 1000 });
    });
    run.expect(2, &["old.svg cannot be written", "no room", "help: "]);
    assert_untouched(&folder);

    let full = File::create("/dev/full").unwrap();
    Run::of(command(&["solve", EASY]).stdout(full)).expect(2, &["no room"]);
}

#[test]
fn a_read_only_folder_is_left_as_it_was() {
    const CAP_DAC_OVERRIDE: libc::c_ulong = 1;
    let folder = folder_with_an_old_file();
    let set_mode = |mode| fs::set_permissions(folder.path(), PermissionsExt::from_mode(mode));
    set_mode(0o555).unwrap();
    let mut solve = command(&["solve", EASY, "-o", "old.svg", "--force"]);
    // SAFETY: a plain system call. With it, even root must heed permissions.
    let run = run_limited(solve.current_dir(folder.path()), || unsafe {
        libc::prctl(libc::PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    });
    set_mode(0o755).unwrap();
    run.expect(2, &["old.svg cannot be written", "permission"]);
    assert_untouched(&folder);
}

const SIGNALS: [libc::c_int; 3] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];

#[test]
fn an_interruption_leaves_the_old_file_and_no_other() {
    // A script starts a job in the background with Ctrl-C ignored.
    let in_background = SIGNALS[1..].iter().map(|&signal| (signal, Some(libc::SIGINT)));
    for (signal, ignored) in in_background.chain(SIGNALS.map(|signal| (signal, None))) {
        let folder = folder_with_an_old_file();
        let (mut child, _open_input) = signalled(folder.path(), signal, ignored);
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_untouched(&folder);
    }
}

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let folder = folder_with_an_old_file();
    let (mut child, input) = signalled(folder.path(), libc::SIGHUP, Some(libc::SIGHUP));
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

/// Sends `signal` to a program that was started with one of [`SIGNALS`] `ignored`, or none.
fn signalled(
    folder: &Path,
    signal: libc::c_int,
    ignored: Option<libc::c_int>,
) -> (Child, ChildStdin) {
    let mut convert = command(&["read", "-", "--format", "sdm", "-o", "old.svg", "--force"]);
    // SAFETY: plain system calls, which are safe between fork and exec.
    unsafe {
        convert.pre_exec(move || {
            for signal in SIGNALS {
                libc::signal(
                    signal,
                    if Some(signal) == ignored { libc::SIG_IGN } else { libc::SIG_DFL },
                );
            }
            Ok(())
        })
    };
    let mut child = convert.current_dir(folder).stdin(Stdio::piped()).spawn().unwrap();
    // The input stays open, so the program is still writing when the signal comes.
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(format!("{EASY}\n").repeat(2000).as_bytes()).unwrap();
    let started = Instant::now();
    while names_in(folder).len() < 2 {
        assert!(started.elapsed() < Duration::from_secs(60), "no draft was begun");
        std::thread::sleep(Duration::from_millis(5));
    }
    // SAFETY: the child has not been waited for, so the id is still its own.
    unsafe { libc::kill(child.id() as i32, signal) };
    (child, stdin)
}

#[test]
fn an_input_is_not_replaced_through_a_link() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("puzzle.txt"), EASY).unwrap();
    symlink("puzzle.txt", folder.path().join("link.txt")).unwrap();
    let run = gridlens_in(folder.path(), &["solve", "puzzle.txt", "-o", "link.txt", "--force"]);
    run.expect(2, &["link.txt is an input"]);
    assert_eq!(fs::read_to_string(folder.path().join("puzzle.txt")).unwrap(), EASY);
}

#[test]
fn odd_names_work_and_are_printed_safely() {
    let folder = tempfile::tempdir().unwrap();
    let names: [&[u8]; 4] = [b"a b.txt", b"clear\x1b[2J\n.txt", b"latin\xe8.txt", b"latin\xe9.txt"];
    for name in names {
        fs::write(folder.path().join(OsStr::from_bytes(name)), EASY).unwrap();
    }
    let run =
        gridlens_in(folder.path(), &["solve", ".", "gone\x1b[2J", "-o", "out", "--as", "svg"]);
    run.expect(2, &["a b.txt", r"clear\u{1b}[2J\n.txt", r"error: gone\u{1b}[2J"]);
    assert!(!run.out.contains('\x1b') && !run.err.contains('\x1b'));
    let written = ["a b.svg", "clear_[2J_.svg", "latin_-2.svg", "latin_.svg"];
    assert_eq!(names_in(&folder.path().join("out")), written);

    let mut named = command(&[OsStr::from_bytes(names[2])]);
    Run::of(named.current_dir(folder.path())).expect(0, &["only solution"]);
}

#[test]
fn a_folder_with_a_loop_of_links_ends_and_reads_each_file_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("inner")).unwrap();
    fs::write(folder.path().join("inner/puzzle.txt"), EASY).unwrap();
    symlink("..", folder.path().join("inner/up")).unwrap();
    symlink("inner", folder.path().join("twin")).unwrap();
    let run = gridlens_in(folder.path(), &["solve", ".", "--json"]);
    assert_eq!(run.expect(0, &[]).report()["source"], "./inner/puzzle.txt");
}

/// What `command` shows on a terminal of this many columns.
fn on_terminal(mut command: Command, columns: u16) -> String {
    let (mut screen, mut line) = (0, 0);
    let size = libc::winsize { ws_row: 50, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: the pointers are valid or may be null, and the two new descriptors are ours.
    let (mut screen, line) = unsafe {
        let (name, settings) = (std::ptr::null_mut(), std::ptr::null());
        assert_eq!(libc::openpty(&mut screen, &mut line, name, settings, &size), 0);
        (File::from_raw_fd(screen), OwnedFd::from_raw_fd(line))
    };
    command.env("TERM", "xterm").stdout(line.try_clone().unwrap()).stderr(line);
    let mut child = command.spawn().unwrap();
    drop(command);
    let mut shown = Vec::new();
    // The end of a terminal's output comes as an error.
    let _ = screen.read_to_end(&mut shown);
    child.wait().unwrap();
    String::from_utf8(shown).unwrap()
}

#[test]
fn a_terminal_gets_colour_a_fitting_width_and_a_progress_bar() {
    assert!(on_terminal(command(&[EASY]), 80).contains("\x1b[32m"));
    assert!(on_terminal(command(&["read", EASY, EASY]), 80).contains("/2 files"));

    let mut plain = command(&[EASY, "--steps"]);
    plain.env("NO_COLOR", "1");
    let narrow = on_terminal(plain, 40);
    assert!(!narrow.contains('\x1b') && narrow.contains("Solution"));
    assert!(narrow.lines().all(|line| line.chars().count() <= 40), "{narrow}");
}

/// A small PDF whose one page is a line of a billion dashes.
fn pdf_of_tiny_dashes() -> Vec<u8> {
    use pdf_writer::{Content, Pdf, Rect, Ref};

    let [catalog, tree, page, stream] = [1, 2, 3, 4].map(Ref::new);
    let (mut pdf, mut content) = (Pdf::new(), Content::new());
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).kids([page]).count(1);
    pdf.page(page).parent(tree).media_box(Rect::new(0.0, 0.0, 600.0, 600.0)).contents(stream);
    content
        .set_dash_pattern([0.000_000_3; 2], 0.0)
        .move_to(0.0, 0.0)
        .line_to(600.0, 600.0)
        .stroke();
    pdf.stream(stream, &content.finish());
    pdf.finish()
}

#[test]
#[cfg(target_os = "linux")]
fn a_pdf_that_would_take_gigabytes_fails_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("heavy.pdf"), pdf_of_tiny_dashes()).unwrap();
    let mut read = command(&["read", "--json", "heavy.pdf", EASY]);
    // SAFETY: a plain system call. It spares the machine, should the program's own bound fail.
    let run = run_limited(read.current_dir(folder.path()), || unsafe {
        libc::setrlimit(libc::RLIMIT_DATA, &libc::rlimit { rlim_cur: 4 << 30, rlim_max: 4 << 30 });
    });
    run.expect(2, &["too-heavy", EASY]);
}
