//! Who does the work of building an index.

use rayon::prelude::*;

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
        let items: Vec<T> = items.into_iter().collect();
        match self {
            Self::AllCores => {
                let items = items.into_par_iter().with_max_len(1);
                items.map(|item| task(item, &Budget::unlimited())).collect()
            }
            Self::ThisThread(budget) => items.into_iter().map(|item| task(item, budget)).collect(),
        }
    }
}
