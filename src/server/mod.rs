//! The server's life: bind, load, accept, reload, drain.

mod connection;
mod loads;
mod read_limit;
mod signals;
mod terminal;
mod write_timeout;

use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

pub use self::loads::Loader;
use self::loads::Loads;
use self::signals::{Hangups, Stops};
use self::terminal::Terminal;
use crate::config::{Limits, Settings};
use crate::dictionary::LoadError;
use crate::service::{Service, Stage, allocator};
use crate::telemetry::Log;
use crate::wording::quoted;

/// The kernel lowers this to its own limit.
const BACKLOG: u32 = 4096;
/// For word files, the log and the runtime.
const SPARE_FILES: usize = 64;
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

/// Serves until told to stop. `announce` is called once requests are being accepted.
pub fn serve(
    mut settings: Settings,
    loader: Loader,
    announce: impl FnOnce(SocketAddr, &Service),
) -> Result<(), ServeError> {
    allocator::return_large_blocks();
    let terminal = Terminal::of_this_process();
    let wanted_connections = settings.limits.connections;
    settings.limits.connections = allowed_connections(wanted_connections);
    let service = Arc::new(Service::new(settings)?);
    let Settings { log_format, log_level, ref limits, .. } = service.settings;
    let log = Log::install(log_format, log_level, service.metrics.dropped_log_lines.clone())?;
    if limits.connections < wanted_connections {
        let connections = limits.connections;
        tracing::warn!(connections, "the limit on open files lowers limits.connections");
    }
    let loads = Loads::start(Arc::clone(&service), loader)?;
    let runtime = start_runtime(limits)?;
    let outcome = runtime.block_on(async {
        // A container's first process ignores the signals that it has no handler for.
        let mut stops = Stops::register()?;
        let hangups = Hangups::register()?;
        let cant_listen =
            |cause| ServeError::Listen { address: service.settings.listen.clone(), cause };
        // A taken port shows before the load, but connections are refused until after it.
        let socket = bind(&service.settings.listen).map_err(cant_listen)?;
        tokio::select! {
            loaded = loads.load() => loaded?,
            () = stops.next() => return Ok(()),
        }
        let listener = socket.listen(BACKLOG).map_err(cant_listen)?;
        log.flush();
        announce(listener.local_addr()?, &service);
        let reloads = tokio::spawn(reload_on(hangups, terminal, Arc::clone(&service), loads));
        accept_until_stopped(listener, &service, stops, reloads).await;
        Ok(())
    });
    runtime.shutdown_timeout(Duration::from_millis(100));
    log.flush();
    outcome
}

/// Raises the limit on open files for these connections, and gives as many as it then allows.
fn allowed_connections(wanted: usize) -> usize {
    let Ok(files) = rlimit::increase_nofile_limit((wanted + SPARE_FILES) as u64) else {
        return wanted;
    };
    let files = usize::try_from(files).unwrap_or(usize::MAX);
    wanted.min(files - SPARE_FILES.min(files / 2))
}

fn start_runtime(limits: &Limits) -> io::Result<Runtime> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    // Each has its own arena of memory, and more than the searches can feed would only idle.
    builder.worker_threads(limits.search_threads().max(2).min(cores)).enable_all();
    // tokio has no error for this: it panics.
    catch_unwind(AssertUnwindSafe(|| builder.build()))
        .unwrap_or_else(|_| Err(io::Error::other("the limit on threads is too low")))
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

/// Returns when a hangup means that the terminal has gone.
async fn reload_on(mut hangups: Hangups, terminal: Terminal, service: Arc<Service>, loads: Loads) {
    loop {
        hangups.next().await;
        if terminal.has_gone().await {
            return;
        }
        let result = match loads.load().await {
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
