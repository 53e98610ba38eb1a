//! A semaphore for threads, in whose queue a job that has no thread yet can wait too.

use std::collections::VecDeque;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use prometheus_client::metrics::gauge::Gauge;

/// How often a waiting thread asks whether its client is still there.
const POLL: Duration = Duration::from_millis(100);

/// Work that starts when it has a permit. It ends with [`Permit::pass_on`].
pub struct Job(pub Box<dyn FnOnce(Permit) -> Option<Job> + Send>);

pub struct Permits {
    state: Mutex<State>,
    /// How many jobs may wait.
    max_jobs: usize,
    held: Gauge,
    waiting: Gauge,
}

/// Dropping it hands it to the next in the queue.
pub struct Permit(Option<Arc<Permits>>);

struct State {
    free: usize,
    queue: VecDeque<Waiter>,
    /// Since when the newest go first, and for how long.
    newest_first: Option<(Instant, Duration)>,
}

enum Waiter {
    Job(Job),
    Thread(ThreadId, SyncSender<Permit>),
}

impl Permits {
    pub fn new(free: usize, max_jobs: usize, held: Gauge, waiting: Gauge) -> Arc<Self> {
        let state = Mutex::new(State { free, queue: VecDeque::new(), newest_first: None });
        Arc::new(Self { state, max_jobs, held, waiting })
    }

    pub fn queue_length(&self) -> usize {
        self.lock().queue.len()
    }

    pub fn serve_newest_for(&self, time: Duration) {
        self.lock().newest_first = Some((Instant::now(), time));
    }

    pub fn try_acquire(self: &Arc<Self>) -> Option<Permit> {
        self.take(&mut self.lock()).then(|| Permit(Some(Arc::clone(self))))
    }

    /// Runs `job` on the blocking pool when its turn comes, unless too many are waiting.
    pub fn submit(self: &Arc<Self>, job: Job) -> bool {
        let mut state = self.lock();
        let jobs = || state.queue.iter().filter(|waiter| matches!(waiter, Waiter::Job(_))).count();
        let is_full = state.queue.len() >= self.max_jobs && jobs() >= self.max_jobs;
        if self.take(&mut state) {
            drop(state);
            self.start(job);
        } else if is_full {
            return false;
        } else {
            state.queue.push_back(Waiter::Job(job));
            self.waiting.inc();
        }
        true
    }

    /// Blocks until its turn comes, or until `patience` has no time left.
    pub fn acquire(self: &Arc<Self>, patience: impl Fn() -> Option<Duration>) -> Option<Permit> {
        let ((sender, turn), own) = (sync_channel(1), thread::current().id());
        let mut state = self.lock();
        if self.take(&mut state) {
            return Some(Permit(Some(Arc::clone(self))));
        }
        state.queue.push_back(Waiter::Thread(own, sender));
        self.waiting.inc();
        drop(state);
        while let Some(left) = patience() {
            if let Ok(permit) = turn.recv_timeout(left.min(POLL)) {
                return Some(permit);
            }
        }
        let queue = &mut self.lock().queue;
        let is_own = |waiter: &Waiter| matches!(waiter, Waiter::Thread(id, _) if *id == own);
        queue.remove(queue.iter().position(is_own)?);
        self.waiting.dec();
        None
    }

    fn take(&self, state: &mut State) -> bool {
        state.free.checked_sub(1).map(|free| (state.free, _) = (free, self.held.inc())).is_some()
    }

    /// A thread goes on from job to job, since waking another costs more than most searches.
    fn start(self: &Arc<Self>, first: Job) {
        let permits = Arc::clone(self);
        tokio::task::spawn_blocking(move || {
            super::scheduler::mark_as_batch_work();
            let mut next = Some(first);
            while let Some(Job(job)) = next {
                next = job(Permit(Some(Arc::clone(&permits))));
            }
        });
    }

    /// Gives a permit to the next waiter. If that is a job, the caller must run it.
    fn hand_over(self: &Arc<Self>) -> Option<Job> {
        let mut state = self.lock();
        let State { queue, newest_first, .. } = &mut *state;
        let is_newest_first = newest_first.is_some_and(|(since, time)| since.elapsed() < time);
        let Some(waiter) = (if is_newest_first { queue.pop_back() } else { queue.pop_front() })
        else {
            state.free += 1;
            self.held.dec();
            return None;
        };
        drop(state);
        self.waiting.dec();
        match waiter {
            Waiter::Job(job) => return Some(job),
            // If it has just given up, the permit is dropped, and so goes to the next.
            Waiter::Thread(_, turn) => drop(turn.send(Permit(Some(Arc::clone(self))))),
        }
        None
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Permit {
    /// Like dropping it, but a job that is next is returned, for this thread to run.
    pub fn pass_on(mut self) -> Option<Job> {
        self.0.take()?.hand_over()
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        if let Some(permits) = self.0.take()
            && let Some(job) = permits.hand_over()
        {
            permits.start(job);
        }
    }
}
