//! `/puzzles`: fair puzzles from a seed.

use std::hash::{BuildHasher, RandomState};

use super::prelude::*;
use crate::engine::{self, Anchor, Move, PuzzleRules, letter_count};
use crate::http::fields::Most;
use crate::http::fields::table::{self, DICTIONARY, MOVES, PAGE_SIZE};
use crate::http::problem::Problem;

const USUAL_LETTERS: usize = 4;
const USUAL_STEPS: u32 = 4;

const SEED: Field = Field::new(
    "seed",
    Kind::Text,
    "Any text. It names one sequence of puzzles; if absent, a random one.",
);
const LETTERS: Field =
    table::LETTERS.meaning("The letters of both ends; if absent, 4 or those of a fixed end.");
const STEPS: Field =
    Field::new("steps", Kind::Range, "The par, such as `5` or `4-6`; if absent, 4.");
const UNIQUE: Field = Field::new(
    "unique",
    Kind::Flag { default: false },
    "Demands that no other ladder is as short.",
);
const BEGIN: Field = table::BEGIN.meaning("Fixes the first word. Not with `end`.");
const END: Field = table::END.meaning("Fixes the last word. Not with `begin`.");
const COUNT: Field = Field::new(
    "count",
    Kind::Number { least: 1, most: PAGE_SIZE },
    "How many puzzles; if absent, 1.",
);
const OFFSET: Field = Field::new(
    "offset",
    Kind::Number { least: 0, most: Most::Fixed(10_000) },
    "How many puzzles of the sequence to pass over.",
);
const EXCLUDE: Field =
    table::EXCLUDE.meaning("Drops the puzzles whose `path` has one of these, a fixed end aside.");

pub const PUZZLES: Endpoint = Endpoint {
    path: "/puzzles",
    name: "puzzles",
    methods: &[Method::GET],
    summary: "Fair puzzles",
    about: "Every word of a puzzle's `path` is common, and no ladder over any words is shorter. The \
        same fingerprint and parameters give the same puzzles in every release.",
    fields: &[SEED, LETTERS, STEPS, UNIQUE, BEGIN, END, COUNT, OFFSET, DICTIONARY, MOVES, EXCLUDE],
    answer: Answer::json::<Puzzles>(),
    examples: &[(
        r#"{"seed":"2027-01-01"}"#,
        r#"{"seed":"2027-01-01","dictionary":"english","fingerprint":"ac12512aee9ae5150a4c097d179f2647e3fa12e89190569bcc3bae345f02c912","exhausted":false,"puzzles":[{"begin":"gown","end":"cold","steps":4,"path":["gown","goon","good","gold","cold"],"count":"1"}]}"#,
    )],
    handler: Handler::Search(puzzles),
};

/// A stretch of a seed's sequence.
#[derive(Serialize, ToSchema)]
struct Puzzles<'a> {
    seed: &'a str,
    dictionary: &'a str,
    fingerprint: &'a str,
    /// Whether there were fewer than asked for.
    exhausted: bool,
    puzzles: Vec<Puzzle<'a>>,
}

/// Two words, and a way between them that can't be beaten.
#[derive(Serialize, ToSchema)]
struct Puzzle<'a> {
    begin: Cow<'a, str>,
    end: Cow<'a, str>,
    /// The par.
    steps: usize,
    path: Vec<Cow<'a, str>>,
    /// How many ladders are as short, in decimal.
    count: String,
}

fn puzzles(call: &Call) -> Result<Vec<u8>, Failure> {
    let fields = call.fields;
    let dictionary = &call.served(&DICTIONARY)?.dictionary;
    let moves = call.moves_in(dictionary)?;
    let anchor = match (fields.text(&BEGIN), fields.text(&END)) {
        (Some(_), Some(_)) => {
            return Err(Problem::invalid(
                "fix `begin` or `end`, not both; /ladder solves a given pair",
            )
            .into());
        }
        (begin, end) => begin.map(Anchor::Begin).or(end.map(Anchor::End)),
    };
    let fixed_letters = anchor.map(|(Anchor::Begin(word) | Anchor::End(word))| {
        letter_count(&dictionary.index.folding.key(word))
    });
    let letters = fields.number(&LETTERS).or(fixed_letters).unwrap_or(USUAL_LETTERS);
    if let Some(fixed) =
        fixed_letters.filter(|&fixed| fixed != letters && !moves.has(Move::AddRemove))
    {
        let cause = format!("`letters` is {letters}, but the fixed end has {fixed}; leave it out");
        return Err(Problem::invalid(cause).into());
    }
    let random = || format!("{:016x}", RandomState::new().hash_one(0)).into();
    let seed: Cow<str> = fields.text(&SEED).map_or_else(random, Cow::Borrowed);
    let rules = PuzzleRules {
        seed: &seed,
        moves,
        letters,
        steps: fields.range(&STEPS).unwrap_or(USUAL_STEPS..=USUAL_STEPS),
        unique: fields.flag(&UNIQUE),
        anchor,
        exclude: fields.words(&EXCLUDE).unwrap_or_default(),
        offset: fields.number(&OFFSET).unwrap_or(0),
        count: fields.number(&COUNT).unwrap_or(1),
        most_words: call.limits.answer_words,
    };
    let found = engine::puzzles(&dictionary.index, &rules, call.budget)?;
    let words = found.iter().map(|puzzle| puzzle.path.len()).sum();
    let puzzles = found.into_iter().map(|engine::Puzzle { path, count }| {
        let steps = path.len() - 1;
        Puzzle {
            begin: path[0].clone(),
            end: path[steps].clone(),
            steps,
            path,
            count: count.to_string(),
        }
    });
    let answer = Puzzles {
        seed: &seed,
        dictionary: &dictionary.name,
        fingerprint: &dictionary.fingerprint,
        exhausted: puzzles.len() < rules.count,
        puzzles: puzzles.collect(),
    };
    call.json(words, &answer)
}
