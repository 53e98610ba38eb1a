//! The order in which searches run, with work that only spins.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use tokio::task::JoinHandle;

use super::*;

struct Rig {
    executor: Arc<Executor>,
    metrics: Metrics,
}

impl Rig {
    /// With one core.
    fn with(limits: &Limits) -> Self {
        let (limits, metrics) =
            (Limits { running_searches: 1, ..limits.clone() }, Metrics::default());
        let memory = Arc::new(Memory::new(&limits, &metrics));
        Self { executor: Arc::new(Executor::new(&limits, memory, &metrics)), metrics }
    }

    fn patient() -> Self {
        let hour = Duration::from_secs(3600);
        Self::with(&Limits { search_timeout: hour, queue_timeout: hour, ..Limits::default() })
    }

    fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> JoinHandle<Result<T, Stop>> {
        let executor = Arc::clone(&self.executor);
        tokio::spawn(async move { executor.run(work).await })
    }

    /// Endless searches in all the places.
    async fn fill_places(&self) -> Vec<JoinHandle<Result<Result<(), Stop>, Stop>>> {
        let endless = (0..PLACES_A_CORE).map(|_| self.start(|budget| spin(budget, Duration::MAX)));
        let endless = endless.collect();
        until(|| self.executor.places.try_acquire().is_none()).await;
        endless
    }
}

fn spin(budget: &Budget, time: Duration) -> Result<(), Stop> {
    let began = ThreadTime::now();
    while began.elapsed() < time {
        budget.spend(1 << 20)?;
    }
    Ok(())
}

async fn until(holds: impl Fn() -> bool) {
    let wait = async {
        while !holds() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), wait).await.unwrap();
}

#[tokio::test]
async fn one_client_in_sequence_needs_no_queue() {
    let rig = Rig::with(&Limits { queued_searches: 0, ..Limits::default() });
    for number in 0..5000 {
        assert_eq!(rig.executor.run(move |_| number).await, Ok(number));
    }
}

#[tokio::test]
async fn a_long_search_ends_beside_an_endless_one_and_pauses_are_not_search_time() {
    let search_timeout = Duration::from_secs(3);
    let rig = Rig::with(&Limits { search_timeout, ..Limits::default() });
    let endless = rig.start(|budget| spin(budget, Duration::MAX));
    let began = Instant::now();
    // This one holds the core without reporting, so the other is paused past its deadline.
    let sleeper = rig.start(move |budget| {
        std::thread::sleep(search_timeout / 2);
        spin(budget, 3 * FIRST_TURN)
    });
    assert_eq!(sleeper.await.unwrap(), Ok(Ok(())));
    assert_eq!(endless.await.unwrap(), Ok(Err(Stop::OutOfTime)));
    assert!(began.elapsed() > search_timeout + search_timeout / 3);
}

#[tokio::test]
async fn a_first_turn_counts_work_and_not_a_busy_host() {
    let rig = Rig::patient();
    let _endless = rig.fill_places().await;
    let held_up = rig.start(|budget| {
        budget.spend(1 << 20)?;
        std::thread::sleep(5 * FIRST_TURN);
        budget.spend(1 << 20)
    });
    assert_eq!(held_up.await.unwrap(), Ok(Ok(())));
}

#[tokio::test]
async fn the_oldest_gets_a_place_until_someone_gives_up_and_then_the_newest() {
    for (has_loss, expected) in [(false, [0, 1, 2]), (true, [2, 1, 0])] {
        let (rig, ended) = (Rig::patient(), Arc::new(AtomicUsize::new(0)));
        let places = &rig.executor.places;
        let mut held: Vec<_> = std::iter::from_fn(|| places.try_acquire()).collect();
        let waiting = |count| until(move || places.queue_length() == count);
        if has_loss {
            let leaver = rig.start(|budget| spin(budget, Duration::MAX));
            waiting(1).await;
            tokio::time::sleep(2 * FIRST_TURN).await;
            leaver.abort();
            waiting(0).await;
        }
        let mut searches = Vec::new();
        for count in 1..=3 {
            let ended = Arc::clone(&ended);
            let work = move |budget: &Budget| {
                spin(budget, 2 * FIRST_TURN).map(|()| ended.fetch_add(1, Relaxed))
            };
            searches.push(rig.start(work));
            waiting(count).await;
        }
        held.pop();
        for (search, rank) in searches.into_iter().zip(expected) {
            assert_eq!(search.await.unwrap(), Ok(Ok(rank)));
        }
        let Metrics { searches_running, searches_queued, .. } = &rig.metrics;
        until(|| searches_running.get() == 0 && searches_queued.get() == 0).await;
    }
}

#[tokio::test]
async fn searches_too_large_to_run_together_take_turns() {
    let (rig, turn) = (Rig::patient(), Arc::new(Mutex::new(())));
    let large = || {
        let turn = Arc::clone(&turn);
        rig.start(move |budget| {
            budget.reserve(300 << 20)?;
            let _alone = turn.try_lock().unwrap();
            spin(budget, 3 * FIRST_TURN)
        })
    };
    for search in [large(), large(), large()] {
        assert_eq!(search.await.unwrap(), Ok(Ok(())));
    }
    let mut uploads = rig.executor.memory.empty_lease(Use::InFlight);
    uploads.grow(200 << 20).unwrap();
    assert_eq!(large().await.unwrap(), Ok(Err(Stop::NoMemory)));
}

#[tokio::test]
async fn a_panic_costs_only_its_own_job() {
    let rig = Rig::patient();
    let (broken, next) = (rig.start(|_| panic!("on purpose")), rig.start(|_| 7));
    assert!(broken.await.is_err_and(|error| error.is_panic()));
    assert_eq!(next.await.unwrap(), Ok(7));
}
