//! The ladder that players are likeliest to know, even if it is longer.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::ladder::{NoLadder, shortest};
use crate::engine::budget::Stop;
use crate::engine::search::{Origin, Search, ShortestLadders, Subgraph};
use crate::engine::words::{Id, Vocabulary, WordList};

/// The uncommon words and then the steps from a word to the end, that word included.
type Cost = (u32, u32);

/// The ladder with the fewest uncommon words between its ends, then the fewest steps, and then the
/// first in word order.
pub fn friendliest(
    search: &mut Search,
    begin: &str,
    end: &str,
) -> Result<Result<WordList, NoLadder>, Stop> {
    let ladders = match shortest(search, begin, end)? {
        Ok(ladders) => ladders,
        Err(why) => return Ok(Err(why)),
    };
    let mut rest = search.best(&ladders);
    let goal = ladders.ids[ShortestLadders::END];
    let uncommon =
        rest.iter().filter(|&&word| word != goal && !search.filter.is_common(word)).count();
    if uncommon > 0 {
        let origin = search.origin(begin)?;
        match search.with_vocabulary(Vocabulary::Common, |common| common.connect(&origin, goal))? {
            Some(ladders) => rest = search.best(&ladders),
            None if uncommon > 1 => rest = cheapest(search, &origin, goal)?,
            None => {}
        }
    }
    Ok(Ok(search.spell_ladder(begin, &rest, end)?))
}

/// Dijkstra's search out of the end, which must be joined to `begin`. A step's cost depends only on
/// the word that it lands on, so the first cost that a word gets is its least.
fn cheapest(search: &mut Search, begin: &Origin, end: Id) -> Result<Vec<Id>, Stop> {
    let first_words: HashSet<_> = search.neighbours(begin)?.into_iter().collect();
    let mut words = Subgraph::new(search, &Origin::Listed(end));
    let mut costs: Vec<Cost> = vec![(0, 0)];
    let mut queue = BinaryHeap::from([Reverse((costs[0], Subgraph::ROOT))]);
    while let Some(Reverse(((uncommon, steps), node))) = queue.pop()
        && !first_words.contains(&words.ids[node])
    {
        words.expand(search, node)?;
        for new in costs.len()..words.len() {
            let is_word = !words.is_clique(new);
            let is_common = search.filter.is_common(words.ids[new]);
            costs.push((uncommon + u32::from(is_word && !is_common), steps + u32::from(is_word)));
            queue.push(Reverse((costs[new], new)));
        }
    }

    let mut rest = Vec::new();
    let mut here = begin.clone();
    while here.id() != Some(end) {
        let neighbours = search.neighbours(&here)?.into_iter();
        let rated = neighbours.filter_map(|word| {
            Some((costs[words.find(search, word)?], search.graph.key(word), word))
        });
        let (.., next) = rated.min().expect("a word with a cost has a cheaper neighbour");
        rest.push(next);
        here = Origin::Listed(next);
    }
    Ok(rest)
}
