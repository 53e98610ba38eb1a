//! A log that never blocks: lines collect in a bounded buffer that one thread writes to stderr.

use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use tracing::Level;

use crate::config::{LogFormat, LogLevel};

const MAX_BUFFERED_BYTES: usize = 4 << 20;
/// The writer rests this long between writes. Waking it for every line would cost more than a search.
const PAUSE: Duration = Duration::from_millis(10);
const LONGEST_FLUSH: Duration = Duration::from_millis(500);

pub struct Log {
    buffer: Mutex<Buffer>,
    changed: Condvar,
    dropped: Counter,
}

#[derive(Default)]
struct Buffer {
    lines: Vec<u8>,
    is_writing: bool,
}

impl Log {
    /// Starts the writer, and sends `tracing` events and panics to it.
    pub fn install(format: LogFormat, level: LogLevel, dropped: Counter) -> io::Result<Arc<Self>> {
        let log = Arc::new(Self { buffer: Mutex::default(), changed: Condvar::new(), dropped });
        let writer = Arc::clone(&log);
        std::thread::Builder::new().name("log".into()).spawn(move || writer.write_forever())?;

        let level = match level {
            LogLevel::Error => Level::ERROR,
            LogLevel::Warn => Level::WARN,
            LogLevel::Info => Level::INFO,
        };
        let lines = tracing_subscriber::fmt()
            .with_max_level(level)
            .with_target(false)
            .with_writer(Arc::clone(&log));
        match format {
            LogFormat::Text => lines.try_init(),
            LogFormat::Json => lines.json().flatten_event(true).try_init(),
        }
        .map_err(io::Error::other)?;
        // The default hook writes to stderr itself, and would block with it.
        std::panic::set_hook(Box::new(
            |panic| tracing::error!(panic = ?panic.to_string(), "a bug"),
        ));
        Ok(log)
    }

    /// Gives the writer a moment to finish, which a blocked stderr can't stretch.
    pub fn flush(&self) {
        let is_busy = |buffer: &mut Buffer| buffer.is_writing || !buffer.lines.is_empty();
        drop(self.changed.wait_timeout_while(self.lock(), LONGEST_FLUSH, is_busy));
    }

    fn lock(&self) -> MutexGuard<'_, Buffer> {
        self.buffer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn write_forever(&self) {
        let mut lines = Vec::new();
        loop {
            let waited = self.changed.wait_while(self.lock(), |buffer| buffer.lines.is_empty());
            let mut buffer = waited.unwrap_or_else(PoisonError::into_inner);
            std::mem::swap(&mut buffer.lines, &mut lines);
            buffer.is_writing = true;
            drop(buffer);

            if io::stderr().write_all(&lines).is_err() {
                self.dropped.inc_by(lines.split_inclusive(|&byte| byte == b'\n').count() as u64);
            }
            lines.clear();
            self.lock().is_writing = false;
            self.changed.notify_all();
            std::thread::sleep(PAUSE);
        }
    }
}

/// `tracing` hands over one whole line a call.
impl Write for &Log {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let mut buffer = self.lock();
        if buffer.lines.len() + line.len() > MAX_BUFFERED_BYTES {
            self.dropped.inc();
        } else {
            if buffer.lines.is_empty() {
                self.changed.notify_all();
            }
            buffer.lines.extend_from_slice(line);
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
