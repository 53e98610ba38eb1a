//! `/check`: judges a player's ladder.

use super::prelude::*;
use crate::engine::{Fault, trim};
use crate::http::fields::table::{
    self, CASE_SENSITIVE, DICTIONARY, EXCLUDE, INLINE_WORDS, MOVES, WORDS,
};
use crate::wording::quoted;

const PATH: Field =
    Field::new("path", Kind::Ladder(INLINE_WORDS), "The player's words so far.").required();
const END: Field = table::END.meaning("The word to reach; if absent, the last of `path`.");
const ALLOW_REPEATS: Field = Field::new(
    "allow_repeats",
    Kind::Flag { default: true },
    "Whether a word may be played twice.",
);
const VOCABULARY: Field = table::VOCABULARY
    .meaning("Which words may be played. If absent any may, while `par` keeps to `standard`.");

pub const CHECK: Endpoint = Endpoint {
    path: "/check",
    name: "check",
    methods: &[Method::POST],
    summary: "Judge a player's ladder",
    about: "Any ladder that keeps the rules is valid, whole or not, and however long.",
    fields: &[
        PATH,
        END,
        ALLOW_REPEATS,
        WORDS,
        DICTIONARY,
        MOVES,
        VOCABULARY,
        EXCLUDE,
        CASE_SENSITIVE,
    ],
    answer: Answer::json::<Verdict>(),
    examples: &[
        (
            r#"{"path":["cat","cot","dot","dog"]}"#,
            r#"{"valid":true,"complete":true,"steps":3,"par":3,"error":null}"#,
        ),
        (
            r#"{"path":["cat","cot","dog"]}"#,
            r#"{"valid":false,"complete":false,"steps":2,"par":3,"error":{"index":2,"code":"not_one_move","detail":"\"dog\" is not one move from \"cot\""}}"#,
        ),
    ],
    handler: Handler::Search(check),
};

/// The judgement on a ladder.
#[derive(Serialize, ToSchema)]
struct Verdict {
    valid: bool,
    /// Whether it is valid and its last word is `end`.
    complete: bool,
    /// Its words less one, valid or not.
    steps: usize,
    /// The `steps` of `/ladder` from its first word to `end`; null if there is no ladder.
    #[schema(required)]
    par: Option<usize>,
    #[schema(required)]
    error: Option<BadWord>,
}

/// The first word that breaks a rule.
#[derive(Serialize, ToSchema)]
struct BadWord {
    /// Its position in `path`, from 0.
    index: usize,
    /// `not_in_dictionary`, `not_allowed`, `not_one_move` or `repeated_word`. More may be added.
    code: &'static str,
    detail: String,
}

fn check(call: &Call) -> Result<Vec<u8>, Failure> {
    let fields = call.fields;
    let path = fields.words(&PATH).unwrap_or_default();
    let steps = path.len() - 1;
    let end = fields.text(&END).unwrap_or(&path[steps]);
    let any_tier = fields.vocabulary(&VOCABULARY).is_none();
    let verdict = call.solver()?.check(path, end, any_tier, fields.flag(&ALLOW_REPEATS))?;
    let error = verdict.fault.map(|(index, fault)| {
        let shown = |index: usize| quoted(trim(&path[index]));
        let (code, why) = match fault {
            Fault::NotListed => ("not_in_dictionary", "is not in the dictionary".into()),
            Fault::NotAllowed => {
                ("not_allowed", "is ruled out by `exclude` or `vocabulary`".into())
            }
            Fault::NotOneMove => {
                ("not_one_move", format!("is not one move from {}", shown(index - 1)))
            }
            Fault::Repeated => ("repeated_word", "has been played already".into()),
        };
        BadWord { index, code, detail: format!("{} {why}", shown(index)) }
    });
    let (complete, par) = (verdict.complete, verdict.par);
    call.json(0, &Verdict { valid: error.is_none(), complete, steps, par, error })
}
