//! The budget for request bodies and unsent answers, shared by all clients.

use std::sync::atomic::Ordering::Relaxed;

use prometheus_client::metrics::gauge::Gauge;

use crate::config::Limits;
use crate::telemetry::Metrics;

pub struct BytesInFlight {
    used: Gauge,
    max: usize,
}

/// A share of the budget, given back when dropped.
pub struct Lease {
    used: Gauge,
    bytes: i64,
}

/// Bytes that count against the budget for as long as they live.
pub struct HeldBytes {
    pub bytes: Vec<u8>,
    pub lease: Lease,
}

impl AsRef<[u8]> for HeldBytes {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl BytesInFlight {
    /// Anything larger leaves an eighth of the budget free, so that small requests still get in.
    pub const SMALL: usize = 64 << 10;

    pub fn new(limits: &Limits, metrics: &Metrics) -> Self {
        Self { used: metrics.bytes_in_flight.clone(), max: limits.bytes_in_flight }
    }

    pub fn lease(&self, bytes: usize) -> Option<Lease> {
        let mut lease = Lease { used: self.used.clone(), bytes: 0 };
        self.grow(&mut lease, bytes).then_some(lease)
    }

    /// A large answer counts until the client has read it.
    pub fn hold(&self, bytes: Vec<u8>) -> Option<HeldBytes> {
        let counted = if bytes.len() > Self::SMALL { bytes.len() } else { 0 };
        Some(HeldBytes { lease: self.lease(counted)?, bytes })
    }

    /// Raises `lease` to `total` bytes, if there is room.
    pub fn grow(&self, lease: &mut Lease, total: usize) -> bool {
        let for_large = (self.max - self.max / 8).max(total.min(self.max));
        let ceiling = if total > Self::SMALL { for_large } else { self.max };
        let [total, ceiling] = [total, ceiling].map(|bytes| bytes.try_into().unwrap_or(i64::MAX));
        let more = total - lease.bytes;
        let take = |used: i64| used.checked_add(more).filter(|&used| used <= ceiling);
        let has_room = self.used.inner().fetch_update(Relaxed, Relaxed, take).is_ok();
        if has_room {
            lease.bytes = total;
        }
        has_room
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.used.dec_by(self.bytes);
    }
}
