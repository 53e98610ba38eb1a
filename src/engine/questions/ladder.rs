//! One shortest ladder, and the reasons for there being none.

use super::suggestions::suggestions;
use crate::engine::budget::Stop;
use crate::engine::search::{Search, ShortestLadders};
use crate::engine::words::{Id, WordList, letter_count};

/// Why two words have no ladder.
#[derive(Debug, PartialEq, Eq)]
pub enum NoLadder {
    LengthMismatch,
    EndNotListed { suggestions: WordList },
    NotConnected,
}

/// The shortest ladder with the fewest uncommon words, and of those the first in word order.
pub fn ladder(
    search: &mut Search,
    begin: &str,
    end: &str,
) -> Result<Result<WordList, NoLadder>, Stop> {
    Ok(match shortest(search, begin, end)? {
        Ok(ladders) => Ok(search.spell_ladder(begin, &search.best(&ladders), end)?),
        Err(why) => Err(why),
    })
}

/// Every shortest ladder between two typed words.
pub fn shortest(
    search: &mut Search,
    begin: &str,
    end: &str,
) -> Result<Result<ShortestLadders, NoLadder>, Stop> {
    let end = match goal(search, begin, end)? {
        Ok(end) => end,
        Err(why) => return Ok(Err(why)),
    };
    let source = search.source(begin)?;
    Ok(search.connect(&source, end)?.ok_or(NoLadder::NotConnected))
}

/// The id of `end`, unless it is plain without a search that no ladder gets there.
pub fn goal(search: &mut Search, begin: &str, end: &str) -> Result<Result<Id, NoLadder>, Stop> {
    let (begin, end) = (search.key(begin), search.key(end));
    if !search.graph.moves().change_length() && letter_count(&begin) != letter_count(&end) {
        return Ok(Err(NoLadder::LengthMismatch));
    }
    Ok(match search.graph.find(&end, search.budget)? {
        Some(end) => Ok(end),
        None => Err(NoLadder::EndNotListed { suggestions: suggestions(search, &end)? }),
    })
}
