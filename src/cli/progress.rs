//! Shows on a terminal that a slow load is alive.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::config::Limits;
use crate::dictionary::Loading;

const QUIET_FOR: Duration = Duration::from_secs(1);
const BETWEEN_UPDATES: Duration = Duration::from_millis(200);

pub fn while_loading<T>(limits: &Limits, load: impl FnOnce(&Loading) -> T) -> T {
    let progress = &AtomicUsize::new(0);
    std::thread::scope(|scope| {
        let (_running, ended) = mpsc::channel::<()>();
        if io::stderr().is_terminal() {
            // Without a thread the load goes on, and only shows nothing.
            drop(std::thread::Builder::new().spawn_scoped(scope, move || show(progress, &ended)));
        }
        load(&Loading { limits, progress })
    })
}

fn show(progress: &AtomicUsize, ended: &Receiver<()>) {
    let started = Instant::now();
    let mut pause = QUIET_FOR;
    while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
        let entries = progress.load(Ordering::Relaxed);
        let seconds = started.elapsed().as_secs();
        let _ = write!(io::stderr(), "\rloading: {entries} entries read, {seconds} s");
        pause = BETWEEN_UPDATES;
    }
    if pause == BETWEEN_UPDATES {
        let _ = write!(io::stderr(), "\r\x1b[K");
    }
}
