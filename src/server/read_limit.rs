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
    /// The requests so far, and what has been read since the last.
    read: (usize, usize),
}

impl<'a, R> ReadLimit<'a, R> {
    pub fn new(reader: R, phase: &'a Phase, buffers: &'a Semaphore) -> Self {
        Self { reader, phase, buffers, permit: None, read: (0, 0) }
    }
}

impl<R: AsyncRead + Unpin> AsyncRead for ReadLimit<'_, R> {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context,
        into: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let Self { reader, phase, buffers, permit, read } = self.get_mut();
        let requests = phase.requests.load(Relaxed);
        let is_header = read.0 == requests && !phase.in_request.load(Relaxed);
        if permit.is_none() && read.1 == SMALL_BYTES {
            let is_scarce = buffers.available_permits() <= LARGE_BUFFERS / 2;
            *permit = buffers.try_acquire().ok().filter(|_| is_header || !is_scarce);
            phase.is_last.fetch_or(is_header && is_scarce, Relaxed);
            if is_header && permit.is_none() {
                phase.has_no_buffer.store(true, Relaxed);
                return Poll::Ready(Err(io::ErrorKind::OutOfMemory.into()));
            }
        }
        if permit.is_some() {
            return Pin::new(reader).poll_read(context, into);
        } else if !is_header {
            *read = (requests, 0);
        }
        let before = into.filled().len();
        ready!(Pin::new(&mut reader.take((SMALL_BYTES - read.1) as u64)).poll_read(context, into))?;
        read.1 += into.filled().len() - before;
        Poll::Ready(Ok(()))
    }
}
