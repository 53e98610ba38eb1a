//! The calendars that were asked for lately, since a day is found only after all those before it.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use sha2::{Digest, Sha256};

use crate::engine::puzzles::Calendar;

/// Ten years take 72 KiB, so all of them take at most 18 MiB.
const MAX_CALENDARS: usize = 256;

/// A digest of all that a calendar depends on. It is short however long the request's lists are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CalendarKey([u8; 32]);

impl CalendarKey {
    pub fn of(parameters: &impl Hash) -> Self {
        struct Digester(Sha256);

        impl Hasher for Digester {
            fn write(&mut self, bytes: &[u8]) {
                self.0.update(bytes);
            }

            fn finish(&self) -> u64 {
                unreachable!("`Hash` only writes")
            }
        }

        let mut digester = Digester(Sha256::new());
        parameters.hash(&mut digester);
        Self(digester.0.finalize().into())
    }
}

/// Each calendar, with when it was last used.
type Kept = HashMap<CalendarKey, (Arc<Calendar>, Instant)>;

#[derive(Default)]
pub struct Calendars(Mutex<Kept>);

impl Calendars {
    /// The calendar, if it is known as far as the day before `until`.
    pub fn get(&self, key: CalendarKey, until: usize) -> Option<Arc<Calendar>> {
        let mut kept = self.lock();
        let (calendar, used) = kept.get_mut(&key).filter(|(known, _)| known.reaches(until))?;
        *used = Instant::now();
        Some(Arc::clone(calendar))
    }

    /// Keeps a calendar that was made to reach `until`, in place of the least recently used.
    pub fn keep(&self, key: CalendarKey, calendar: &Arc<Calendar>, until: usize) {
        let mut kept = self.lock();
        // Another request may have gone farther meanwhile.
        if kept.get(&key).is_none_or(|(known, _)| !known.reaches(until)) {
            kept.insert(key, (Arc::clone(calendar), Instant::now()));
        }
        if kept.len() > MAX_CALENDARS
            && let Some((&oldest, _)) = kept.iter().min_by_key(|(_, (_, used))| *used)
        {
            kept.remove(&oldest);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
