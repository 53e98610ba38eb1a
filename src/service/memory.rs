//! The one budget for the memory that requests hold: `limits.bytes_in_flight`, plus
//! [`BYTES_A_SEARCH_THREAD`] for each search thread. It is claimed before it is allocated.
//!
//! - A claim must leave as much free as it takes, up to a sixteenth of the budget, so that smaller
//!   requests still get in. Otherwise it is refused.
//! - Once half of the budget is held, only the largest search may grow past a few MiB, and the others
//!   wait for it to end. Or they would all get half way, and then be refused.
//! - The limits alone bound a request, so one that is alone is never refused.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use prometheus_client::metrics::gauge::Gauge;

use super::allocator;
use crate::config::Limits;
use crate::telemetry::Metrics;

const BYTES_A_SEARCH_THREAD: usize = 128 << 20;
/// A search that needs no more than this never waits for another.
const SMALL_SEARCH: usize = 4 << 20;
/// When use has fallen by this much, the allocator is told to let go of it.
const WORTH_RELEASING: usize = 32 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    /// Bodies and unsent answers, which `limits.bytes_in_flight` also bounds.
    InFlight,
    /// What a search needs: its fields, its tables and the answer that it is building.
    Work,
}

/// Why a claim failed.
#[derive(Debug, PartialEq, Eq)]
pub enum Shortage {
    NoRoom,
    /// There will be room when a larger search has ended.
    LargerGoesFirst,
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
    held: usize,
    in_flight: usize,
    /// What each search holds.
    searches: Vec<usize>,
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
    pub fn new(limits: &Limits, metrics: &Metrics) -> Self {
        let for_searches = limits.search_threads() * BYTES_A_SEARCH_THREAD;
        Self {
            ledger: Mutex::default(),
            total: limits.bytes_in_flight.saturating_add(for_searches),
            max_in_flight: limits.bytes_in_flight,
            idle: limits.body_bytes + BYTES_A_SEARCH_THREAD / 16,
            in_flight: metrics.bytes_in_flight.clone(),
        }
    }

    pub fn empty_lease(self: &Arc<Self>, kind: Use) -> Lease {
        Lease { memory: Arc::clone(self), kind, bytes: 0 }
    }

    fn lock(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn record(&self, ledger: &mut Ledger, lease: &mut Lease, bytes: usize) {
        let before = std::mem::replace(&mut lease.bytes, bytes);
        ledger.held = ledger.held - before + bytes;
        ledger.peak = ledger.peak.max(ledger.held);
        match lease.kind {
            Use::InFlight => {
                ledger.in_flight = ledger.in_flight - before + bytes;
                self.in_flight.set(ledger.in_flight.try_into().unwrap_or(i64::MAX));
            }
            Use::Work => {
                if let Some(own) = ledger.searches.iter().position(|&held| held == before) {
                    ledger.searches.swap_remove(own);
                }
                if bytes > 0 {
                    ledger.searches.push(bytes);
                }
            }
        }
    }
}

impl Lease {
    /// Raises it to `bytes` in all.
    pub fn grow(&mut self, bytes: usize) -> Result<(), Shortage> {
        if bytes <= self.bytes {
            return Ok(());
        }
        let memory = Arc::clone(&self.memory);
        let ledger = &mut *memory.lock();
        let others = ledger.held - self.bytes;
        let room = room_for(bytes, memory.total, others);
        let fits = match self.kind {
            Use::Work => {
                let has_larger = ledger.searches.iter().any(|&held| held > self.bytes);
                if has_larger && bytes > SMALL_SEARCH && others + bytes > memory.total / 2 {
                    return Err(Shortage::LargerGoesFirst);
                }
                bytes <= room || others <= memory.idle
            }
            Use::InFlight => {
                let others_in_flight = ledger.in_flight - self.bytes;
                let room_in_flight = room_for(bytes, memory.max_in_flight, others_in_flight);
                bytes <= room && (others_in_flight == 0 || bytes <= room_in_flight)
            }
        };
        if !fits {
            return Err(Shortage::NoRoom);
        }
        memory.record(ledger, self, bytes.min(room));
        Ok(())
    }
}

/// How much of `size` a claim of `bytes` may have, when `others` hold this much of it.
fn room_for(bytes: usize, size: usize, others: usize) -> usize {
    let left_free = bytes.min(size / 16);
    (size - left_free).saturating_sub(others)
}

impl Drop for Lease {
    fn drop(&mut self) {
        if self.bytes == 0 {
            return;
        }
        let memory = Arc::clone(&self.memory);
        let ledger = &mut *memory.lock();
        memory.record(ledger, self, 0);
        if ledger.peak - ledger.held > WORTH_RELEASING {
            ledger.peak = ledger.held;
            // It blocks, and this may be an async thread. Without a thread, it can wait until next time.
            drop(std::thread::Builder::new().spawn(allocator::release_freed));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIB: usize = 1 << 20;

    fn with_two_threads() -> impl Fn(Use, usize) -> Option<Lease> {
        let limits = Limits { running_searches: 2, ..Limits::default() };
        let memory = Arc::new(Memory::new(&limits, &Metrics::default()));
        move |kind, bytes| {
            let mut lease = memory.empty_lease(kind);
            lease.grow(bytes).ok()?;
            Some(lease)
        }
    }

    #[test]
    fn every_use_draws_on_one_total_and_smaller_requests_keep_a_share() {
        let lease = with_two_threads();
        let uploads = lease(Use::InFlight, 200 * MIB).unwrap();
        assert!(lease(Use::InFlight, 41 * MIB).is_none());
        let mut work = lease(Use::Work, 280 * MIB).unwrap();
        assert!(work.grow(281 * MIB).is_err() && lease(Use::InFlight, 17 * MIB).is_none());
        assert!(lease(Use::InFlight, 1000).is_some() && lease(Use::Work, 4 * MIB).is_some());
        assert_eq!(work.memory.in_flight.get(), 200 << 20);
        drop(uploads);
        assert!(work.grow(480 * MIB).is_ok());
        assert_eq!(work.memory.in_flight.get(), 0);
    }

    #[test]
    fn searches_grow_side_by_side_up_to_half_of_the_budget_and_then_the_largest_goes_first() {
        let lease = with_two_threads();
        let mut larger = lease(Use::Work, 60 * MIB).unwrap();
        let mut smaller = lease(Use::Work, 40 * MIB).unwrap();
        assert_eq!(smaller.grow(50 * MIB), Ok(()));
        let _bodies = lease(Use::InFlight, 145 * MIB).unwrap();
        assert_eq!(smaller.grow(55 * MIB), Err(Shortage::LargerGoesFirst));
        assert_eq!(larger.grow(280 * MIB), Ok(()));
        drop(larger);
        assert_eq!(smaller.grow(300 * MIB), Ok(()));
    }

    #[test]
    fn an_idle_server_refuses_no_search_and_still_takes_small_requests() {
        let lease = with_two_threads();
        assert!(lease(Use::InFlight, 256 * MIB).is_some());
        let _body = lease(Use::InFlight, 16 * MIB).unwrap();
        let _work = lease(Use::Work, 900 * MIB).unwrap();
        assert!(lease(Use::Work, 20 * MIB).is_none() && lease(Use::InFlight, 1000).is_some());
    }
}
