//! The listed words that an unlisted one may be a typing slip for.

use crate::engine::budget::Stop;
use crate::engine::search::Search;
use crate::engine::words::{Id, Move, Tier, Vocabulary, WordList};

const MAX_SUGGESTIONS: usize = 5;

/// A few words with one wrong, extra or missing letter, the common ones first.
pub fn suggestions(search: &mut Search, key: &str) -> Result<WordList, Stop> {
    let slips = [Move::Change, Move::AddRemove].into_iter().collect();
    let mut near = search.graph.near(key, slips, search.budget)?;
    let Search { filter, graph, .. } = search;
    near.retain(|&word| filter.vocabulary == Vocabulary::All || filter.tier(word) != Tier::Hidden);
    let rank = |&word: &Id| (!filter.is_common(word), graph.key(word));
    if near.len() > MAX_SUGGESTIONS {
        near.select_nth_unstable_by_key(MAX_SUGGESTIONS, rank);
        near.truncate(MAX_SUGGESTIONS);
    }
    near.sort_unstable_by_key(rank);
    Ok(near.into_iter().map(|word| graph.spelling(word)).collect())
}
