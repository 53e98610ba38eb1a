//! The judgement on a player's ladder.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::context::Context;
use super::error::Error;
use super::search_fields::{Clues, ListFields, SearchFields};
use super::values::{InlineWords, MoveName};
use crate::engine::questions::{self, Fault, PlayRules};
use crate::engine::words::{Vocabulary, WordList, id, trim};
use crate::wording::quoted;

/// With no `vocabulary` any word may be played, while `par` keeps to `standard`.
#[derive(Default, Deserialize, IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct CheckRequest {
    /// The player's words so far, within `limits.inline_words`.
    #[schema(value_type = Vec<String>, min_items = 1)]
    #[param(value_type = Vec<String>)]
    pub path: WordList,
    /// The word to start from; if absent, the first of `path`. Also spelled `beginWord` or `startGene`.
    #[serde(alias = "beginWord", alias = "startGene")]
    pub begin: Option<String>,
    /// The word to reach; if absent, the last of `path`. Also spelled `endWord` or `endGene`.
    #[serde(alias = "endWord", alias = "endGene")]
    pub end: Option<String>,
    /// Whether a word may be played twice; if absent, it may.
    pub allow_repeats: Option<bool>,
    /// Adds `clues` to the answer.
    pub clues: Option<bool>,
    /// Which words may stand between the ends; if absent, `standard`: all but the
    /// hidden ones.
    pub vocabulary: Option<Vocabulary>,
    /// More words that may not stand between the ends, within `limits.excluded_words`.
    #[schema(value_type = Option<Vec<String>>)]
    #[param(value_type = Option<Vec<String>>)]
    pub exclude: Option<WordList>,
    /// With `words` only: keep upper and lower case apart.
    pub case_sensitive: Option<bool>,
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

impl CheckRequest {
    fn fields(&self) -> SearchFields<'_> {
        SearchFields {
            list: ListFields {
                words: &self.words,
                common_words: self.common_words.as_ref(),
                dictionary: self.dictionary.as_deref(),
                moves: self.moves.as_deref(),
            },
            vocabulary: self.vocabulary,
            exclude: self.exclude.as_ref(),
            case_sensitive: self.case_sensitive == Some(true),
        }
    }
}

/// The judgement on a ladder.
#[derive(Serialize, ToSchema)]
pub struct Verdict {
    pub valid: bool,
    /// Whether it is valid, and its last word is listed and is `end`.
    pub complete: bool,
    /// Its words less one, valid or not.
    pub steps: usize,
    /// The `steps` of `/ladder` from `begin` to `end`; null if there is no ladder.
    #[schema(required)]
    pub par: Option<usize>,
    #[schema(required)]
    pub error: Option<BadWord>,
    /// The words as they were read, with any accents that were left out.
    #[schema(value_type = Vec<String>)]
    pub path: WordList,
    /// If asked for: the clue of each word of the request's `path` that has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = BTreeMap<String, String>, required = false)]
    pub clues: Option<Clues>,
}

/// The first word that breaks a rule.
#[derive(Serialize, ToSchema)]
pub struct BadWord {
    /// Its position in `path`, from 0.
    pub index: usize,
    /// `wrong_start`, `not_in_dictionary`, `not_allowed`, `not_one_move` or `repeated_word`. More
    /// may be added.
    #[schema(value_type = String)]
    pub code: Fault,
    pub detail: String,
}

pub fn check(context: Context, request: &CheckRequest) -> Result<Verdict, Error> {
    let path = &request.path;
    context.words("path", path)?;
    if path.is_empty() {
        return Err(Error::in_field("path", "`path` is empty"));
    }
    if let Some(blank) = path.iter().position(|word| trim(word).is_empty()) {
        return Err(Error::in_field("path", format!("`path[{blank}]` is blank")));
    }
    let begin = context.optional_word("begin", request.begin.as_deref())?.unwrap_or(path.get(0));
    let end = context.optional_word("end", request.end.as_deref())?;
    let search = &mut request.fields().search(context)?;
    let (begin, end) = (search.meant(begin)?, search.meant_if_given(end)?);
    let rules = PlayRules {
        begin: &begin,
        end: end.as_deref(),
        any_tier: request.vocabulary.is_none(),
        allow_repeats: request.allow_repeats.unwrap_or(true),
    };
    let verdict = questions::check(search, path, &rules)?;

    // A clue goes by the word that was sent, unless that was read as another.
    let clued = path.iter().zip(verdict.path.iter());
    let clued =
        clued.map(|(sent, read)| if search.key(sent) == search.key(read) { sent } else { read });
    Ok(Verdict {
        valid: verdict.fault.is_none(),
        complete: verdict.complete,
        steps: path.len() - 1,
        par: verdict.par,
        error: verdict.fault.map(|(index, code)| bad_word(&verdict.path, index, code, &begin)),
        clues: request.fields().list.clues(context, request.clues, clued)?,
        path: verdict.path,
    })
}

fn bad_word(path: &WordList, index: usize, code: Fault, begin: &str) -> BadWord {
    let shown = |index| quoted(trim(path.get(id(index))));
    let why = match code {
        Fault::WrongStart => format!("is not the first word, {}", quoted(trim(begin))),
        Fault::NotInDictionary => "is not in the dictionary".into(),
        Fault::NotAllowed => "is ruled out by `exclude` or `vocabulary`".into(),
        Fault::NotOneMove => format!("is not one move from {}", shown(index - 1)),
        Fault::RepeatedWord => "has been played already".into(),
    };
    BadWord { index, code, detail: format!("{} {why}", shown(index)) }
}
