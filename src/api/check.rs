//! The judgement on a player's ladder.

use serde::Serialize;
use utoipa::ToSchema;

use super::context::Context;
use super::error::Error;
use super::search_fields::{Clues, search_request};
use crate::engine::questions::{self, Fault, PlayRules};
use crate::engine::words::{WordList, id, trim};
use crate::wording::quoted;

search_request! {
    /// With no `vocabulary` any word may be played, while `par` keeps to `standard`.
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
    }
}

/// The judgement on a ladder.
#[derive(Serialize, ToSchema)]
pub struct Verdict {
    pub valid: bool,
    /// Whether it is valid and its last word is `end`.
    pub complete: bool,
    /// Its words less one, valid or not.
    pub steps: usize,
    /// The `steps` of `/ladder` from `begin` to `end`; null if there is no ladder.
    #[schema(required)]
    pub par: Option<usize>,
    #[schema(required)]
    pub error: Option<BadWord>,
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
    let last = path.iter().next_back().ok_or_else(|| Error::in_field("path", "`path` is empty"))?;
    if let Some(blank) = path.iter().position(|word| trim(word).is_empty()) {
        return Err(Error::in_field("path", format!("`path[{blank}]` is blank")));
    }
    let rules = PlayRules {
        begin: context.optional_word("begin", request.begin.as_deref())?.unwrap_or(path.get(0)),
        end: context.optional_word("end", request.end.as_deref())?.unwrap_or(last),
        any_tier: request.vocabulary.is_none(),
        allow_repeats: request.allow_repeats.unwrap_or(true),
    };
    let verdict = questions::check(&mut request.search(context)?, path, &rules)?;
    let error = verdict.fault.map(|(index, code)| {
        let shown = |index| quoted(trim(path.get(id(index))));
        let why = match code {
            Fault::WrongStart => format!("is not the first word, {}", quoted(trim(rules.begin))),
            Fault::NotInDictionary => "is not in the dictionary".into(),
            Fault::NotAllowed => "is ruled out by `exclude` or `vocabulary`".into(),
            Fault::NotOneMove => format!("is not one move from {}", shown(index - 1)),
            Fault::RepeatedWord => "has been played already".into(),
        };
        BadWord { index, code, detail: format!("{} {why}", shown(index)) }
    });
    let (complete, par) = (verdict.complete, verdict.par);
    let clues = request.list_fields().clues(context, request.clues, [path])?;
    Ok(Verdict { valid: error.is_none(), complete, steps: path.len() - 1, par, error, clues })
}
