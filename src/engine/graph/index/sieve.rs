//! Rules out most hashes before a large table is touched.

use crate::engine::graph::bucket_table::slot;
use crate::engine::words::Id;

const BITS_A_KEY: usize = 12;

/// A Bloom filter with one hash: it has every key that was put in, and about one in twelve others.
///
/// A table of half a million words misses the cache on each lookup, and most lookups find nothing.
/// This is a tenth of its size, and stays in the cache.
pub struct Sieve(Vec<u64>);

impl Sieve {
    fn with_capacity(keys: usize) -> Self {
        Self(vec![0; keys * BITS_A_KEY / 64 + 1])
    }

    pub fn of(keys: impl ExactSizeIterator<Item = u64>) -> Self {
        let mut sieve = Self::with_capacity(keys.len());
        for key in keys {
            let bit = sieve.bit(key);
            sieve.0[bit / 64] |= 1 << (bit % 64);
        }
        sieve
    }

    /// The rows whose key may be another row's too, with their keys.
    pub fn repeats(keys: &[u64]) -> (Vec<Id>, Vec<u64>) {
        let mut once = Self::with_capacity(keys.len());
        let mut twice = Self::with_capacity(keys.len());
        for &key in keys {
            let bit = once.bit(key);
            twice.0[bit / 64] |= once.0[bit / 64] & 1 << (bit % 64);
            once.0[bit / 64] |= 1 << (bit % 64);
        }
        (0..)
            .zip(keys)
            .filter(|&(_, &key)| twice.may_have(key))
            .map(|(row, &key)| (row, key))
            .unzip()
    }

    #[inline]
    pub fn may_have(&self, key: u64) -> bool {
        let bit = self.bit(key);
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    /// The key is turned, so that keys which share a bit here don't share a slot in the table too.
    #[inline]
    fn bit(&self, key: u64) -> usize {
        slot(key.rotate_left(17), 64 * self.0.len())
    }
}
