//! The shape of a list's graph, with its exact longest shortest ladder.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::engine::budget::{Budget, Stop};
use crate::engine::graph::Index;
use crate::engine::search::{Origin, Search, Side};
use crate::engine::words::{Id, Move, Moves, Vocabulary, WordList, id, letters};

/// The figures of a graph whose nodes are words and whose edges are moves.
#[derive(Default)]
pub struct Stats {
    pub words: usize,
    pub edges: u64,
    pub components: usize,
    pub largest_component: usize,
    /// How many words have 0, 1, 2... neighbours.
    pub degrees: Vec<usize>,
    pub longest: WordList,
}

/// Two words, and the steps between them.
#[derive(Clone, Copy)]
struct Span {
    steps: u32,
    from: Id,
    to: Id,
}

/// A word of a component, with bounds on its eccentricity: how far the farthest word from it is.
struct Bounded {
    word: Id,
    degree: usize,
    at_least: u32,
    at_most: u32,
    measured: bool,
}

/// Covers the words of `vocabulary` that have this many `letters`, or any number.
pub fn stats(
    index: &Index,
    letters: Option<usize>,
    moves: Moves,
    vocabulary: Vocabulary,
    budget: &Budget,
) -> Result<Stats, Stop> {
    let ids = letters.map_or(0..id(index.words.len()), |letters| index.words.with_letters(letters));
    let moves = moves.iter().filter(|&kind| letters.is_none() || !kind.changes_length()).collect();
    let mut search = Search::indexed(index, moves, budget);
    search.filter.vocabulary = vocabulary;

    budget.reserve(40 * ids.len())?;
    let mut stats = Stats::default();
    let mut longest: Option<Span> = None;
    let mut seen = vec![false; ids.len()];
    let mut clique_sizes = HashMap::new();
    for first in ids.clone() {
        if seen[(first - ids.start) as usize] || !search.filter.allows(first) {
            continue;
        }
        let mut words = vec![first];
        farthest(&mut search, first, |layer| words.extend(layer))?;
        let mut component = Vec::with_capacity(words.len());
        for &word in &words {
            seen[(word - ids.start) as usize] = true;
            let degree = degree(&mut search, word, &mut clique_sizes)?;
            stats.degrees.resize(stats.degrees.len().max(degree + 1), 0);
            stats.degrees[degree] += 1;
            stats.edges += degree as u64;
            // Each neighbour but one is off the longest ladder from here.
            let at_most = id(words.len() - degree.max(1));
            component.push(Bounded { word, degree, at_least: 0, at_most, measured: false });
        }
        stats.words += words.len();
        stats.components += 1;
        stats.largest_component = stats.largest_component.max(words.len());
        let longest = longest.get_or_insert(Span { steps: 0, from: first, to: first });
        if component.iter().any(|word| word.at_most > longest.steps) {
            let ceiling = if moves.has(Move::Change) { grid_diameter(index, &words) } else { None };
            raise_to_diameter(&mut search, longest, &mut component, ceiling.unwrap_or(u32::MAX))?;
        }
    }
    stats.edges /= 2;
    if let Some(Span { from, to, .. }) = longest
        && let Some(ladders) = search.connect(&Origin::Listed(from), to)?
    {
        let words = std::iter::once(from).chain(search.best(&ladders));
        stats.longest = words.map(|word| search.graph.spelling(word)).collect();
    }
    Ok(stats)
}

/// If `words` are every combination of their letters, such as all PINs, no ladder needs more than a
/// step a position. Every word of such a grid looks alike, so no other bound gains on it.
fn grid_diameter(index: &Index, words: &[Id]) -> Option<u32> {
    let mut columns = vec![HashSet::new(); letters(index.words.key(words[0])).len()];
    let mut combinations = 0;
    for &word in words {
        let letters = letters(index.words.key(word));
        if letters.len() != columns.len() {
            return None;
        }
        for (column, letter) in columns.iter_mut().zip(letters) {
            column.insert(letter);
        }
        combinations =
            columns.iter().try_fold(1_usize, |all, column| all.checked_mul(column.len()))?;
        if combinations > words.len() {
            return None;
        }
    }
    (combinations == words.len())
        .then(|| id(columns.iter().filter(|column| column.len() > 1).count()))
}

/// Visits each layer around `from`, and returns the first of the farthest words.
fn farthest(search: &mut Search, from: Id, mut visit: impl FnMut(&[Id])) -> Result<Span, Stop> {
    let mut span = Span { steps: 0, from, to: from };
    search.start(Side::Begin, &Origin::Listed(from));
    loop {
        let layer = search.next_layer(Side::Begin)?;
        let Some(&to) = layer.iter().min() else { return Ok(span) };
        span = Span { steps: span.steps + 1, from, to };
        visit(layer);
        // In a large list, reading links in the order that they lie in memory repays a rough sort.
        let layer = &mut search.scratch.frontiers[Side::Begin as usize].words;
        if layer.len() > 1000 {
            layer.sort_unstable_by_key(|word| word >> 12);
        }
    }
}

fn degree(
    search: &mut Search,
    word: Id,
    clique_sizes: &mut HashMap<Id, usize>,
) -> Result<usize, Stop> {
    let links = &mut search.scratch.reached;
    links.clear();
    search.graph.links(&[word], links, search.budget)?;
    let allowed = |words: &[Id]| words.iter().filter(|&&word| search.filter.allows(word)).count();
    let neighbours = links.iter().map(|&link| {
        if link < search.graph.first_clique() {
            allowed(&[link])
        } else {
            *clique_sizes.entry(link).or_insert_with(|| allowed(search.graph.members(link))) - 1
        }
    });
    Ok(neighbours.sum())
}

/// Raises `longest` to the diameter of `component`, if that is greater.
///
/// A search from one word bounds every other word's reach by the triangle inequality. Taking
/// turns between the rim and the centre soon leaves no word that could beat `longest`.
fn raise_to_diameter(
    search: &mut Search,
    longest: &mut Span,
    component: &mut [Bounded],
    ceiling: u32,
) -> Result<(), Stop> {
    for from_centre in [true, false].into_iter().cycle() {
        search.budget.spend(4 * component.len())?;
        if longest.steps >= ceiling || component.iter().all(|word| word.at_most <= longest.steps) {
            break;
        }
        let unmeasured = component.iter_mut().filter(|word| !word.measured);
        let chosen = if from_centre {
            unmeasured.min_by_key(|word| (word.at_least, Reverse(word.degree), word.word))
        } else {
            unmeasured.min_by_key(|word| (Reverse(word.at_most), word.degree, word.word))
        };
        let Some(chosen) = chosen else { break };
        chosen.measured = true;
        let span = farthest(search, chosen.word, |_| {})?;
        if span.steps > longest.steps {
            *longest = span;
        }
        for other in &mut *component {
            let apart = search.scratch.marks.depth(other.word).expect("it is in the component");
            other.at_least = other.at_least.max(apart).max(span.steps - apart);
            other.at_most = other.at_most.min(span.steps + apart);
        }
    }
    Ok(())
}
