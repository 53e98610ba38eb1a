//! Chains that change one sound a step, in the spellings that a class has been taught.

use std::collections::BTreeMap;

use super::context::{Context, not_blank};
use super::error::Error;
use crate::dictionary::{LoadedDictionary, Sounds, same_sound};
use crate::engine::budget::Stop;
use crate::engine::puzzles::{self as engine, Alphabet, ChainRules, GraphemeGraph, MAX_GRAPHEMES};
use crate::engine::search::{PooledScratch, Search};
use crate::engine::words::{Folding, Id, Move, WordList, id, letter_count};
use crate::wording::{listed, quoted};

const MAX_SUGGESTIONS: usize = 5;

/// From a word, as the answer spells it, to its graphemes.
pub type WordSounds = BTreeMap<String, Vec<String>>;

/// The words of a dictionary that are made of a request's graphemes.
pub struct Lesson<'l> {
    alphabet: Alphabet<'l>,
    dictionary: &'l LoadedDictionary,
}

/// A request's graphemes, folded as the dictionary's are.
pub fn graphemes(
    context: Context,
    typed: &WordList,
    dictionary: &LoadedDictionary,
) -> Result<WordList, Error> {
    if !(1..=MAX_GRAPHEMES).contains(&typed.len()) {
        let cause = format!("`graphemes` must have from 1 to {MAX_GRAPHEMES} entries");
        return Err(Error::in_field("graphemes", cause));
    }
    let LoadedDictionary { index, sounds, .. } = dictionary;
    let folding = if sounds.is_empty() { &index.folding } else { &Folding::default() };
    let mut graphemes = WordList::default();
    for grapheme in typed.iter() {
        let key = folding.key(not_blank("graphemes", context.word("graphemes", grapheme)?)?);
        if !sounds.is_empty() && !sounds.graphemes().contains(&*key) {
            return Err(unused(&key, sounds));
        }
        graphemes.push(&key);
    }
    Ok(graphemes)
}

fn unused(grapheme: &str, sounds: &Sounds) -> Error {
    // So `a-e` is nearest to `a_e`, and `c3` to `c`.
    let bare = |text: &str| text.replace(|c: char| !c.is_alphabetic(), "");
    let mut known: Vec<_> = sounds.graphemes().iter().map(String::as_str).collect();
    known.sort_by_cached_key(|other| {
        (strsim::osa_distance(&bare(grapheme), &bare(other)), strsim::osa_distance(grapheme, other))
    });
    let near = listed(known.into_iter().take(MAX_SUGGESTIONS));
    let cause = format!("no word has the grapheme {}; near it are: {near}", quoted(grapheme));
    Error::in_field("graphemes", cause)
}

impl<'l> Lesson<'l> {
    pub fn new(graphemes: &'l WordList, dictionary: &'l LoadedDictionary) -> Self {
        Self { alphabet: Alphabet::new(graphemes), dictionary }
    }

    /// Refuses what no chain of sounds can do.
    pub fn check(&self, search: &Search, rules: &ChainRules) -> Result<(), Error> {
        if search.graph.moves().has(Move::Anagram) {
            return Err(Error::in_field("moves", "`anagram` can't be used with `graphemes`"));
        }
        for (field, word) in [("begin", rules.begin), ("end", rules.end)] {
            let Some(word) = word.filter(|&word| self.respell(word).is_none()) else { continue };
            let spelling = quoted(&self.dictionary.index.spelling(word));
            let cause = match self.dictionary.sounds.text_of(word) {
                Some(sounds) => {
                    format!("{spelling} is {sounds}, and `graphemes` lacks some of those")
                }
                None if self.dictionary.sounds.is_empty() => {
                    format!("{spelling} is not made of `graphemes`")
                }
                None => format!("{spelling} has no sounds in this dictionary"),
            };
            return Err(Error::in_field(field, cause));
        }
        Ok(())
    }

    /// How many graphemes a word has.
    pub fn length(&self, word: Id) -> usize {
        letter_count(&self.respell(word).unwrap_or_default())
    }

    /// The chains of `rules`, whose words are the dictionary's, with graphemes for letters.
    pub fn chains(&self, search: &Search, rules: &ChainRules) -> Result<Vec<Vec<Id>>, Stop> {
        let words = self.words(search, rules)?;
        let GraphemeGraph { index, in_dictionary, from_dictionary } =
            GraphemeGraph::new(search, rules.words, &words)?;
        let own = |word: Id| from_dictionary.get(&word).copied();
        let told_by = |word: Id| {
            (rules.told_by)(in_dictionary[word as usize]).into_iter().filter_map(own).collect()
        };
        let sound_alike = |a: &str, b: &str| {
            let mut pairs = self.alphabet.read(a).zip(self.alphabet.read(b));
            !self.dictionary.sounds.is_empty() && pairs.all(|(a, b)| same_sound(a, b))
        };
        let own_rules = ChainRules {
            words: &index.words,
            letters: rules.letters.clone(),
            begin: rules.begin.and_then(own),
            end: rules.end.and_then(own),
            told_by: &told_by,
            sound_alike: &sound_alike,
            ..*rules
        };
        let mut own_search = Search::indexed(&index, search.graph.moves(), search.budget);
        own_search.scratch = PooledScratch::for_list_of(words.len());
        let mut chains = engine::chains(&mut own_search, &own_rules)?;
        for word in chains.iter_mut().flatten() {
            *word = in_dictionary[*word as usize];
        }
        Ok(chains)
    }

    pub fn sounds(&self, words: impl Iterator<Item = Id>) -> WordSounds {
        let entry = |word| {
            let graphemes = self.alphabet.read(&self.respell(word)?).map(String::from).collect();
            Some((self.dictionary.index.spelling(word).into(), graphemes))
        };
        words.filter_map(entry).collect()
    }

    /// The fixed ends and the words that a chain may have, respelt.
    fn words(&self, search: &Search, rules: &ChainRules) -> Result<Vec<(Id, String)>, Stop> {
        let sounds = &self.dictionary.sounds;
        let others: Box<dyn Iterator<Item = Id>> = if sounds.is_empty() {
            Box::new(0..id(rules.words.len()))
        } else {
            Box::new(sounds.iter().map(|(word, _)| word))
        };
        let is_allowed =
            |&word: &Id| search.filter.is_common(word) && !search.filter.excludes(word);
        let mut words = Vec::new();
        for word in rules.begin.into_iter().chain(rules.end).chain(others.filter(is_allowed)) {
            search.budget.spend(16 * rules.words.key(word).len())?;
            if let Some(respelt) = self.respell(word) {
                search.budget.reserve(192 + 4 * respelt.len())?;
                words.push((word, respelt));
            }
        }
        Ok(words)
    }

    /// Where the dictionary has sounds, they decide.
    fn respell(&self, word: Id) -> Option<String> {
        let LoadedDictionary { index, sounds, .. } = self.dictionary;
        if sounds.is_empty() {
            self.alphabet.split_and_respell(index.words.key(word))
        } else {
            self.alphabet.respell(sounds.of(word)?)
        }
    }
}
