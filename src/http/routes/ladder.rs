//! `/ladder` and `/ladder/batch`: one shortest ladder for each pair of words.

use super::prelude::*;
use crate::engine::{NoLadder, Path, Solver};
use crate::http::fields::table::{BEGIN, END};
use crate::http::fields::{Fields, Limit};

pub const ONE: Endpoint = Endpoint {
    path: "/ladder",
    name: "ladder",
    methods: &[Method::POST, Method::GET],
    summary: "One shortest ladder",
    about: "Of the shortest ladders, the one with the fewest uncommon words, and then the first in \
        word order. No ladder is an answer too: it has length 0 and a `reason`.",
    fields: with_search_fields![BEGIN, END],
    answer: Answer::json::<Ladder>(),
    examples: &[
        (
            r#"{"begin":"hit","end":"cog","words":["hot","dot","dog","lot","log","cog"]}"#,
            r#"{"length":5,"steps":4,"path":["hit","hot","dot","dog","cog"]}"#,
        ),
        (
            r#"{"begin":"cold","end":"warm"}"#,
            r#"{"length":5,"steps":4,"path":["cold","cord","card","ward","warm"]}"#,
        ),
        (
            r#"{"begin":"black","end":"whjte"}"#,
            r#"{"length":0,"steps":null,"path":[],"reason":"end_not_in_dictionary","suggestions":["white"]}"#,
        ),
    ],
    handler: Handler::Search(one),
};

const PAIRS: Field = Field::new(
    "pairs",
    Kind::Pairs(Limit("pairs", |limits| limits.pairs)),
    "The ends of each ladder.",
)
.required();

pub const BATCH: Endpoint = Endpoint {
    path: "/ladder/batch",
    name: "ladder_batch",
    methods: &[Method::POST],
    summary: "One shortest ladder for each of many pairs",
    about: "What `/ladder` gives for each pair, in order. An inline list is read once.",
    fields: with_search_fields![PAIRS],
    answer: Answer::json::<Batch>(),
    examples: &[(
        r#"{"pairs":[{"begin":"cat","end":"dog"},{"begin":"cat","end":"lion"}]}"#,
        r#"{"results":[{"length":4,"steps":3,"path":["cat","cot","cog","dog"]},{"length":0,"steps":null,"path":[],"reason":"length_mismatch"}]}"#,
    )],
    handler: Handler::Search(batch),
};

/// A ladder, or why there is none.
#[derive(Serialize, ToSchema)]
pub struct Ladder<'a> {
    /// The words in the ladder; 0 if there is none.
    length: usize,
    /// The moves in the ladder; null if there is none.
    #[schema(required)]
    steps: Option<usize>,
    path: Vec<Cow<'a, str>>,
    #[serde(flatten)]
    why_not: WhyNot<'a>,
}

/// What an answer adds when there is no ladder.
#[derive(Default, Serialize, ToSchema)]
pub struct WhyNot<'a> {
    /// `length_mismatch`, `end_not_in_dictionary` or `not_connected`. More may be added.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    reason: Option<&'static str>,
    /// With `end_not_in_dictionary`: up to five listed words that `end` may be a slip for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    suggestions: Option<Vec<Cow<'a, str>>>,
}

/// The answers to a batch. It is written a ladder at a time, so this only describes it.
#[derive(ToSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Batch<'a> {
    results: Vec<Ladder<'a>>,
}

impl<'a> From<NoLadder<'a>> for WhyNot<'a> {
    fn from(why: NoLadder<'a>) -> Self {
        let (reason, suggestions) = match why {
            NoLadder::LengthMismatch => ("length_mismatch", None),
            NoLadder::EndNotListed { suggestions } => ("end_not_in_dictionary", Some(suggestions)),
            NoLadder::NotConnected => ("not_connected", None),
        };
        Self { reason: Some(reason), suggestions }
    }
}

impl<'a> Ladder<'a> {
    pub fn along(path: Path<'a>) -> Self {
        Self {
            length: path.len(),
            steps: path.len().checked_sub(1),
            path,
            why_not: WhyNot::default(),
        }
    }

    fn between(ends: &'a Fields, solver: &mut Solver<'a, 'a>) -> Result<Self, Failure> {
        Ok(match solver.ladder(ends.word(&BEGIN), ends.word(&END))? {
            Ok(path) => Self::along(path),
            Err(why) => Self { why_not: why.into(), ..Self::along(Vec::new()) },
        })
    }
}

fn one(call: &Call) -> Result<Vec<u8>, Failure> {
    let ladder = Ladder::between(call.fields, &mut call.solver()?)?;
    call.json(ladder.length, &ladder)
}

fn batch(call: &Call) -> Result<Vec<u8>, Failure> {
    let (mut solver, mut out) = (call.solver()?, call.output());
    out.bytes.extend(br#"{"results":["#);
    for (position, pair) in call.fields.pairs(&PAIRS).unwrap_or_default().iter().enumerate() {
        if position > 0 {
            out.bytes.push(b',');
        }
        let ladder = Ladder::between(pair, &mut solver)?;
        out.add(ladder.length, &ladder)?;
    }
    out.bytes.extend(b"]}");
    Ok(out.bytes)
}
