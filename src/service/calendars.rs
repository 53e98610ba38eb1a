//! The calendars that were asked for lately, since a day is found only after all those before it.
//!
//! One request at a time draws on a calendar, and what it has drawn stays however it ends. The
//! others wait for it without a core or a thread.

use std::collections::HashMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use sha2::{Digest, Sha256};
use tokio::sync::watch;

use crate::engine::puzzles::Calendar;

/// Ten years take about 100 KiB.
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
#[derive(Default)]
pub struct Calendars(Mutex<HashMap<CalendarKey, (SharedCalendar, Instant)>>);

#[derive(Clone, Default)]
pub struct SharedCalendar(watch::Sender<Progress>);

impl fmt::Debug for SharedCalendar {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "a calendar of {} days", self.so_far().len())
    }
}

#[derive(Default)]
struct Progress {
    calendar: Arc<Calendar>,
    is_being_drawn: bool,
}

/// The right to draw on a calendar. Dropping it shares what has been drawn.
pub struct Drawing {
    pub calendar: Calendar,
    shared: SharedCalendar,
}

impl Calendars {
    /// A new one is empty, and may take the place of the one that was used least lately.
    pub fn get(&self, key: CalendarKey) -> SharedCalendar {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (shared, used) =
            all.entry(key).or_insert_with(|| (SharedCalendar::default(), Instant::now()));
        *used = Instant::now();
        let shared = shared.clone();
        if all.len() > MAX_CALENDARS
            && let Some((&oldest, _)) = all.iter().min_by_key(|(_, (_, used))| *used)
        {
            all.remove(&oldest);
        }
        shared
    }
}

impl SharedCalendar {
    pub fn so_far(&self) -> Arc<Calendar> {
        Arc::clone(&self.0.borrow().calendar)
    }

    /// None if another request is drawing on it.
    pub fn start_drawing(&self) -> Option<Drawing> {
        let claim =
            |progress: &mut Progress| !std::mem::replace(&mut progress.is_being_drawn, true);
        let was_free = self.0.send_if_modified(claim);
        was_free.then(|| Drawing { calendar: (*self.so_far()).clone(), shared: self.clone() })
    }

    /// Returns when the request that is drawing on it has stopped.
    pub async fn until_free(&self) {
        drop(self.0.subscribe().wait_for(|progress| !progress.is_being_drawn).await);
    }
}

impl Drop for Drawing {
    fn drop(&mut self) {
        let calendar = Arc::new(std::mem::take(&mut self.calendar));
        self.shared.0.send_replace(Progress { calendar, is_being_drawn: false });
    }
}
