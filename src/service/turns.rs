//! Which search runs when.
//!
//! A search runs only while it holds one of `limits.running_searches` *cores*. From its start to its
//! end it also holds one of a few threads, on which it pauses. Until one is free it waits holding
//! nothing.
//!
//! Time is cut into turns of 2 ms, of two kinds that alternate:
//!
//! - In the one, cores go to the searches that have had the *least* time, new ones first. So a short
//!   search passes any number of long ones.
//! - In the other, they go to those that have had the *most*. So a crowd of equal searches ends one
//!   by one, and not all late together.
//!
//! Unless a new search is ready to start, cores change hands only every fifth turn, since one stands
//! idle while the kernel wakes a thread.
//!
//! Two rules are for an overload:
//!
//! - Searches start oldest first. But while the oldest has waited over a second, the newest goes
//!   first, since its client is the likeliest to be there for the answer.
//! - If a search can't start for want of a thread, and even the paused one with the least time has
//!   had a quarter of a second, that one is refused and gives up its thread.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use prometheus_client::metrics::gauge::Gauge;

use super::threads::{Thread, Threads};
use crate::config::Limits;
use crate::engine::budget::Stop;
use crate::telemetry::Metrics;

pub const THREADS_A_CORE: usize = 12;
const TURN: Duration = Duration::from_millis(2);
/// It is odd, so that the two kinds still alternate.
const TURNS_A_QUIET_CHANGE: u128 = 5;
const LONGEST_FAIR_WAIT: Duration = Duration::from_secs(1);
const LONG_SEARCH: Duration = Duration::from_millis(250);
/// How often a paused search asks whether it is still wanted.
const POLL: Duration = Duration::from_millis(100);

/// A search that has not started. Dropping it refuses it.
pub trait Job: Send {
    fn arrived(&self) -> Instant;

    fn is_abandoned(&self) -> bool;

    /// It must not panic.
    fn run(self: Box<Self>, seat: Seat);
}

pub struct Turns {
    state: Mutex<State>,
    began: Instant,
    max_waiting: usize,
    queue_timeout: Duration,
    running: Gauge,
    queued: Gauge,
}

struct State {
    free_cores: usize,
    threads: Threads,
    /// Oldest first.
    waiting: VecDeque<Box<dyn Job>>,
    paused: Vec<Paused>,
}

struct Paused {
    thread: ThreadId,
    /// Its time on a core so far.
    had: Duration,
    /// With a core comes whether it may go on, or must use the core only to stop.
    wake: SyncSender<Result<(), Stop>>,
}

/// The thread of a search that has started and, unless it is paused, its core. Dropping it gives
/// both back.
pub struct Seat {
    turns: Arc<Turns>,
    thread: Option<Thread>,
    /// When it got the core that it holds.
    on_core_since: Option<Instant>,
    had: Duration,
}

impl Turns {
    pub fn new(limits: &Limits, metrics: &Metrics) -> io::Result<Arc<Self>> {
        let cores = limits.search_threads();
        let state = State {
            free_cores: cores,
            threads: Threads::new(THREADS_A_CORE * cores)?,
            waiting: VecDeque::new(),
            paused: Vec::new(),
        };
        Ok(Arc::new(Self {
            state: Mutex::new(state),
            began: Instant::now(),
            max_waiting: limits.queued_searches,
            queue_timeout: limits.queue_timeout,
            running: metrics.searches_running.clone(),
            queued: metrics.searches_queued.clone(),
        }))
    }

    pub fn submit(self: &Arc<Self>, job: Box<dyn Job>) {
        let state = &mut *self.lock();
        state.waiting.push_back(job);
        self.share_out_cores(state);
        if state.waiting.len() > self.max_waiting {
            state.waiting.pop_back();
            self.queued.dec();
        }
    }

    /// Gives each free core to the search whose turn it is.
    fn share_out_cores(self: &Arc<Self>, state: &mut State) {
        let now = Instant::now();
        let is_lost =
            |job: &dyn Job| job.is_abandoned() || now - job.arrived() > self.queue_timeout;
        while state.waiting.front().is_some_and(|job| is_lost(&**job)) {
            state.waiting.pop_front();
        }
        let favours_most = !self.turn_at(now).is_multiple_of(2);
        while state.free_cores > 0 {
            let is_given = if favours_most {
                state.resume_most() || self.start_next(state, now)
            } else {
                self.start_next(state, now) || state.resume_least()
            };
            if !is_given {
                break;
            }
            state.free_cores -= 1;
            self.running.inc();
        }
        let queued = state.waiting.len() + state.paused.len();
        self.queued.set(queued.try_into().unwrap_or(i64::MAX));
    }

    /// False if no search is waiting, or there is no thread for it.
    fn start_next(self: &Arc<Self>, state: &mut State, now: Instant) -> bool {
        let Some(oldest) = state.waiting.front() else { return false };
        let Some(thread) = state.threads.take() else { return false };
        let is_overloaded = now - oldest.arrived() > LONGEST_FAIR_WAIT;
        let job = if is_overloaded { state.waiting.pop_back() } else { state.waiting.pop_front() };
        let job = job.expect("one is waiting");
        let turns = Arc::clone(self);
        thread.run(move |thread| {
            let on_core_since = Some(Instant::now());
            job.run(Seat { turns, thread: Some(thread), on_core_since, had: Duration::ZERO });
        });
        true
    }

    fn turn_at(&self, moment: Instant) -> u128 {
        (moment - self.began).as_micros() / TURN.as_micros()
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn is_one_ready_to_start(&self) -> bool {
        !self.waiting.is_empty() && self.threads.has_free()
    }

    fn resume_most(&mut self) -> bool {
        let most = (0..self.paused.len()).max_by_key(|&at| self.paused[at].had);
        let Some(most) = most else { return false };
        self.paused.swap_remove(most).resume(Ok(()));
        true
    }

    /// This comes after trying to start a search, so any that is waiting lacks a thread.
    fn resume_least(&mut self) -> bool {
        let least = (0..self.paused.len()).min_by_key(|&at| self.paused[at].had);
        let Some(least) = least else { return false };
        let search = self.paused.swap_remove(least);
        let must_give_way = !self.waiting.is_empty() && search.had > LONG_SEARCH;
        search.resume(if must_give_way { Err(Stop::Overloaded) } else { Ok(()) });
        true
    }
}

impl Paused {
    fn resume(self, verdict: Result<(), Stop>) {
        self.wake.send(verdict).expect("a search listens for as long as it is among the paused");
    }
}

impl Seat {
    /// Its time on a core so far.
    pub fn had(&self) -> Duration {
        self.had + self.on_core_since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    /// Whether it is time for its core to change hands.
    pub fn is_turn_over(&self) -> bool {
        let Some(since) = self.on_core_since else { return true };
        let first = self.turns.turn_at(since);
        let now = self.turns.turn_at(Instant::now());
        if first / TURNS_A_QUIET_CHANGE < now / TURNS_A_QUIET_CHANGE {
            return true;
        }
        first < now && self.turns.lock().is_one_ready_to_start()
    }

    /// Leaves its core to others for a while.
    pub fn rest(&mut self, time: Duration) {
        let turns = Arc::clone(&self.turns);
        self.leave_core(&mut turns.lock());
        thread::sleep(time);
    }

    /// Gives up its core, and waits until it has one again. Meanwhile `is_wanted` may end the wait.
    pub fn take_turn(&mut self, is_wanted: impl Fn() -> bool) -> Result<(), Stop> {
        let turns = Arc::clone(&self.turns);
        let own = thread::current().id();
        let (wake, woken) = sync_channel(1);
        {
            let state = &mut *turns.lock();
            state.paused.push(Paused { thread: own, had: self.had(), wake });
            self.leave_core(state);
        }
        loop {
            if let Ok(verdict) = woken.recv_timeout(POLL) {
                self.on_core_since = Some(Instant::now());
                return verdict;
            }
            if !is_wanted() {
                let paused = &mut turns.lock().paused;
                // If it is not there, it has just been given a core.
                if let Some(position) = paused.iter().position(|search| search.thread == own) {
                    paused.swap_remove(position);
                    return Err(Stop::Overloaded);
                }
            }
        }
    }

    fn leave_core(&mut self, state: &mut State) {
        if let Some(since) = self.on_core_since.take() {
            self.had += since.elapsed();
            state.free_cores += 1;
            self.turns.running.dec();
        }
        self.turns.share_out_cores(state);
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let turns = Arc::clone(&self.turns);
        let state = &mut *turns.lock();
        if let Some(thread) = self.thread.take() {
            state.threads.give_back(thread);
        }
        self.leave_core(state);
    }
}
