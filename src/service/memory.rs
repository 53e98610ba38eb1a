//! The one budget for all the memory that requests hold.
//!
//! Its size is `limits.bytes_in_flight`, plus [`BYTES_A_SEARCH_THREAD`] for each search thread.
//! Every [`Use`] draws on it, before allocating, and some have a ceiling of their own too.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use prometheus_client::metrics::gauge::Gauge;

use super::allocator;
use crate::config::Limits;
use crate::telemetry::Metrics;

const BYTES_A_SEARCH_THREAD: usize = 128 << 20;
/// When use has fallen by this much, the allocator is told to let go of it.
const WORTH_RELEASING: usize = 32 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    /// Bodies and large unsent answers, which `limits.bytes_in_flight` bounds.
    InFlight,
    /// The enlarged buffers of connections, and small unsent answers. At most a quarter of all.
    Buffers,
    /// What a running search needs: its fields, its tables and the answer that it is building.
    Work,
}

pub struct Memory {
    ledger: Mutex<Ledger>,
    total: usize,
    max_in_flight: usize,
    /// A server that holds no more than this for others counts as idle.
    idle: usize,
    in_flight: Gauge,
}

#[derive(Default)]
struct Ledger {
    by_use: [usize; 3],
    /// The most that was held since freed memory was last released.
    peak: usize,
}

/// A share of the budget, given back when dropped.
pub struct Lease {
    memory: Arc<Memory>,
    kind: Use,
    bytes: usize,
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

impl Memory {
    /// Anything larger leaves part of the budget free, so that small requests still get in.
    pub const SMALL: usize = 64 << 10;

    pub fn new(limits: &Limits, metrics: &Metrics) -> Self {
        Self {
            ledger: Mutex::default(),
            total: limits
                .bytes_in_flight
                .saturating_add(limits.search_threads() * BYTES_A_SEARCH_THREAD),
            max_in_flight: limits.bytes_in_flight,
            idle: limits.body_bytes + BYTES_A_SEARCH_THREAD / 16,
            in_flight: metrics.bytes_in_flight.clone(),
        }
    }

    pub fn empty_lease(self: &Arc<Self>, kind: Use) -> Lease {
        Lease { memory: Arc::clone(self), kind, bytes: 0 }
    }

    pub fn lease(self: &Arc<Self>, kind: Use, bytes: usize) -> Option<Lease> {
        let mut lease = self.empty_lease(kind);
        lease.grow(bytes).then_some(lease)
    }

    /// Counts an answer until the client has read it. A large one was claimed as [`Use::Work`],
    /// which is about to be given back, so only its own ceiling can refuse it.
    pub fn hold_answer(self: &Arc<Self>, bytes: Vec<u8>) -> Option<HeldBytes> {
        let is_large = bytes.len() > Self::SMALL;
        let mut lease = self.empty_lease(if is_large { Use::InFlight } else { Use::Buffers });
        lease.grow_within(bytes.len(), is_large).then_some(HeldBytes { bytes, lease })
    }

    /// Whether a running search holds memory, which it will soon give back.
    pub fn is_any_at_work(&self) -> bool {
        self.lock().by_use[Use::Work as usize] > 0
    }

    fn lock(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn record(&self, ledger: &mut Ledger, lease: &mut Lease, bytes: usize) {
        ledger.by_use[lease.kind as usize] += bytes;
        ledger.by_use[lease.kind as usize] -= std::mem::replace(&mut lease.bytes, bytes);
        ledger.peak = ledger.peak.max(ledger.by_use.iter().sum());
        self.in_flight.set(ledger.by_use[Use::InFlight as usize].try_into().unwrap_or(i64::MAX));
    }
}

impl Lease {
    /// Raises it to `bytes` in all, if there is room.
    pub fn grow(&mut self, bytes: usize) -> bool {
        self.grow_within(bytes, false)
    }

    fn grow_within(&mut self, bytes: usize, is_counted_already: bool) -> bool {
        if bytes <= self.bytes {
            return true;
        }
        let memory = Arc::clone(&self.memory);
        let ledger = &mut *memory.lock();
        let (is_small, max) = (bytes <= Memory::SMALL, memory.max_in_flight);
        let own_ceiling = match self.kind {
            Use::InFlight if is_small => max,
            Use::InFlight => (max - max / 8).max(bytes.min(max)),
            Use::Buffers if is_small => memory.total / 4,
            Use::Buffers => memory.total / 5,
            Use::Work => usize::MAX,
        };
        // A search that needs only a few megabytes is a small request too.
        let is_small = is_small || self.kind == Use::Work && bytes <= 256 * Memory::SMALL;
        let ceiling = if is_small { memory.total } else { memory.total - memory.total / 16 };
        let others = ledger.by_use.iter().sum::<usize>() - self.bytes;
        let room = ceiling.saturating_sub(others);
        // The limits alone bound a request, so an idle server refuses none.
        let is_alone = self.kind == Use::Work && others <= memory.idle;
        let fits = (ledger.by_use[self.kind as usize] - self.bytes).saturating_add(bytes)
            <= own_ceiling
            && (bytes <= room || is_alone || is_counted_already);
        if fits {
            memory.record(ledger, self, if is_alone { bytes.min(room) } else { bytes });
        }
        fits
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        if self.bytes == 0 {
            return;
        }
        let memory = Arc::clone(&self.memory);
        let mut ledger = memory.lock();
        memory.record(&mut ledger, self, 0);
        let held = ledger.by_use.iter().sum::<usize>();
        if ledger.peak - held > WORTH_RELEASING {
            ledger.peak = held;
            drop(ledger);
            allocator::release_freed();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIB: usize = 1 << 20;

    fn with_two_threads() -> Arc<Memory> {
        let limits = Limits { running_searches: 2, ..Limits::default() };
        Arc::new(Memory::new(&limits, &Metrics::default()))
    }

    #[test]
    fn every_use_draws_on_one_total_and_small_requests_keep_a_share() {
        let memory = with_two_threads();
        let uploads = memory.lease(Use::InFlight, 200 * MIB).unwrap();
        assert!(memory.lease(Use::InFlight, 25 * MIB).is_none());
        assert!(memory.lease(Use::Buffers, 103 * MIB).is_none());
        let _buffers = memory.lease(Use::Buffers, 100 * MIB).unwrap();
        let mut work = memory.lease(Use::Work, 180 * MIB).unwrap();
        assert!(!work.grow(181 * MIB) && memory.lease(Use::InFlight, MIB).is_none());
        assert!(
            memory.lease(Use::InFlight, 1000).is_some()
                && memory.lease(Use::Work, 9 * MIB).is_some()
        );
        assert_eq!(memory.in_flight.get(), 200 << 20);
        drop(uploads);
        assert!(work.grow(380 * MIB));
        assert_eq!(memory.in_flight.get(), 0);
    }

    #[test]
    fn an_idle_server_refuses_no_search_and_still_takes_small_requests() {
        let memory = with_two_threads();
        let _body = memory.lease(Use::InFlight, 16 * MIB).unwrap();
        let _work = memory.lease(Use::Work, 900 * MIB).unwrap();
        assert!(
            memory.lease(Use::Work, 20 * MIB).is_none()
                && memory.lease(Use::InFlight, 1000).is_some()
        );
        assert!(memory.hold_answer(vec![0; 40 * MIB]).is_some());
    }
}
