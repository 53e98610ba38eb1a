//! One shortest ladder, and the reasons for there being none.

use super::suggestions::suggestions;
use crate::engine::budget::Stop;
use crate::engine::search::{Search, ShortestLadders};
use crate::engine::words::{Id, WordList, letter_count};

/// Why two words have no ladder.
#[derive(Debug, PartialEq, Eq)]
pub enum NoLadder {
    /// With suggestions if the end is not listed either.
    LengthMismatch {
        suggestions: Option<WordList>,
    },
    EndNotListed {
        suggestions: WordList,
    },
    NotConnected,
    ViaNotListed {
        suggestions: WordList,
    },
    /// None has the length or the word that was asked for.
    NoSuchLadder,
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
    let origin = search.origin(begin)?;
    Ok(search.connect(&origin, end)?.ok_or(NoLadder::NotConnected))
}

/// The id of `end`, unless it is plain without a search that no ladder gets there.
pub fn goal(search: &mut Search, begin: &str, end: &str) -> Result<Result<Id, NoLadder>, Stop> {
    let (begin, end) = (search.key(begin), search.key(end));
    let letters = letter_count(&begin);
    let listed = match search.graph.find(&end, search.budget)? {
        Some(end) => Ok(end),
        None => Err(suggestions(search, &end, Some(letters))?),
    };
    if !search.graph.moves().change_length() && letters != letter_count(&end) {
        return Ok(Err(NoLadder::LengthMismatch { suggestions: listed.err() }));
    }
    Ok(listed.map_err(|suggestions| NoLadder::EndNotListed { suggestions }))
}
