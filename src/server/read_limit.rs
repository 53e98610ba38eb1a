//! Brings hyper's read buffer under the memory budget.

use std::io;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, ReadBuf};
use tokio::time::{Sleep, sleep};

use crate::service::Lease;

/// Also bounds the request line and the headers.
pub const MAX_BUFFER_BYTES: usize = 64 << 10;
/// hyper's buffer starts at 8 KiB, and doubles when a read fills it.
const UNCOUNTED_BYTES: usize = (8 << 10) - 1;
const PAUSE: Duration = Duration::from_millis(100);

/// How far hyper has come, as the service that it calls can tell.
#[derive(Default)]
pub struct Phase {
    /// Whether a request's headers were completed since the last read.
    has_headers: AtomicBool,
    in_request: AtomicBool,
}

impl Phase {
    pub fn begin_request(&self) {
        self.has_headers.store(true, Relaxed);
        self.in_request.store(true, Relaxed);
    }

    pub fn end_request(&self) {
        self.in_request.store(false, Relaxed);
    }
}

/// A reader that lets the buffer grow only under a lease. Without one, a body is read in small
/// pieces, and long headers wait for memory until they time out.
pub struct ReadLimit<'a, R> {
    reader: R,
    phase: &'a Phase,
    /// What has been read since the last request.
    header_bytes: usize,
    lease: Lease,
    is_leased: bool,
    pause: Option<Pin<Box<Sleep>>>,
}

impl<'a, R> ReadLimit<'a, R> {
    pub fn new(reader: R, phase: &'a Phase, lease: Lease) -> Self {
        Self { reader, phase, header_bytes: 0, lease, is_leased: false, pause: None }
    }

    /// A request's headers keep their buffer while its body fills another.
    fn try_lease(&mut self) {
        self.is_leased = self.lease.grow(2 * MAX_BUFFER_BYTES);
    }
}

impl<R: AsyncRead + Unpin> AsyncRead for ReadLimit<'_, R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        into: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if self.phase.has_headers.swap(false, Relaxed) || self.phase.in_request.load(Relaxed) {
            self.header_bytes = 0;
        }
        while !self.is_leased && self.header_bytes >= UNCOUNTED_BYTES {
            self.try_lease();
            if !self.is_leased {
                ready!(
                    self.pause.get_or_insert_with(|| Box::pin(sleep(PAUSE))).as_mut().poll(context)
                );
                self.pause = None;
            }
        }
        if self.is_leased {
            return Pin::new(&mut self.reader).poll_read(context, into);
        }
        let (before, room) = (into.filled().len(), UNCOUNTED_BYTES - self.header_bytes);
        let mut limited = (&mut self.reader).take(room as u64);
        ready!(Pin::new(&mut limited).poll_read(context, into))?;
        self.header_bytes += into.filled().len() - before;
        if self.header_bytes == UNCOUNTED_BYTES {
            self.try_lease();
        }
        Poll::Ready(Ok(()))
    }
}
