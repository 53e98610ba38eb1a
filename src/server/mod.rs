//! The server's life: bind, load, accept, reload, drain.

mod connection;
mod read_limit;
mod signals;
mod terminal;
mod write_timeout;

use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use self::signals::{Hangups, Stops};
use self::terminal::Terminal;
use crate::config::Settings;
use crate::dictionary::{Catalog, LoadError};
use crate::service::{Service, Stage, allocator};
use crate::telemetry::Log;
use crate::wording::quoted;

/// The kernel lowers this to its own limit.
const BACKLOG: u32 = 4096;
/// For word files, the log and the runtime.
const SPARE_FILES: u64 = 64;
/// The end of a drain, in which the requests that are left get their 503.
const REFUSING: Duration = Duration::from_millis(250);

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error("can't listen on {}: {cause}; set another HOST:PORT with --listen", quoted(.address))]
    Listen { address: String, cause: io::Error },
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error("can't start: {0}")]
    Start(#[from] io::Error),
}

/// Builds a catalog. It runs at the start and on each SIGHUP.
pub type Loader = fn(&Settings) -> Result<Catalog, LoadError>;

/// Serves until told to stop. `announce` is called once requests are being accepted.
pub fn serve(
    settings: Settings,
    loader: Loader,
    announce: impl FnOnce(SocketAddr, &Service),
) -> Result<(), ServeError> {
    allocator::return_large_blocks();
    let (service, terminal) = (Arc::new(Service::new(settings)), Terminal::of_this_process());
    let Settings { log_format, log_level, ref limits, .. } = service.settings;
    let log = Log::install(log_format, log_level, service.metrics.dropped_log_lines.clone())?;
    let wanted_files = limits.connections as u64 + SPARE_FILES;
    if let Some(files) =
        rlimit::increase_nofile_limit(wanted_files).ok().filter(|&files| files < wanted_files)
    {
        tracing::warn!(files, "the limit on open files is below limits.connections");
    }
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        // Each has its own arena of memory, and more than the searches can feed would only idle.
        .worker_threads(limits.search_threads().max(2).min(cores))
        // The others make the page and the spec.
        .max_blocking_threads(service.executor.max_threads().min(1 << 20) + 2)
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(async {
        // A container's first process ignores the signals that it has no handler for.
        let (mut stops, hangups) = (Stops::register()?, Hangups::register()?);
        let cant_listen =
            |cause| ServeError::Listen { address: service.settings.listen.clone(), cause };
        // A taken port shows before the load, but connections are refused until after it.
        let socket = bind(&service.settings.listen).map_err(cant_listen)?;
        tokio::select! {
            loaded = load(&service, loader) => loaded?,
            () = stops.next() => return Ok(()),
        }
        let listener = socket.listen(BACKLOG).map_err(cant_listen)?;
        log.flush();
        announce(listener.local_addr()?, &service);
        let reloads = tokio::spawn(reload_on(hangups, terminal, Arc::clone(&service), loader));
        accept_until_stopped(listener, &service, stops, reloads).await;
        Ok(())
    });
    runtime.shutdown_timeout(Duration::from_millis(100));
    log.flush();
    outcome
}

fn bind(address: &str) -> io::Result<TcpSocket> {
    let mut addresses: Vec<_> = address.to_socket_addrs()?.collect();
    // More clients reach `localhost` over IPv4.
    addresses.sort_by_key(SocketAddr::is_ipv6);
    let address = *addresses.first().ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this option would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    Ok(socket)
}

/// Builds a catalog and serves it; on an error the old one stays. It has a thread of its own, as
/// those of the blocking pool are for searches.
async fn load(service: &Arc<Service>, loader: Loader) -> Result<(), ServeError> {
    let (reply, outcome) = oneshot::channel();
    let service = Arc::clone(service);
    std::thread::Builder::new().name("load".into()).spawn(move || {
        let loaded = loader(&service.settings).inspect(Catalog::log);
        let loaded = loaded.map(|catalog| service.replace_catalog(catalog));
        allocator::release_freed();
        drop(reply.send(loaded));
    })?;
    Ok(outcome.await.map_err(|_| io::Error::other("loading met a bug"))??)
}

/// Returns when a hangup means that the terminal has gone.
async fn reload_on(
    mut hangups: Hangups,
    terminal: Terminal,
    service: Arc<Service>,
    loader: Loader,
) {
    loop {
        hangups.next().await;
        if terminal.has_gone().await {
            return;
        }
        let result = match load(&service, loader).await {
            Ok(()) => "ok",
            Err(error) => {
                tracing::error!(
                    cause = error.to_string(),
                    "the reload failed; the old dictionaries stay"
                );
                "failed"
            }
        };
        service.metrics.reloads.get_or_create(&[("result", result)]).inc();
    }
}

async fn accept_until_stopped(
    listener: TcpListener,
    service: &Arc<Service>,
    mut stops: Stops,
    reloads: JoinHandle<()>,
) {
    let mut connections = tokio::spawn(connection::accept(listener, Arc::clone(service)));
    tokio::select! {
        () = stops.next() => {}
        Ok(()) = reloads => {}
    }
    service.stage.send_replace(Stage::Draining);
    let Settings { drain_delay, drain_timeout, .. } = service.settings;
    tracing::info!(?drain_delay, ?drain_timeout, "draining");
    let drain = async {
        sleep(drain_delay).await;
        service.stage.send_replace(Stage::Closing);
        let refusing = REFUSING.min(drain_timeout / 2);
        if timeout(drain_timeout.saturating_sub(refusing), &mut connections).await.is_err() {
            let open = service.metrics.connections.get();
            tracing::warn!(connections = open, "drain_timeout cut requests short");
            service.stage.send_replace(Stage::Refusing);
            drop(timeout(refusing, connections).await);
        }
    };
    tokio::select! {
        () = drain => {}
        () = stops.next() => tracing::warn!("a second signal; stopping at once"),
    }
}
