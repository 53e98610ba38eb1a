//! Reads a body within its limits of size and time, and the budget for bytes in flight.

use axum::body::{Body, HttpBody};
use http_body_util::BodyExt;

use crate::http::problem::{Code, Problem};
use crate::service::{HeldBytes, Memory, Service, Use};

pub async fn read(body: Body, service: &Service) -> Result<HeldBytes, Problem> {
    let timeout = service.settings.limits.body_timeout;
    tokio::time::timeout(timeout, collect(body, service)).await.map_err(|_| {
        Code::RequestTimeout
            .because(format!("the body took over {timeout:?} (limits.body_timeout)"))
    })?
}

/// Claims room as the bytes come, so that declaring a large body and sending none holds little.
async fn collect(mut body: Body, service: &Service) -> Result<HeldBytes, Problem> {
    let max = service.settings.limits.body_bytes;
    let within_limit = |size: u64| {
        let size = usize::try_from(size).ok().filter(|&size| size <= max);
        size.ok_or_else(|| Problem::too_large(&service.settings.limits))
    };
    let declared = within_limit(body.size_hint().lower())?;
    let lease = |bytes| service.memory.lease(Use::InFlight, bytes).ok_or_else(Problem::no_room);
    let first = declared.min(Memory::SMALL);
    if declared > first {
        drop(lease(declared)?); // Refuses at once what has no chance.
    }
    let mut held = HeldBytes { lease: lease(first)?, bytes: Vec::with_capacity(first) };
    while let Some(frame) = body.frame().await {
        let frame = frame
            .map_err(|error| Code::InvalidJson.because(format!("the body broke off: {error}")))?;
        let Some(data) = frame.data_ref() else { continue };
        let size = within_limit((held.bytes.len() + data.len()) as u64)?;
        if size > held.bytes.capacity() {
            // A declared length will be filled, so it can be approached in fewer copies.
            let room = if size <= declared {
                size.saturating_mul(8).min(declared)
            } else {
                size.next_power_of_two().min(max)
            };
            if !held.lease.grow(room) {
                return Err(Problem::no_room());
            }
            held.bytes.reserve_exact(room - held.bytes.len());
        }
        held.bytes.extend_from_slice(data);
    }
    Ok(held)
}
