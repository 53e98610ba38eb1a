//! Request bodies and answers, held within the budget for bytes in flight.

use axum::body::{Body, Bytes, HttpBody};
use http_body_util::BodyExt;

use super::problem::{Code, Problem};
use crate::service::{BytesInFlight, Lease, Service};

/// Bytes that count against the budget for as long as they live.
pub struct Held {
    bytes: Vec<u8>,
    lease: Lease,
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

fn no_room() -> Problem {
    Problem::overloaded("too many bytes are in flight")
}

pub async fn read(body: Body, service: &Service) -> Result<Held, Problem> {
    let timeout = service.settings.limits.body_timeout;
    tokio::time::timeout(timeout, collect(body, service)).await.map_err(|_| {
        Code::RequestTimeout
            .because(format!("the body took over {timeout:?} (limits.body_timeout)"))
    })?
}

/// Claims room as the bytes come, so that declaring a large body and sending none holds little.
async fn collect(mut body: Body, service: &Service) -> Result<Held, Problem> {
    let most = service.settings.limits.body_bytes;
    let within_limit = |size: u64| {
        usize::try_from(size).ok().filter(|&size| size <= most).ok_or_else(|| {
            Code::BodyTooLarge.because(format!(
                "the body is over {most} bytes (limits.body_bytes); load a large list as a dictionary"
            ))
        })
    };
    let declared = within_limit(body.size_hint().lower())?;
    let budget = &service.bytes_in_flight;
    // Refuses at once what has no chance.
    drop(budget.lease(declared).ok_or_else(no_room)?);
    let first = declared.min(BytesInFlight::SMALL);
    let mut held =
        Held { lease: budget.lease(first).ok_or_else(no_room)?, bytes: Vec::with_capacity(first) };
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
                size.next_power_of_two().min(most)
            };
            if !budget.grow(&mut held.lease, room) {
                return Err(no_room());
            }
            held.bytes.reserve_exact(room - held.bytes.len());
        }
        held.bytes.extend_from_slice(data);
    }
    Ok(held)
}

/// A large answer counts until the client has read it.
pub fn answer(bytes: Vec<u8>, service: &Service) -> Result<Bytes, Problem> {
    if bytes.len() <= BytesInFlight::SMALL {
        return Ok(bytes.into());
    }
    let lease = service.bytes_in_flight.lease(bytes.len()).ok_or_else(no_room)?;
    Ok(Bytes::from_owner(Held { bytes, lease }))
}
