//! Accepts connections and serves each. `axum::serve` has no timeouts and no cap, so hyper does it.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{sleep, timeout};
use tower::Service as _;

use super::read_limit::{MAX_BUFFER_BYTES, Phase, ReadLimit};
use super::write_timeout::WriteTimeout;
use crate::service::{Service, Use};

/// When closing, a request that is already on its way has this long to arrive.
const CLOSING_GRACE: Duration = Duration::from_millis(100);
/// After its answer, a client that is silent this long is taken to have stopped sending.
const LINGER: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Connections {
    pub router: Router,
    pub service: Arc<Service>,
    pub slots: Arc<Semaphore>,
    /// Changes when it is time to close. The drain is over when every copy has been dropped.
    pub closing: watch::Receiver<()>,
}

impl Connections {
    pub async fn accept(self, listener: TcpListener) {
        let mut closing = self.closing.clone();
        loop {
            let (accepted, slot) = tokio::select! {
                biased;
                _ = closing.changed() => break,
                next = self.next(&listener) => next,
            };
            match accepted {
                Ok(stream) => drop(tokio::spawn(self.clone().serve(stream, slot))),
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    tracing::error!(%error, "can't accept a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
        // Closing the listener would reset the connections that the kernel has already taken.
        while let Ok((Ok(stream), slot)) = timeout(Duration::ZERO, self.next(&listener)).await {
            tokio::spawn(self.clone().serve(stream, slot));
        }
    }

    async fn next(&self, listener: &TcpListener) -> (io::Result<TcpStream>, OwnedSemaphorePermit) {
        let slot = Arc::clone(&self.slots).acquire_owned().await.expect("it is never closed");
        (listener.accept().await.map(|(stream, _)| stream), slot)
    }

    async fn serve(mut self, mut stream: TcpStream, _slot: OwnedSemaphorePermit) {
        let (limits, open) = (&self.service.settings.limits, &self.service.metrics.connections);
        open.inc();
        let _ = stream.set_nodelay(true);
        let outcome = {
            let (phase, (reader, writer)) = (&Phase::default(), stream.split());
            let reader =
                ReadLimit::new(reader, phase, self.service.memory.empty_lease(Use::Buffers));
            let io = TokioIo::new(WriteTimeout::new(
                tokio::io::join(reader, writer),
                limits.answer_timeout,
            ));
            let service = service_fn(|request| {
                phase.begin_request();
                let response = self.router.clone().call(request);
                async move { response.await.inspect(|_| phase.end_request()) }
            });
            let mut connection = pin!(
                http1::Builder::new()
                    .timer(TokioTimer::new())
                    .header_read_timeout(limits.header_timeout)
                    .max_buf_size(MAX_BUFFER_BYTES)
                    .serve_connection(io, service)
            );
            let closing = async {
                let _ = self.closing.changed().await;
                sleep(CLOSING_GRACE).await;
            };
            tokio::select! {
                biased;
                outcome = connection.as_mut() => outcome,
                () = closing => {
                    connection.as_mut().graceful_shutdown();
                    connection.await
                }
            }
        };
        if outcome.err().is_none_or(|error| error.is_parse()) {
            let _ = timeout(limits.body_timeout, linger(&mut stream)).await;
        }
        open.dec();
    }
}

/// Closing with unread input resets the connection, and a refused client would lose its answer.
async fn linger(stream: &mut TcpStream) {
    let _ = stream.shutdown().await;
    let mut unwanted = vec![0; 16 << 10];
    while let Ok(Ok(1..)) = timeout(LINGER, stream.read(&mut unwanted)).await {}
}
