//! `word-ladder chains`.

use std::io::Write;

use super::args;
use super::local::Local;
use super::outcome::{Outcome, tell};
use super::table::Cell;
use crate::api::{self, ChainsRequest, Span};

pub fn run(args: args::Chains, out: &mut impl Write) -> Outcome {
    let local = Local::choose_to_draw(&args.choice)?;
    // A file is a list of one's own, so like `words` it may have words of any length.
    let any_length = args.choice.list.words.as_ref().map(|_| Span(1..=u32::MAX));
    let request = ChainsRequest {
        seed: args.seed,
        count: args.count,
        steps: args.steps,
        letters: args.letters.or(any_length),
        begin: args.begin,
        end: args.end,
        unique: Some(args.unique),
        exclude: Some(local.words("--exclude", &args.exclude)?),
        clues: Some(args.clues),
        common_words: local.common_words.clone(),
        moves: Some(args.choice.moves),
        ..ChainsRequest::default()
    };
    let answer = local.ask(|context| api::chains(context, &request))?;
    let output = args.output.prepare(out, !answer.exhausted);
    if args.json {
        output.json(&answer)?;
    } else {
        let mut rows = Vec::new();
        for (number, chain) in (1..).zip(&answer.chains) {
            for (rung, word) in (1..).zip(chain.path.iter()) {
                let clue = local.dictionary().clue(word).unwrap_or_default();
                rows.push(vec![Cell::Number(number), Cell::Number(rung), word.into(), clue.into()]);
            }
        }
        output.table(&["chain", "rung", "word", "clue"], rows.into_iter())?;
        if request.seed.is_none() {
            tell(format_args!("the seed was {}", answer.seed));
        }
    }
    if let Some(detail) = answer.detail {
        tell(detail);
    }
    Ok(!answer.exhausted)
}
