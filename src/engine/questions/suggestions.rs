//! The listed words that an unlisted one may be a typing slip for.

use crate::engine::budget::{Reused, Stop};
use crate::engine::search::Search;
use crate::engine::words::{Id, Move, Tier, Vocabulary, WordList, letter_count, letters};

const MAX_SUGGESTIONS: usize = 5;
/// Each row of a QWERTY keyboard starts about half a key right of the one above.
const KEYBOARD: [&str; 3] = ["q w e r t y u i o p", " a s d f g h j k l", "  z x c v b n m"];

/// A few words with one wrong, extra or missing letter, or with two neighbouring letters swapped.
///
/// Those that a ladder from a word of `begin_letters` could reach come first, and then the common
/// ones. If there are too many, the likelier slips are kept.
pub fn suggestions(
    search: &mut Search,
    key: &str,
    begin_letters: Option<usize>,
) -> Result<WordList, Stop> {
    let slips = [Move::Change, Move::AddRemove].into_iter().collect();
    let swapped = swaps(search, key)?;
    let mut near = search.graph.near(key, slips, search.budget)?;
    near.extend(&swapped);
    search.budget.reserve_peak(Reused::Subgraph, 40 * near.len())?;
    search.budget.spend(64 * near.len())?;
    let Search { filter, graph, .. } = search;
    near.retain(|&word| filter.vocabulary == Vocabulary::All || filter.tier(word) != Tier::Hidden);

    let needed = if graph.moves().change_length() { None } else { begin_letters };
    let is_out_of_reach =
        |word| needed.is_some_and(|letters| letters != letter_count(graph.key(word)));
    near.sort_by_cached_key(|&word| {
        let listed = graph.key(word);
        let is_swap = swapped.contains(&word);
        (
            is_out_of_reach(word),
            !is_swap,
            !filter.is_common(word),
            !is_next_key(key, listed),
            listed,
        )
    });
    near.truncate(MAX_SUGGESTIONS);
    near.sort_by_key(|&word| (is_out_of_reach(word), !filter.is_common(word), graph.key(word)));
    Ok(near.into_iter().map(|word| graph.spelling(word)).collect())
}

fn swaps(search: &mut Search, key: &str) -> Result<Vec<Id>, Stop> {
    let mut letters = letters(key);
    let mut found = Vec::new();
    for second in 1..letters.len() {
        letters.swap(second - 1, second);
        found.extend(search.graph.find(&letters.concat(), search.budget)?);
        letters.swap(second - 1, second);
    }
    Ok(found)
}

/// Whether two words differ by one letter, and the keys of the two touch.
fn is_next_key(typed: &str, listed: &str) -> bool {
    let place = |letter| {
        KEYBOARD.iter().zip(0_usize..).find_map(|(keys, row)| Some((row, keys.find(letter)?)))
    };
    if typed.len() != listed.len() {
        return false;
    }
    let slip = typed.chars().zip(listed.chars()).find(|(a, b)| a != b);
    let places = slip.and_then(|(a, b)| place(a).zip(place(b)));
    places
        .is_some_and(|(a, b)| a.0.abs_diff(b.0) <= 1 && a.0.abs_diff(b.0) + a.1.abs_diff(b.1) <= 2)
}
