//! What is loaded, a word's neighbours, and statistics.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::context::{Context, moves};
use super::error::Error;
use super::ladder::Ladder;
use super::values::{MoveName, whole};
use crate::dictionary::{LoadedDictionary, Report};
use crate::engine::questions;
use crate::engine::search::Search;
use crate::engine::words::{Move, Tier, Vocabulary, WordList};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct WordRequest {
    /// The moves allowed; if absent, `change`. More kinds may be added.
    #[param(min_items = 1, max_items = 100)]
    pub moves: Option<Vec<MoveName>>,
    /// Which words to cover; if absent, `standard`: all but the hidden ones.
    pub vocabulary: Option<Vocabulary>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct StatsRequest {
    /// Covers only the words with this many letters, within `limits.word_letters`.
    #[param(minimum = 1)]
    #[serde(default, deserialize_with = "whole")]
    pub letters: Option<usize>,
    /// The moves allowed; if absent, `change`. More kinds may be added.
    #[param(min_items = 1, max_items = 100)]
    pub moves: Option<Vec<MoveName>>,
    /// Which words to cover; if absent, `standard`: all but the hidden ones.
    pub vocabulary: Option<Vocabulary>,
}

/// The loaded dictionaries.
#[derive(Serialize, ToSchema)]
pub struct Dictionaries {
    /// The one used by a request that names none; null if there is no such.
    #[schema(required)]
    pub default: Option<String>,
    pub dictionaries: Vec<Summary>,
}

/// A dictionary in brief.
#[derive(Serialize, ToSchema)]
pub struct Summary {
    pub name: String,
    /// The words of all three tiers.
    pub words: usize,
    /// A SHA-256 of the words, tiers, folding rules, ends, related ends and spellings, whatever the file's order, format and name.
    pub fingerprint: String,
}

/// A dictionary in full.
#[derive(Serialize, ToSchema)]
pub struct Description {
    #[serde(flatten)]
    pub summary: Summary,
    pub tiers: Tiers,
    /// How many words are ends: base forms that could stand as a headline. Null if it has none.
    #[schema(required)]
    pub ends: Option<usize>,
    /// How many words have a clue; null if none has.
    #[schema(required)]
    pub clues: Option<usize>,
    /// How many pairs of related ends it has; null if it has none.
    #[schema(required)]
    pub related: Option<usize>,
    /// How many words have each number of letters.
    #[schema(value_type = BTreeMap<String, usize>)]
    pub words_by_letters: BTreeMap<usize, usize>,
    /// The moves that it can be searched with.
    pub moves: Vec<&'static str>,
    pub report: Report,
}

/// How many words each tier has.
#[derive(Serialize, ToSchema)]
pub struct Tiers {
    pub common: usize,
    pub standard: usize,
    pub hidden: usize,
}

/// A word and its neighbours.
#[derive(Serialize, ToSchema)]
pub struct Word {
    pub word: String,
    pub known: bool,
    /// `common`, `standard` or `hidden`; null if it isn't listed.
    #[schema(required, value_type = Option<String>)]
    pub tier: Option<Tier>,
    /// The words one move away, in word order.
    #[schema(value_type = Vec<String>)]
    pub neighbors: WordList,
    /// Null if it has none.
    #[schema(required)]
    pub clue: Option<String>,
    /// Its graphemes in spoken order; null if it has none.
    #[schema(required)]
    pub sounds: Option<Vec<String>>,
}

/// The graph whose nodes are words and whose edges are moves.
#[derive(Serialize, ToSchema)]
pub struct Stats {
    pub words: usize,
    pub edges: u64,
    /// Lone words included.
    pub components: usize,
    /// The words in the largest component.
    pub largest_component: usize,
    /// The words with no neighbour.
    pub isolated: usize,
    /// How many words have 0, 1, 2... neighbours.
    pub degrees: Vec<usize>,
    pub longest: Ladder,
}

impl From<&LoadedDictionary> for Summary {
    fn from(LoadedDictionary { name, fingerprint, index, .. }: &LoadedDictionary) -> Self {
        Self { name: name.clone(), words: index.words.len(), fingerprint: fingerprint.clone() }
    }
}

pub fn dictionaries(Context { catalog, .. }: Context) -> Dictionaries {
    let dictionaries = catalog.dictionaries().map(Summary::from).collect();
    Dictionaries { default: catalog.default.clone(), dictionaries }
}

pub fn dictionary(context: Context, name: &str) -> Result<Description, Error> {
    let dictionary = context.dictionary(Some(name))?;
    let [common, standard, hidden] = dictionary.tier_counts;
    let lengths = dictionary.index.words.lengths().filter(|(_, words)| !words.is_empty());
    Ok(Description {
        summary: dictionary.into(),
        tiers: Tiers { common, standard, hidden },
        ends: dictionary.index.ends.as_ref().map(|ends| ends.iter().filter(|&&end| end).count()),
        clues: Some(dictionary.clues.count()).filter(|&count| count > 0),
        related: Some(dictionary.index.related.len()).filter(|&count| count > 0),
        words_by_letters: lengths.map(|(letters, words)| (letters, words.len())).collect(),
        moves: dictionary.index.moves().iter().map(Move::name).collect(),
        report: dictionary.report.clone(),
    })
}

pub fn word(
    context: Context,
    name: &str,
    word: &str,
    request: &WordRequest,
) -> Result<Word, Error> {
    let dictionary = context.dictionary(Some(name))?;
    let moves = moves(request.moves.as_deref(), Some(dictionary))?;
    let mut search = Search::indexed(&dictionary.index, moves, context.budget);
    search.filter.vocabulary = request.vocabulary.unwrap_or_default();
    let (tier, neighbors) = questions::look_up(&mut search, context.word("word", word)?)?;
    let clue = dictionary.clue(word).map(String::from);
    let sounds = dictionary.index.find(word).and_then(|word| dictionary.sounds.of(word));
    let sounds = sounds.map(|graphemes| graphemes.map(String::from).collect());
    Ok(Word {
        word: search.graph.echo(word).into(),
        known: tier.is_some(),
        tier,
        neighbors,
        clue,
        sounds,
    })
}

pub fn stats(context: Context, name: &str, request: &StatsRequest) -> Result<Stats, Error> {
    let dictionary = context.dictionary(Some(name))?;
    let moves = moves(request.moves.as_deref(), Some(dictionary))?;
    let scope = (context.letters(request.letters)?, moves, request.vocabulary.unwrap_or_default());
    let stats = dictionary.stats(scope, context.budget)?;
    context.budget.add_to_answer(stats.longest.len(), stats.longest.text().len())?;
    Ok(Stats {
        words: stats.words,
        edges: stats.edges,
        components: stats.components,
        largest_component: stats.largest_component,
        isolated: stats.degrees.first().copied().unwrap_or(0),
        degrees: stats.degrees.clone(),
        longest: Ok(stats.longest.clone()).into(),
    })
}
