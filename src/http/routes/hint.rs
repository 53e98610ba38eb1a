//! `/hint`: where to go from here.

use super::ladder::WhyNot;
use super::prelude::*;
use crate::http::fields::table::{BEGIN, END};

const HERE: Field = BEGIN.meaning("The word that the player stands on.").required();

pub const HINT: Endpoint = Endpoint {
    path: "/hint",
    name: "hint",
    methods: &[Method::POST, Method::GET],
    summary: "Where to go from here",
    about: "The next word of `/ladder`, and how far every other move leaves the player from the end.",
    fields: with_search_fields![HERE, END],
    answer: Answer::json::<Hint>(),
    examples: &[
        (
            r#"{"begin":"hot","end":"cog","words":["hot","dot","dog","lot","log","cog"]}"#,
            r#"{"steps":3,"next":"dot","options":[{"word":"dot","steps":2},{"word":"lot","steps":2}]}"#,
        ),
        (
            r#"{"begin":"smile","end":"whale"}"#,
            r#"{"steps":4,"next":"stile","options":[{"word":"stile","steps":3},{"word":"spile","steps":4},{"word":"smite","steps":5}]}"#,
        ),
    ],
    handler: Handler::Search(hint),
};

/// Every move from a word, rated.
#[derive(Serialize, ToSchema)]
struct Hint<'a> {
    /// The moves to the end; null if there is no ladder.
    #[schema(required)]
    steps: Option<usize>,
    /// The best move; null at the end, or if there is no ladder.
    #[schema(required)]
    next: Option<Cow<'a, str>>,
    /// `next` first, then by `steps` with dead ends last, then in word order.
    options: Vec<HintOption<'a>>,
    #[serde(flatten)]
    why_not: WhyNot<'a>,
}

/// A word one move away.
#[derive(Serialize, ToSchema)]
struct HintOption<'a> {
    word: Cow<'a, str>,
    /// The moves from it to the end; null for a dead end.
    #[schema(required)]
    steps: Option<u32>,
}

fn hint(call: &Call) -> Result<Vec<u8>, Failure> {
    let hint = call.solver()?.hint(call.fields.word(&BEGIN), call.fields.word(&END))?;
    let answer = Hint {
        steps: hint.steps.as_ref().ok().copied(),
        next: hint.next,
        options: hint.options.into_iter().map(|(word, steps)| HintOption { word, steps }).collect(),
        why_not: hint.steps.err().map(WhyNot::from).unwrap_or_default(),
    };
    call.json(answer.options.len(), &answer)
}
