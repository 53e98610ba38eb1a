//! Accepts connections and serves each. `axum::serve` has no timeouts and no cap, so hyper does it.

use std::future::poll_fn;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::task::Poll;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, header};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tower::Service as _;

use super::read_limit::{LARGE_BUFFERS, MAX_BUFFER_BYTES, Phase, ReadLimit};
use super::write_timeout::WriteTimeout;
use crate::service::{Service, Stage};

/// Before a connection is closed, a request that is already on its way has this long to arrive.
const GRACE: Duration = Duration::from_millis(100);
/// After its answer, a client that is silent this long is taken to have stopped sending.
const LINGER: Duration = Duration::from_millis(500);
const NO_BUFFER: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nretry-after: 1\r\ncontent-length: 0\r\nconnection: close\r\n\r\n";

struct Connections {
    router: Router,
    service: Arc<Service>,
    large_buffers: Semaphore,
    /// Idle connections wait here, and the one that has waited longest gives up its slot.
    give_way: Notify,
}

/// Returns when the server is closing and every connection has ended.
pub async fn accept(listener: TcpListener, service: Arc<Service>) {
    let router = crate::http::router(&service);
    let count = service.settings.limits.connections;
    let large_buffers = Semaphore::new(LARGE_BUFFERS);
    let give_way = Notify::new();
    let all = Arc::new(Connections { router, service, large_buffers, give_way });
    let slots = Arc::new(Semaphore::new(count));
    loop {
        // Closing the listener first would reset the connections that the kernel has taken.
        let accepted = tokio::select! {
            biased;
            accepted = listener.accept() => accepted,
            () = all.service.reaches(Stage::Closing) => break,
        };
        match accepted {
            Ok((stream, _)) => {
                let slot = all.make_room(&slots).await;
                tokio::spawn(Arc::clone(&all).serve(stream, slot));
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::error!(%error, "can't accept a connection");
                sleep(GRACE).await;
            }
        }
    }
    drop(listener);
    drop(slots.acquire_many(count.try_into().unwrap_or(u32::MAX)).await);
}

impl Connections {
    async fn make_room(&self, slots: &Arc<Semaphore>) -> OwnedSemaphorePermit {
        loop {
            if slots.available_permits() == 0 {
                self.give_way.notify_one();
            }
            if let Ok(Ok(slot)) = timeout(2 * GRACE, Arc::clone(slots).acquire_owned()).await {
                return slot;
            }
        }
    }

    /// Returns when this connection should close, because its slot is wanted or the server stops.
    async fn is_unwanted(&self, phase: &Phase) {
        let mut wanted = pin!(None);
        let mut requests = 0;
        let mut idle_since = Instant::now();
        let is_chosen = poll_fn(|context| {
            let seen = std::mem::replace(&mut requests, phase.requests.load(Relaxed));
            if phase.in_request.load(Relaxed) {
                wanted.set(None);
            } else if seen != requests || wanted.is_none() {
                wanted.set(Some(self.give_way.notified()));
                idle_since = Instant::now();
            }
            wanted.as_mut().as_pin_mut().map_or(Poll::Pending, |wanted| wanted.poll(context))
        });
        tokio::select! {
            biased;
            () = is_chosen => {}
            () = self.service.reaches(Stage::Closing) => idle_since = Instant::now(),
        }
        phase.is_last.store(true, Relaxed);
        sleep_until(idle_since + GRACE).await;
    }

    async fn serve(self: Arc<Self>, mut stream: TcpStream, _slot: OwnedSemaphorePermit) {
        let limits = &self.service.settings.limits;
        let open = &self.service.metrics.connections;
        open.inc();
        let _ = stream.set_nodelay(true);
        let phase = &Phase::default();
        let may_have_input = {
            let (reader, writer) = stream.split();
            let io = tokio::io::join(ReadLimit::new(reader, phase, &self.large_buffers), writer);
            let service = service_fn(|request| {
                phase.requests.fetch_add(1, Relaxed);
                phase.in_request.store(true, Relaxed);
                let response = self.router.clone().call(request);
                async move {
                    let Ok(mut response) = response.await;
                    phase.in_request.store(false, Relaxed);
                    if phase.is_last.load(Relaxed) {
                        let close = HeaderValue::from_static("close");
                        response.headers_mut().insert(header::CONNECTION, close);
                    }
                    io::Result::Ok(response)
                }
            });
            let mut connection = pin!(
                http1::Builder::new()
                    .timer(TokioTimer::new())
                    .header_read_timeout(limits.header_timeout)
                    .max_buf_size(MAX_BUFFER_BYTES)
                    .serve_connection(
                        TokioIo::new(WriteTimeout::new(io, limits.answer_timeout)),
                        service
                    )
            );
            tokio::select! {
                biased;
                outcome = connection.as_mut() => outcome.err().is_none_or(|error| error.is_parse()),
                () = self.is_unwanted(phase) => {
                    let was_busy = phase.in_request.load(Relaxed);
                    connection.as_mut().graceful_shutdown();
                    connection.await.is_ok() && was_busy
                }
            }
        };
        let refusal = if phase.has_no_buffer.load(Relaxed) { NO_BUFFER } else { b"" };
        if may_have_input || !refusal.is_empty() {
            let _ = timeout(limits.body_timeout, linger(&mut stream, refusal)).await;
        }
        open.dec();
    }
}

/// Closing with unread input resets the connection, and a refused client would lose its answer.
async fn linger(stream: &mut TcpStream, last_words: &[u8]) {
    let _ = stream.write_all(last_words).await;
    let _ = stream.shutdown().await;
    let mut unwanted = vec![0; 16 << 10];
    while let Ok(Ok(1..)) = timeout(LINGER, stream.read(&mut unwanted)).await {}
}
