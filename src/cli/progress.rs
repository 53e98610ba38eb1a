//! Shows on a terminal that a slow load is alive.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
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
            scope.spawn(move || {
                let (started, mut pause) = (Instant::now(), QUIET_FOR);
                while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                    let (entries, seconds) =
                        (progress.load(Ordering::Relaxed), started.elapsed().as_secs());
                    let _ = write!(io::stderr(), "\rloading: {entries} entries read, {seconds} s");
                    pause = BETWEEN_UPDATES;
                }
                if pause == BETWEEN_UPDATES {
                    let _ = write!(io::stderr(), "\r\x1b[K");
                }
            });
        }
        load(&Loading { limits, progress })
    })
}
