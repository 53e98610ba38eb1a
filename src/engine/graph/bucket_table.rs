//! A hash table that brings the words of a bucket together, such as all that fit `_ot`.

use crate::engine::words::{Id, id};

/// A chained hash table of the rows `0..n`. It stores no keys, so adding a row is two writes and no
/// comparison, and whoever reads a chain checks each row in it.
///
/// If rows 0 (`hot`), 1 (`dot`) and 3 (`lot`) hash to slot 5 as `_ot`, the chain is 3, 1, 0:
///
/// ```text
/// heads[5] = 3     earlier = [NONE, 0, NONE, 1]
/// ```
pub struct BucketTable {
    /// For each slot, its latest row.
    heads: Vec<Id>,
    /// For each row, the one before it in its slot.
    earlier: Vec<Id>,
}

const NONE: Id = Id::MAX;

impl BucketTable {
    /// For a table that is read before each push. While it fits in the cache it is roomy, so that
    /// the processor can count on finding a slot empty.
    pub fn with_capacity(rows: usize) -> Self {
        let slots = (2 * rows).max((8 * rows).min(1 << 16)) + 1;
        Self { heads: vec![NONE; slots], earlier: Vec::with_capacity(rows) }
    }

    pub fn of(keys: impl ExactSizeIterator<Item = u64>) -> Self {
        let slots = keys.len() + keys.len() / 2 + 1;
        let mut heads = vec![NONE; slots];
        let link = |(key, row)| std::mem::replace(&mut heads[slot(key, slots)], row);
        let earlier = keys.zip(0..NONE).map(link).collect();
        Self { heads, earlier }
    }

    #[inline]
    pub fn push(&mut self, key: u64) {
        let slot = slot(key, self.heads.len());
        self.earlier.push(self.heads[slot]);
        self.heads[slot] = id(self.earlier.len() - 1);
    }

    /// Every row with this key, latest first, among a few others.
    #[inline]
    pub fn candidates(&self, key: u64) -> impl Iterator<Item = Id> {
        self.chain(self.heads[slot(key, self.heads.len())])
    }

    #[inline]
    fn chain(&self, mut row: Id) -> impl Iterator<Item = Id> {
        std::iter::from_fn(move || {
            let earlier = *self.earlier.get(row as usize)?;
            Some(std::mem::replace(&mut row, earlier))
        })
    }

    /// Calls `found` with each set of two or more rows that are all `alike`.
    pub fn for_each_bucket(&self, alike: impl Fn(Id, Id) -> bool, mut found: impl FnMut(&[Id])) {
        let mut taken = vec![false; self.earlier.len()];
        let mut bucket = Vec::new();
        for (row, &earlier) in self.earlier.iter().enumerate().rev() {
            if earlier == NONE || taken[row] {
                continue;
            }
            bucket.clear();
            bucket.push(id(row));
            for other in self.chain(earlier).filter(|&other| alike(id(row), other)) {
                taken[other as usize] = true;
                bucket.push(other);
            }
            if bucket.len() > 1 {
                found(&bucket);
            }
        }
    }
}

/// Keys are linear in their letters, so they are stirred before being scaled to the table.
#[inline]
pub fn slot(key: u64, slots: usize) -> usize {
    let stirred = (key ^ (key >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (((stirred >> 32) * slots as u64) >> 32) as usize
}
