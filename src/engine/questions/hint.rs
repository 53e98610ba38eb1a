//! Rates every move from a word, with one search out of the end.

use super::ladder::{NoLadder, goal};
use crate::engine::budget::Stop;
use crate::engine::search::{Meeting, Origin, Search, Side};
use crate::engine::words::{Id, Tier};

pub struct Hint {
    /// The steps of the shortest ladder from here.
    pub steps: Result<usize, NoLadder>,
    /// Each word that may be played. If `steps` is 1 or more, the first is the next of that ladder.
    pub options: Vec<RatedMove>,
}

/// A word one move away.
pub struct RatedMove {
    pub word: String,
    /// The steps from there to the end, or none for a dead end.
    pub steps: Option<u32>,
    pub tier: Tier,
}

pub fn hint(search: &mut Search, begin: &str, typed_end: &str) -> Result<Hint, Stop> {
    let goal = goal(search, begin, typed_end)?;
    let end = goal.as_ref().ok().copied();
    let origin = search.origin(begin)?;
    let mut words = search.neighbours(&origin)?;
    words.retain(|&word| search.filter.allows(word) || Some(word) == end);

    search.budget.reserve(128 * words.len())?;
    let mut options = match end {
        Some(end) => distances(search, end, &words)?,
        None => words.iter().map(|&word| (word, None)).collect(),
    };
    let nearest = options.iter().filter_map(|&(_, steps)| steps).min();
    let (steps, next) = match (goal, nearest) {
        (Err(why), _) => (Err(why), None),
        (Ok(end), _) if origin.id() == Some(end) => (Ok(0), None),
        (Ok(_), None) => (Err(NoLadder::NotConnected), None),
        (Ok(end), Some(from_end)) => {
            // The nearest options are where a search from the player's word would meet this one.
            let best = options.iter().filter(|&&(_, steps)| steps == nearest);
            search.scratch.met = best.map(|&(word, _)| word).collect();
            let ladders = search.trace(Meeting { from_begin: 1, from_end }, end)?;
            (Ok(ladders.steps), search.best(&ladders).first().copied())
        }
    };

    let graph = &search.graph;
    options.sort_unstable_by_key(|&(word, steps)| {
        (Some(word) != next, steps.is_none(), steps, graph.key(word))
    });
    let options = options.into_iter().map(|(word, steps)| {
        let shown = if Some(word) == end { graph.echo(typed_end) } else { graph.spelling(word) };
        search.budget.add_to_answer(1, shown.len())?;
        Ok(RatedMove { word: shown.into_owned(), steps, tier: search.filter.tier(word) })
    });
    Ok(Hint { steps, options: options.collect::<Result<_, _>>()? })
}

/// Searches from `end` until it has reached all of `words`, or everything.
fn distances(search: &mut Search, end: Id, words: &[Id]) -> Result<Vec<(Id, Option<u32>)>, Stop> {
    search.start(Side::End, &Origin::Listed(end));
    'searching: for &word in words {
        while search.scratch.marks.depth(word).is_none() {
            if search.next_layer(Side::End)?.is_empty() {
                break 'searching;
            }
        }
    }
    Ok(words.iter().map(|&word| (word, search.scratch.marks.depth(word))).collect())
}
