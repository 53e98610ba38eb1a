//! `/dictionaries` and below: what is loaded, a word's neighbours, and statistics.

use std::collections::BTreeMap;

use super::ladder::Ladder;
use super::prelude::*;
use crate::dictionary::{Dictionary, Report};
use crate::engine::{Move, Tier};
use crate::http::fields::table::{self, LETTERS, MOVES};

const NAME: Field = Field::new("name", Kind::Text, "A loaded dictionary.").in_path();
const TYPED: Field = Field::new("word", Kind::Word, "Any word, listed or not.").in_path();
const VOCABULARY: Field = table::VOCABULARY
    .meaning("Which words to cover; if absent, `standard`: all but the hidden ones.");

pub const LIST: Endpoint = Endpoint {
    path: "/dictionaries",
    name: "dictionaries",
    methods: &[Method::GET],
    summary: "The loaded dictionaries",
    about: "In order of name.",
    fields: &[],
    answer: Answer::json::<Dictionaries>(),
    examples: &[(
        "{}",
        r#"{"default":"english","dictionaries":[{"name":"english","words":111559,"fingerprint":"ac12512aee9ae5150a4c097d179f2647e3fa12e89190569bcc3bae345f02c912"},{"name":"spanish","words":86014,"fingerprint":"4124c0a54fa963dfd4f6d2b8af7e4dea6fff5d76c004be3b5b8b32af8a15e20d"}]}"#,
    )],
    handler: Handler::Search(list),
};

pub const DESCRIBE: Endpoint = Endpoint {
    path: "/dictionaries/{name}",
    name: "dictionary",
    methods: &[Method::GET],
    summary: "What a dictionary holds",
    about: "Its sizes, and the report of how its file was read.",
    fields: &[NAME],
    answer: Answer::json::<Description>(),
    examples: &[(
        r#"{"name":"spanish"}"#,
        r#"{"name":"spanish","words":86014,"fingerprint":"4124c0a54fa963dfd4f6d2b8af7e4dea6fff5d76c004be3b5b8b32af8a15e20d","tiers":{"common":85852,"standard":0,"hidden":162},"words_by_letters":{"1":5,"2":90,"3":361,"4":1751,"5":4752,"6":8699,"7":12415,"8":14312,"9":13935,"10":11301,"11":7776,"12":4752,"13":2807,"14":1503,"15":862,"16":392,"17":178,"18":80,"19":27,"20":13,"21":3},"moves":["change","add_remove","anagram"],"report":{"format":"lines","encoding":"UTF-8","duplicates":0,"skipped":0,"skipped_examples":[],"notes":[],"warnings":[]}}"#,
    )],
    handler: Handler::Search(describe),
};

pub const WORD: Endpoint = Endpoint {
    path: "/dictionaries/{name}/words/{word}",
    name: "word",
    methods: &[Method::GET],
    summary: "A word's tier and neighbours",
    about: "A word that isn't listed has neighbours too, and a null tier.",
    fields: &[NAME, TYPED, MOVES, VOCABULARY],
    answer: Answer::json::<Word>(),
    examples: &[(
        r#"{"name":"english","word":"smile"}"#,
        r#"{"word":"smile","known":true,"tier":"common","neighbors":["smite","spile","stile"]}"#,
    )],
    handler: Handler::Search(word),
};

pub const STATS: Endpoint = Endpoint {
    path: "/dictionaries/{name}/stats",
    name: "stats",
    methods: &[Method::GET],
    summary: "The shape of a dictionary's graph",
    about: "Components, degrees and the exact longest ladder. Kept until the next reload.",
    fields: &[NAME, LETTERS, MOVES, VOCABULARY],
    answer: Answer::json::<Stats>(),
    examples: &[(
        r#"{"name":"english","letters":3,"vocabulary":"common"}"#,
        r#"{"words":477,"edges":2386,"components":13,"largest_component":463,"isolated":10,"degrees":[10,16,22,18,17,21,16,29,25,34,30,36,36,37,27,34,27,25,8,2,3,4],"longest":{"length":13,"steps":12,"path":["egg","ego","ago","ado","add","aid","bid","bad","bay","pay","ply","fly","flu"]}}"#,
    )],
    handler: Handler::Search(stats),
};

/// The loaded dictionaries.
#[derive(Serialize, ToSchema)]
struct Dictionaries<'a> {
    /// The one used by a request that names none; null if there is no such.
    #[schema(required)]
    default: Option<&'a str>,
    dictionaries: Vec<Summary<'a>>,
}

/// A dictionary in brief.
#[derive(Serialize, ToSchema)]
struct Summary<'a> {
    name: &'a str,
    /// The words of all three tiers.
    words: usize,
    /// A SHA-256 of the words, tiers and folding rules, whatever the file's order, format and name.
    fingerprint: &'a str,
}

/// A dictionary in full.
#[derive(Serialize, ToSchema)]
struct Description<'a> {
    #[serde(flatten)]
    summary: Summary<'a>,
    tiers: Tiers,
    /// How many words have each number of letters.
    #[schema(value_type = BTreeMap<String, usize>)]
    words_by_letters: BTreeMap<usize, usize>,
    /// The moves that it can be searched with.
    moves: Vec<&'static str>,
    report: &'a Report,
}

/// How many words each tier has.
#[derive(Serialize, ToSchema)]
struct Tiers {
    common: usize,
    standard: usize,
    hidden: usize,
}

/// A word and its neighbours.
#[derive(Serialize, ToSchema)]
struct Word<'a> {
    word: Cow<'a, str>,
    known: bool,
    /// `common`, `standard` or `hidden`; null if it isn't listed.
    #[schema(required)]
    tier: Option<&'static str>,
    /// The words one move away, in word order.
    neighbors: Vec<Cow<'a, str>>,
}

/// The graph whose nodes are words and whose edges are moves.
#[derive(Serialize, ToSchema)]
struct Stats<'a> {
    words: usize,
    edges: u64,
    /// Lone words included.
    components: usize,
    /// The words in the largest component.
    largest_component: usize,
    /// The words with no neighbour.
    isolated: usize,
    /// How many words have 0, 1, 2... neighbours.
    degrees: &'a [usize],
    longest: Ladder<'a>,
}

impl<'a> From<&'a Dictionary> for Summary<'a> {
    fn from(dictionary: &'a Dictionary) -> Self {
        let Dictionary { name, fingerprint, index, .. } = dictionary;
        Self { name, words: index.words.len(), fingerprint }
    }
}

fn list(call: &Call) -> Result<Vec<u8>, Failure> {
    let dictionaries = call.catalog.dictionaries().map(Summary::from).collect();
    call.json(0, &Dictionaries { default: call.catalog.default.as_deref(), dictionaries })
}

fn describe(call: &Call) -> Result<Vec<u8>, Failure> {
    let dictionary = &call.served(&NAME)?.dictionary;
    let [common, standard, hidden] = dictionary.tier_counts;
    let shelves = dictionary.index.words.shelves().filter(|(_, words)| !words.is_empty());
    let description = Description {
        summary: dictionary.into(),
        tiers: Tiers { common, standard, hidden },
        words_by_letters: shelves.map(|(letters, words)| (letters, words.len())).collect(),
        moves: dictionary.index.moves().iter().map(Move::name).collect(),
        report: &dictionary.report,
    };
    call.json(0, &description)
}

fn word(call: &Call) -> Result<Vec<u8>, Failure> {
    let entry =
        call.solver_for(&call.served(&NAME)?.dictionary)?.look_up(call.fields.word(&TYPED))?;
    let (known, tier) = (entry.tier.is_some(), entry.tier.map(Tier::name));
    let answer = Word { word: entry.word, known, tier, neighbors: entry.neighbours };
    call.json(answer.neighbors.len(), &answer)
}

fn stats(call: &Call) -> Result<Vec<u8>, Failure> {
    let served = call.served(&NAME)?;
    let vocabulary = call.fields.vocabulary(&VOCABULARY).unwrap_or_default();
    let scope = (call.fields.number(&LETTERS), call.moves_in(&served.dictionary)?, vocabulary);
    let stats = served.stats(scope, call.budget)?;
    let answer = Stats {
        words: stats.words,
        edges: stats.edges,
        components: stats.components,
        largest_component: stats.largest_component,
        isolated: stats.degrees.first().copied().unwrap_or(0),
        degrees: &stats.degrees,
        longest: Ladder::along(stats.longest.iter().map(Cow::from).collect()),
    };
    call.json(stats.longest.len(), &answer)
}
