//! The order in which searches run, with work that only spins.

use std::sync::Mutex;

use tokio::task::JoinHandle;

use super::*;
use crate::service::turns::THREADS_A_CORE;

type Running<T> = JoinHandle<Result<T, Stop>>;

const MILLISECOND: Duration = Duration::from_millis(1);

struct Rig {
    executor: Arc<Executor>,
    metrics: Metrics,
}

impl Rig {
    /// With one core.
    fn with(limits: &Limits) -> Self {
        let limits = Limits { running_searches: 1, ..limits.clone() };
        let metrics = Metrics::default();
        let memory = Arc::new(Memory::new(&limits, &metrics));
        Self { executor: Arc::new(Executor::new(&limits, memory, &metrics).unwrap()), metrics }
    }

    fn patient() -> Self {
        let hour = Duration::from_secs(3600);
        Self::with(&Limits { search_timeout: hour, queue_timeout: hour, ..Limits::default() })
    }

    fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Running<T> {
        let executor = Arc::clone(&self.executor);
        tokio::spawn(async move { executor.run(work).await })
    }

    async fn start_endless(&self, count: usize) -> Vec<Running<Result<(), Stop>>> {
        let endless = (0..count).map(|_| self.start(|budget| spin(budget, usize::MAX))).collect();
        self.until_queued(count - 1).await;
        endless
    }

    async fn until_queued(&self, count: usize) {
        let wait = async {
            while self.metrics.searches_queued.get() != i64::try_from(count).unwrap() {
                tokio::time::sleep(MILLISECOND).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(60), wait).await.unwrap();
    }
}

/// Holds its core for about this many milliseconds, and reports after each.
fn spin(budget: &Budget, milliseconds: usize) -> Result<(), Stop> {
    for _ in 0..milliseconds {
        std::thread::sleep(MILLISECOND);
        budget.spend(1 << 20)?;
    }
    Ok(())
}

#[tokio::test]
async fn one_client_in_sequence_needs_no_queue() {
    let rig = Rig::with(&Limits { queued_searches: 0, ..Limits::default() });
    for number in 0..5000 {
        assert_eq!(rig.executor.run(move |_| number).await, Ok(number));
    }
}

#[tokio::test]
async fn pauses_are_not_search_time() {
    let search_timeout = Duration::from_millis(500);
    let rig = Rig::with(&Limits { search_timeout, ..Limits::default() });
    let began = Instant::now();
    for endless in rig.start_endless(2).await {
        assert_eq!(endless.await.unwrap(), Ok(Err(Stop::OutOfTime)));
    }
    assert!(began.elapsed() > 2 * search_timeout);
}

#[tokio::test]
async fn a_short_search_passes_endless_ones_and_none_is_refused_while_threads_last() {
    let rig = Rig::patient();
    let endless = rig.start_endless(THREADS_A_CORE - 1).await;
    assert_eq!(rig.start(|budget| spin(budget, 20)).await.unwrap(), Ok(Ok(())));
    assert!(!endless.iter().any(JoinHandle::is_finished));
}

#[tokio::test]
async fn a_long_search_gives_up_its_thread_to_one_that_cant_start() {
    let rig = Rig::patient();
    let mut endless = rig.start_endless(THREADS_A_CORE).await;
    assert_eq!(rig.start(|budget| spin(budget, 20)).await.unwrap(), Ok(Ok(())));
    endless.retain(JoinHandle::is_finished);
    assert_eq!(endless.len(), 1);
    assert_eq!(endless.remove(0).await.unwrap(), Ok(Err(Stop::Overloaded)));
}

#[tokio::test]
async fn a_crowd_of_equal_searches_ends_one_by_one() {
    const CROWD: usize = 8;
    const LENGTH: usize = 40;
    let rig = Rig::patient();
    let work_done = Arc::new(Mutex::new(0));
    let search = || {
        let work_done = Arc::clone(&work_done);
        rig.start(move |budget| {
            for _ in 0..LENGTH {
                spin(budget, 1).unwrap();
                *work_done.lock().unwrap() += 1;
            }
            *work_done.lock().unwrap()
        })
    };
    let mut done_at_each_end = Vec::new();
    for search in [(); CROWD].map(|()| search()) {
        done_at_each_end.push(search.await.unwrap().unwrap());
    }
    // With equal shares, nearly all the work would be done before the first ended.
    assert!(*done_at_each_end.iter().min().unwrap() < CROWD * LENGTH / 2, "{done_at_each_end:?}");
}

#[tokio::test]
async fn searches_start_oldest_first_until_the_oldest_has_waited_a_second() {
    for (wait, expected) in [(Duration::ZERO, [1, 2, 3]), (1100 * MILLISECOND, [3, 2, 1])] {
        let rig = Rig::patient();
        let (release, released) = std::sync::mpsc::channel::<()>();
        let _holder = rig.start(move |_| released.recv());
        let order = Arc::new(Mutex::new(Vec::new()));
        let searches = [1, 2, 3].map(|number| {
            let order = Arc::clone(&order);
            rig.start(move |_| order.lock().unwrap().push(number))
        });
        rig.until_queued(3).await;
        tokio::time::sleep(wait).await;
        drop(release);
        for search in searches {
            search.await.unwrap().unwrap();
        }
        assert_eq!(*order.lock().unwrap(), expected);
    }
}

#[tokio::test]
async fn searches_too_large_to_run_together_take_turns_and_others_pass_them() {
    let rig = Rig::patient();
    let turn = Arc::new(Mutex::new(()));
    let large = || {
        let turn = Arc::clone(&turn);
        rig.start(move |budget| {
            budget.reserve(300 << 20)?;
            let _alone = turn.try_lock().unwrap();
            spin(budget, 15)
        })
    };
    for search in [large(), large(), large()] {
        assert_eq!(search.await.unwrap(), Ok(Ok(())));
    }

    let endless =
        rig.start(|budget| budget.reserve(60 << 20).and_then(|()| spin(budget, usize::MAX)));
    assert_eq!(rig.start(|budget| budget.reserve(30 << 20)).await.unwrap(), Ok(Ok(())));
    endless.abort();

    let mut uploads = rig.executor.memory.empty_lease(Use::InFlight);
    uploads.grow(200 << 20).unwrap();
    assert_eq!(large().await.unwrap(), Ok(Err(Stop::NoMemory)));
}

#[tokio::test]
async fn a_panic_costs_only_its_own_job() {
    let rig = Rig::patient();
    let broken = rig.start(|_| panic!("on purpose"));
    let next = rig.start(|_| 7);
    assert!(broken.await.is_err_and(|error| error.is_panic()));
    assert_eq!(next.await.unwrap(), Ok(7));
}
