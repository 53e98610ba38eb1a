//! `word-ladder healthcheck`.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::Duration;

use super::args;
use super::outcome::{Outcome, tell};
use crate::wording::quoted;

const TIMEOUT: Duration = Duration::from_secs(3);

pub fn run(args: args::Address) -> Outcome {
    let listen = args.settings()?.listen;
    let addresses =
        listen.to_socket_addrs().map_err(|error| format!("{}: {error}", quoted(&listen)))?;
    let mut outcome = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in addresses {
        outcome = outcome.or_else(|_| ask(reachable(address)));
    }
    Ok(outcome.inspect_err(|error| tell(format_args!("unhealthy: {listen}: {error}"))).is_ok())
}

/// Where a server that listens on `address` can be reached from its own machine.
pub fn reachable(address: SocketAddr) -> SocketAddr {
    match address {
        _ if !address.ip().is_unspecified() => address,
        SocketAddr::V4(_) => (Ipv4Addr::LOCALHOST, address.port()).into(),
        SocketAddr::V6(_) => (Ipv6Addr::LOCALHOST, address.port()).into(),
    }
}

fn ask(address: SocketAddr) -> io::Result<()> {
    let mut stream = TcpStream::connect_timeout(&address, TIMEOUT)?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
    let mut answer = Vec::new();
    stream.take(4096).read_to_end(&mut answer)?;
    if answer.starts_with(b"HTTP/1.1 200 ") {
        return Ok(());
    }
    let status = String::from_utf8_lossy(&answer);
    Err(io::Error::other(format!(
        "it answered {}",
        quoted(status.lines().next().unwrap_or_default())
    )))
}
