//! The signals that ask the program to end: Ctrl-C, `kill`, and a terminal that closes.

/// Has `handler` called at any of them. One that the parent process ignores stays ignored, as
/// `nohup` expects. If no handler can be set, a hidden draft may stay behind, which harms no file.
pub(super) fn on_interrupt(handler: fn()) {
    // It takes all three or none, and a script's `&` is enough to have Ctrl-C ignored.
    if ctrlc::try_set_handler(handler).is_err() {
        #[cfg(unix)]
        on_those_not_ignored(handler);
    }
}

#[cfg(unix)]
fn on_those_not_ignored(handler: fn()) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // Only Linux tells which are ignored. Anywhere, `kill` next to never is.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    let is_heeded =
        |&signal: &i32| ignored.map_or(signal == SIGTERM, |it| it >> (signal - 1) & 1 == 0);
    let heeded = [SIGINT, SIGTERM, SIGHUP].into_iter().filter(is_heeded);
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(heeded) {
        let _ =
            std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| handler()));
    }
}
