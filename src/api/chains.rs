//! Ladders to be solved from their clues.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::context::{Context, not_blank, within};
use super::error::Error;
use super::ladder::{Reason, WhyNot};
use super::puzzle_fields::{advice, seed_or_random};
use super::search_fields::{Clues, Drawn, ListFields};
use super::sound_chains::{Lesson, WordSounds, graphemes};
use super::values::{InlineWords, MoveName, Span, whole};
use crate::dictionary::LoadedDictionary;
use crate::engine::puzzles::{self as engine, ChainRules, Ranking};
use crate::engine::questions;
use crate::engine::search::Search;
use crate::engine::words::{Id, WordList, letter_count};
use crate::wording::listed;

const MAX_COUNT: usize = 100;
const USUAL_STEPS: usize = 8;
const STEPS: RangeInclusive<usize> = 2..=30;
const USUAL_LETTERS: RangeInclusive<usize> = 3..=5;

#[derive(Default, Deserialize, IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct ChainsRequest {
    /// Any text. It chooses the chains; if absent, they are random.
    pub seed: Option<String>,
    /// How many chains; if absent, 1.
    #[serde(default, deserialize_with = "whole")]
    #[schema(minimum = 1, maximum = 100)]
    #[param(minimum = 1, maximum = 100)]
    pub count: Option<usize>,
    /// The moves in each chain; if absent, 8.
    #[serde(default, deserialize_with = "whole")]
    #[schema(minimum = 2, maximum = 30)]
    #[param(minimum = 2, maximum = 30)]
    pub steps: Option<usize>,
    /// The letters of every word but the fixed ends, such as `4` or `3-5`; if absent, `3-5`, or
    /// any number with `words`, `common_words`, `begin`, `end` or `graphemes`, which it then counts.
    #[schema(schema_with = Span::letters_in_body)]
    #[param(schema_with = Span::in_query)]
    pub letters: Option<Span>,
    /// Fixes the first word. It must be listed, and need not be common.
    #[serde(alias = "beginWord", alias = "startGene")]
    pub begin: Option<String>,
    /// Fixes the last word. It must be listed, and need not be common.
    #[serde(alias = "endWord", alias = "endGene")]
    pub end: Option<String>,
    /// Only neighbours in a chain are one move apart, so shuffled rungs have one order and its
    /// reverse.
    pub unique: Option<bool>,
    /// Words not to use, fixed ends aside, within `limits.excluded_words`.
    #[schema(value_type = Option<Vec<String>>)]
    #[param(value_type = Option<Vec<String>>)]
    pub exclude: Option<WordList>,
    /// The spellings taught so far. Every word is made of them, and a move changes, adds or
    /// removes one.
    #[schema(value_type = Option<Vec<String>>, min_items = 1, max_items = 200)]
    #[param(value_type = Option<Vec<String>>, min_items = 1, max_items = 200)]
    pub graphemes: Option<WordList>,
    /// Adds `clues` to the answer.
    pub clues: Option<bool>,
    /// A list to search in place of a dictionary, within `limits.inline_words`. Blanks and
    /// repeats are ignored. Also spelled `wordList` or `bank`.
    #[serde(default, alias = "wordList", alias = "bank")]
    #[schema(value_type = Vec<String>)]
    #[param(ignore, value_type = Vec<String>)]
    pub words: InlineWords,
    /// The common words for this request, in place of the list's own, within
    /// `limits.inline_words`. It adds no words.
    #[schema(value_type = Option<Vec<String>>)]
    #[param(ignore, value_type = Vec<String>)]
    pub common_words: Option<WordList>,
    /// A loaded dictionary; if absent, the server's default one.
    pub dictionary: Option<String>,
    /// The moves allowed; if absent, `change`. More kinds may be added.
    #[schema(min_items = 1, max_items = 100)]
    #[param(min_items = 1, max_items = 100)]
    pub moves: Option<Vec<MoveName>>,
}

impl ChainsRequest {
    fn has_own_words(&self) -> bool {
        self.words.is_given() || self.common_words.is_some()
    }

    fn list_fields(&self) -> ListFields<'_> {
        ListFields {
            words: &self.words,
            common_words: self.common_words.as_ref(),
            dictionary: self.dictionary.as_deref(),
            moves: self.moves.as_deref(),
        }
    }
}

/// The chains of a seed.
#[derive(Serialize, ToSchema)]
pub struct Chains {
    pub seed: String,
    /// Null with `words`.
    #[schema(required)]
    pub dictionary: Option<String>,
    pub fingerprint: String,
    /// Whether it gave up with fewer than asked for.
    pub exhausted: bool,
    /// If so, what to loosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = String, required = false)]
    pub detail: Option<String>,
    pub chains: Vec<Chain>,
    #[serde(flatten)]
    pub why_not: WhyNot,
    /// If asked for: the clue of each word of the paths that has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = BTreeMap<String, String>, required = false)]
    pub clues: Option<Clues>,
    /// With `graphemes`: those of each word of the paths, in spoken order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = BTreeMap<String, Vec<String>>, required = false)]
    pub sounds: Option<WordSounds>,
}

/// A walk through common words, with none twice. It need not be a shortest ladder.
#[derive(Serialize, ToSchema)]
pub struct Chain {
    pub begin: String,
    pub end: String,
    pub steps: usize,
    #[schema(value_type = Vec<String>)]
    pub path: WordList,
}

impl From<WordList> for Chain {
    fn from(path: WordList) -> Self {
        let (begin, end) = (path.get(0).into(), path.iter().next_back().unwrap_or_default().into());
        Self { begin, end, steps: path.len() - 1, path }
    }
}

/// What the search came to.
#[derive(Default)]
struct Found {
    paths: Vec<WordList>,
    sounds: WordSounds,
    why_not: WhyNot,
    obstacle: Option<&'static str>,
}

pub fn chains(context: Context, request: &ChainsRequest) -> Result<Chains, Error> {
    let fields = request.list_fields();
    let seed = seed_or_random(request.seed.as_ref());
    let list = fields.choose(context)?;
    not_blank("seed", &seed)?;
    let count =
        context.page("count", within("count", request.count.unwrap_or(1), 1..=MAX_COUNT)?, 1)?;
    let steps = within("steps", request.steps.unwrap_or(USUAL_STEPS), STEPS)?;
    let begin = context.optional_word("begin", request.begin.as_deref())?;
    let end = context.optional_word("end", request.end.as_deref())?;
    let letters = match &request.letters {
        Some(Span(span)) => *span.start() as usize..=*span.end() as usize,
        None if request.has_own_words()
            || begin.or(end).is_some()
            || request.graphemes.is_some() =>
        {
            1..=context.limits.word_letters
        }
        None => USUAL_LETTERS,
    };
    context.letters(Some(*letters.start()))?;
    let exclude = &request.exclude.clone().unwrap_or_default();
    context.exclude(exclude)?;

    let Drawn { outcome: Found { paths, sounds, why_not, obstacle }, dictionary, fingerprint } =
        fields.with_index(context, list, |search, dictionary| {
            let typed = request.graphemes.as_ref();
            let graphemes = typed.map(|typed| graphemes(context, typed, dictionary)).transpose()?;
            let begin = fixed_end(search, begin, Reason::BeginNotInDictionary)?;
            let end = fixed_end(search, end, Reason::EndNotInDictionary)?;
            let (begin, end) = match (begin, end) {
                (Ok(begin), Ok(end)) => (begin, end),
                (Err(why_not), _) | (_, Err(why_not)) => {
                    return Ok(Found { why_not, ..Found::default() });
                }
            };
            search.exclude(exclude)?;
            let words = &dictionary.index.words;
            let rules = ChainRules {
                words,
                ranking: Ranking::new(words, &seed),
                count,
                steps,
                letters,
                begin,
                end,
                unique: request.unique == Some(true),
                told_by: &|word| dictionary.told_by(word).collect(),
                sound_alike: &|_, _| false,
            };
            match &graphemes {
                Some(graphemes) => by_sounds(search, &rules, graphemes, dictionary),
                None => by_letters(search, &rules),
            }
        })?;
    let detail = (paths.len() < count).then(|| {
        obstacle.map_or_else(|| explain(request, paths.len(), steps, &why_not), String::from)
    });
    let clues = fields.clues(context, request.clues, paths.iter().flat_map(WordList::iter))?;
    Ok(Chains {
        seed,
        dictionary,
        fingerprint,
        exhausted: detail.is_some(),
        detail,
        chains: paths.into_iter().map(Chain::from).collect(),
        why_not,
        clues,
        sounds: request.graphemes.is_some().then_some(sounds),
    })
}

fn by_letters(search: &mut Search, rules: &ChainRules) -> Result<Found, Error> {
    let chains = engine::chains(search, rules)?;
    Ok(Found {
        paths: chains.iter().map(|chain| search.spell(chain)).collect::<Result<_, _>>()?,
        obstacle: what_parts(search, rules, |word| letter_count(rules.words.key(word))),
        ..Found::default()
    })
}

fn by_sounds(
    search: &Search,
    rules: &ChainRules,
    graphemes: &WordList,
    dictionary: &LoadedDictionary,
) -> Result<Found, Error> {
    let lesson = Lesson::new(graphemes, dictionary);
    lesson.check(search, rules)?;
    let chains = lesson.chains(search, rules)?;
    Ok(Found {
        paths: chains.iter().map(|chain| search.spell(chain)).collect::<Result<_, _>>()?,
        sounds: lesson.sounds(chains.iter().flatten().copied()),
        obstacle: what_parts(search, rules, |word| lesson.length(word)),
        ..Found::default()
    })
}

fn fixed_end(
    search: &mut Search,
    typed: Option<&str>,
    reason: Reason,
) -> Result<Result<Option<Id>, WhyNot>, Error> {
    let Some(meant) = search.meant_if_given(typed)? else { return Ok(Ok(None)) };
    let key = search.key(&meant);
    if let Some(word) = search.graph.find(&key, search.budget)? {
        return Ok(Ok(Some(word)));
    }
    let suggestions = Some(questions::suggestions(search, &key, None)?);
    Ok(Err(WhyNot { reason: Some(reason), suggestions }))
}

/// Why no chain of any length joins two words, if that is plain without a search.
fn what_parts(
    search: &Search,
    rules: &ChainRules,
    letters: impl Fn(Id) -> usize,
) -> Option<&'static str> {
    let (begin, end) = rules.begin.zip(rules.end)?;
    if begin == end {
        Some("no word comes twice in a chain; give an `end` that is not `begin`")
    } else if letters(begin) != letters(end) && !search.graph.moves().change_length() {
        Some("the ends differ in length; allow `add_remove` in `moves`")
    } else {
        None
    }
}

fn explain(request: &ChainsRequest, found: usize, steps: usize, why_not: &WhyNot) -> String {
    if let Some(near) = &why_not.suggestions {
        let field =
            if why_not.reason == Some(Reason::EndNotInDictionary) { "end" } else { "begin" };
        return format!("`{field}` is not in the dictionary; near it are: {}", listed(near.iter()));
    }
    let has_both_ends = request.begin.is_some() && request.end.is_some();
    let most_moves = if request.graphemes.is_some() { 2 } else { 3 };
    let advice = advice(&[
        (found > 0, "lower `count`"),
        (has_both_ends, "try other `steps`"),
        (!has_both_ends && steps > *STEPS.start(), "lower `steps`"),
        (request.unique == Some(true), "drop `unique`"),
        (request.letters.as_ref().is_some_and(|span| *span.0.end() < u32::MAX), "widen `letters`"),
        (
            request.exclude.as_ref().is_some_and(|words| !words.is_empty()),
            "take words out of `exclude`",
        ),
        (request.begin.is_some() || request.end.is_some(), "free a fixed end"),
        (request.graphemes.is_some(), "add to `graphemes`"),
        (request.has_own_words(), "give more words"),
        (request.moves.as_ref().is_none_or(|moves| moves.len() < most_moves), "allow more `moves`"),
    ]);
    format!("it found {found} of the chains of {steps} steps; {advice}")
}
