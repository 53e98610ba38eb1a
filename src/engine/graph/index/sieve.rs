//! Rules out most hashes before a large table is touched.

use crate::engine::words::Id;

const BITS_A_KEY: usize = 12;

/// A Bloom filter: it has every key that was put in, and about one in seventy others. The three bits
/// of a key lie in one block, so a lookup reads memory once.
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
            let (block, bits) = sieve.place(key);
            sieve.0[block] |= bits;
        }
        sieve
    }

    /// The rows whose key may be another row's too, with their keys.
    pub fn repeats(keys: &[u64]) -> (Vec<Id>, Vec<u64>) {
        let [mut once, mut twice] = [(); 2].map(|()| Self::with_capacity(keys.len()));
        for &key in keys {
            let (block, bits) = once.place(key);
            twice.0[block] |= bits * u64::from(once.0[block] & bits == bits);
            once.0[block] |= bits;
        }
        (0..)
            .zip(keys)
            .filter(|&(_, &key)| twice.may_have(key))
            .map(|(row, &key)| (row, key))
            .unzip()
    }

    #[inline]
    pub fn may_have(&self, key: u64) -> bool {
        let (block, bits) = self.place(key);
        self.0[block] & bits == bits
    }

    #[inline]
    fn place(&self, key: u64) -> (usize, u64) {
        // Keys are linear in their letters, so they are stirred first.
        let random = (key ^ (key >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let block = ((random >> 32) * self.0.len() as u64) >> 32;
        (
            block as usize,
            1 << (random >> 14 & 63) | 1 << (random >> 20 & 63) | 1 << (random >> 26 & 63),
        )
    }
}
