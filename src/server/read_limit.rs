//! Bounds how many connections have a large read buffer, since hyper never shrinks one.

use std::io;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncReadExt, ReadBuf};
use tokio::sync::{Semaphore, SemaphorePermit};

/// Also bounds the request line and the headers.
pub const MAX_BUFFER_BYTES: usize = 64 << 10;
/// Headers keep their buffer while a body fills another, so these take up to 64 MiB.
pub const LARGE_BUFFERS: usize = 512;
/// hyper's buffer starts at 8 KiB, and doubles when a read fills it.
const SMALL_BYTES: usize = (8 << 10) - 1;

/// What a connection's reader, its service and its task tell each other.
#[derive(Default)]
pub struct Phase {
    pub requests: AtomicUsize,
    pub in_request: AtomicBool,
    /// Whether the connection closes after its next answer.
    pub is_last: AtomicBool,
    /// Whether reading failed because long headers found no buffer.
    pub has_no_buffer: AtomicBool,
}

/// A reader that lets the buffer grow only with a permit. Half of those are kept for long headers,
/// and for one request only, so idle connections can't use them up. A body can do without.
pub struct ReadLimit<'a, R> {
    reader: R,
    phase: &'a Phase,
    buffers: &'a Semaphore,
    permit: Option<SemaphorePermit<'a>>,
    /// How many requests there had been at the last read, and how much of the small buffer is used.
    requests_seen: usize,
    small_bytes: usize,
}

impl<'a, R> ReadLimit<'a, R> {
    pub fn new(reader: R, phase: &'a Phase, buffers: &'a Semaphore) -> Self {
        Self { reader, phase, buffers, permit: None, requests_seen: 0, small_bytes: 0 }
    }

    /// The small buffer is full, so this asks for a large one.
    fn ask_for_buffer(&mut self, is_header: bool) -> io::Result<()> {
        let is_scarce = self.buffers.available_permits() <= LARGE_BUFFERS / 2;
        if is_header || !is_scarce {
            self.permit = self.buffers.try_acquire().ok();
        }
        if is_header && is_scarce {
            self.phase.is_last.store(true, Relaxed);
        }
        if is_header && self.permit.is_none() {
            self.phase.has_no_buffer.store(true, Relaxed);
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        Ok(())
    }
}

impl<R: AsyncRead + Unpin> AsyncRead for ReadLimit<'_, R> {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context,
        into: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let this = self.get_mut();
        let requests = this.phase.requests.load(Relaxed);
        let is_header = this.requests_seen == requests && !this.phase.in_request.load(Relaxed);
        if this.permit.is_none() && this.small_bytes == SMALL_BYTES {
            this.ask_for_buffer(is_header)?;
        }
        if this.permit.is_some() {
            return Pin::new(&mut this.reader).poll_read(context, into);
        }
        if !is_header {
            this.requests_seen = requests;
            this.small_bytes = 0;
        }
        let before = into.filled().len();
        let room = (SMALL_BYTES - this.small_bytes) as u64;
        ready!(Pin::new(&mut (&mut this.reader).take(room)).poll_read(context, into))?;
        this.small_bytes += into.filled().len() - before;
        Poll::Ready(Ok(()))
    }
}
