//! Who does the work of building an index.

use std::sync::LazyLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::engine::budget::{Budget, Stop};

#[derive(Clone, Copy)]
pub enum Workers<'a> {
    /// For a dictionary that is being loaded. The work never stops.
    AllCores,
    /// For a request's own list, which gets one thread and a deadline like any search.
    ThisThread(&'a Budget<'a>),
}

impl Workers<'_> {
    /// Does `task` for each of `items`, and gives the results in order.
    pub(super) fn map<T: Send, R: Send>(
        self,
        items: impl IntoIterator<Item = T>,
        task: impl Fn(T, &Budget) -> Result<R, Stop> + Sync,
    ) -> Result<Vec<R>, Stop> {
        match self {
            Self::AllCores => {
                on_all_cores(items, |item| task(item, &Budget::unlimited())).into_iter().collect()
            }
            Self::ThisThread(budget) => items.into_iter().map(|item| task(item, budget)).collect(),
        }
    }
}

/// Does `task` for each of `items` side by side, and gives the results in order. If the threads
/// can't start, where rayon's own pool would panic, this thread does it all.
pub fn on_all_cores<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    task: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    static POOL: LazyLock<Option<ThreadPool>> =
        LazyLock::new(|| ThreadPoolBuilder::new().build().ok());
    let items: Vec<T> = items.into_iter().collect();
    match &*POOL {
        Some(pool) => pool.install(|| items.into_par_iter().with_max_len(1).map(&task).collect()),
        None => items.into_iter().map(task).collect(),
    }
}
