//! Reads a body within its limits of size and time, and the budget for bytes in flight.

use std::error::Error;
use std::io;

use axum::body::{Body, HttpBody};
use http_body_util::BodyExt;

use crate::http::problem::{Code, Problem};
use crate::service::{HeldBytes, Service, Use};

const FIRST_BYTES: usize = 64 << 10;

pub async fn read(body: Body, service: &Service) -> Result<HeldBytes, Problem> {
    let timeout = service.settings.limits.body_timeout;
    tokio::time::timeout(timeout, collect(body, service)).await.map_err(|_| {
        Code::RequestTimeout
            .because(format!("the body took over {timeout:?} (limits.body_timeout)"))
    })?
}

/// Declaring a large body and sending none holds little. Once it is under way all its room is
/// claimed, so that in a crowd some uploads are refused early and the others end.
async fn collect(mut body: Body, service: &Service) -> Result<HeldBytes, Problem> {
    let max = service.settings.limits.body_bytes;
    let within_limit = |size: u64| {
        let size = usize::try_from(size).ok().filter(|&size| size <= max);
        size.ok_or_else(|| Problem::too_large(&service.settings.limits))
    };
    let declared = within_limit(body.size_hint().lower())?;
    let mut held =
        HeldBytes { lease: service.memory.empty_lease(Use::InFlight), bytes: Vec::new() };
    make_room(&mut held, declared.min(FIRST_BYTES))?;
    while let Some(frame) = body.frame().await {
        let frame = frame.map_err(|error| broken(&error))?;
        let Some(data) = frame.data_ref() else { continue };
        let size = within_limit((held.bytes.len() + data.len()) as u64)?;
        if size > held.bytes.capacity() {
            let room = if size <= declared { declared } else { size.next_power_of_two().min(max) };
            make_room(&mut held, room)?;
        }
        held.bytes.extend_from_slice(data);
    }
    Ok(held)
}

fn make_room(held: &mut HeldBytes, room: usize) -> Result<(), Problem> {
    held.lease.grow(room).map_err(|_| Problem::no_room())?;
    held.bytes.reserve_exact(room - held.bytes.len());
    Ok(())
}

/// Either its chunks are malformed, or its client has gone.
fn broken(error: &axum::Error) -> Problem {
    let causes = std::iter::successors(error.source(), |&cause| cause.source());
    let mut kinds = causes.filter_map(|cause| cause.downcast_ref().map(io::Error::kind));
    let is_malformed =
        kinds.any(|kind| matches!(kind, io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData));
    let code = if is_malformed { Code::InvalidJson } else { Code::CutShort };
    code.because(format!("the body broke off: {error}"))
}
