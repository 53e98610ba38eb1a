//! One word's place in a list.

use crate::engine::budget::Stop;
use crate::engine::search::Search;
use crate::engine::words::{Tier, WordList};

/// A word's tier if it is listed, and its allowed neighbours in word order.
pub fn look_up(search: &mut Search, typed: &str) -> Result<(Option<Tier>, WordList), Stop> {
    let origin = search.origin(typed)?;
    let mut neighbours = search.neighbours(&origin)?;
    neighbours.retain(|&word| search.filter.allows(word));
    neighbours.sort_unstable_by(|&a, &b| search.graph.order(a, b));
    Ok((origin.id().map(|word| search.filter.tier(word)), search.spell(&neighbours)?))
}
