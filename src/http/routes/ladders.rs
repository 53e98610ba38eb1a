//! `/ladders`: every shortest ladder, a page at a time.

use super::ladder::WhyNot;
use super::prelude::*;
use crate::engine::Page;
use crate::http::fields::table::{BEGIN, END, PAGE_SIZE};

const USUAL_LIMIT: usize = 100;

const LIMIT: Field = Field::new(
    "limit",
    Kind::Number { least: 0, most: PAGE_SIZE },
    "How many ladders to list; if absent, 100. 0 only counts them.",
);
const OFFSET: Field = Field::new(
    "offset",
    Kind::BigNumber,
    "How many ladders to pass over, such as a page's `next_offset`.",
);

pub const LADDERS: Endpoint = Endpoint {
    path: "/ladders",
    name: "ladders",
    methods: &[Method::POST, Method::GET],
    summary: "Every shortest ladder",
    about: "The exact count, and any page in word order. Neither lists the ladders before it.",
    fields: with_search_fields![BEGIN, END, LIMIT, OFFSET],
    answer: Answer::json::<Ladders>(),
    examples: &[
        (
            r#"{"begin":"hit","end":"cog","words":["hot","dot","dog","lot","log","cog"]}"#,
            r#"{"length":5,"steps":4,"count":"2","paths":[["hit","hot","dot","dog","cog"],["hit","hot","lot","log","cog"]],"next_offset":null}"#,
        ),
        (
            r#"{"begin":"cold","end":"warm","limit":1}"#,
            r#"{"length":5,"steps":4,"count":"6","paths":[["cold","cord","card","ward","warm"]],"next_offset":"1"}"#,
        ),
    ],
    handler: Handler::Search(ladders),
};

/// A page of the shortest ladders.
#[derive(Default, Serialize, ToSchema)]
struct Ladders<'a> {
    /// The words in each ladder; 0 if there is none.
    length: usize,
    /// The moves in each ladder; null if there is none.
    #[schema(required)]
    steps: Option<usize>,
    /// How many there are, in decimal: it can be far past 2^64.
    count: String,
    paths: Vec<Vec<Cow<'a, str>>>,
    /// The `offset` of the next page, in decimal; null if none remain.
    #[schema(required)]
    next_offset: Option<String>,
    #[serde(flatten)]
    why_not: WhyNot<'a>,
}

fn ladders(call: &Call) -> Result<Vec<u8>, Failure> {
    let Call { fields, limits, .. } = call;
    let page = Page {
        offset: fields.big_number(&OFFSET).unwrap_or_default(),
        limit: fields.number(&LIMIT).unwrap_or(USUAL_LIMIT.min(limits.page_size)),
        most_words: limits.answer_words,
        most_text_bytes: limits.most_answer_bytes(),
        most_count_bytes: limits.count_bytes,
    };
    let answer = match call.solver()?.ladders(fields.word(&BEGIN), fields.word(&END), &page)? {
        Err(why) => Ladders { count: "0".into(), why_not: why.into(), ..Ladders::default() },
        Ok(found) => {
            let next = page.offset + found.paths.len();
            Ladders {
                length: found.steps + 1,
                steps: Some(found.steps),
                count: found.count.to_string(),
                paths: found.paths,
                next_offset: (next < found.count).then(|| next.to_string()),
                why_not: WhyNot::default(),
            }
        }
    };
    call.json(answer.length * answer.paths.len(), &answer)
}
