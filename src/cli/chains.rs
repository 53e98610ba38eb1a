//! `word-ladder chains`.

use std::collections::BTreeSet;
use std::io::Write;

use super::args;
use super::local::Local;
use super::outcome::{Outcome, tell};
use super::table::Cell;
use crate::api::{self, Chains, ChainsRequest, Span};
use crate::dictionary::LoadedDictionary;
use crate::wording::quoted;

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
        graphemes: args.graphemes.map(|graphemes| graphemes.iter().collect()),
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
        let mut headings = vec!["chain", "rung", "word", "clue"];
        if answer.sounds.is_some() {
            headings.push("sounds");
        }
        output.table(&headings, rows(&answer, local.dictionary()).into_iter())?;
        if request.seed.is_none() {
            tell(format_args!("the seed was {}", answer.seed));
        }
    }
    if args.clues || !args.json {
        name_words_without_clues(&answer, local.dictionary());
    }
    if let Some(detail) = answer.detail {
        tell(detail);
    }
    Ok(!answer.exhausted)
}

/// One for each rung.
fn rows(answer: &Chains, dictionary: &LoadedDictionary) -> Vec<Vec<Cell>> {
    let mut rows = Vec::new();
    for (number, chain) in (1..).zip(&answer.chains) {
        for (rung, word) in (1..).zip(chain.path.iter()) {
            let clue = dictionary.clue(word).unwrap_or_default();
            let mut row = vec![Cell::Number(number), Cell::Number(rung), word.into(), clue.into()];
            if let Some(sounds) = &answer.sounds {
                row.push((&sounds[word].join(".")).into());
            }
            rows.push(row);
        }
    }
    rows
}

fn name_words_without_clues(answer: &Chains, dictionary: &LoadedDictionary) {
    let words = answer.chains.iter().flat_map(|chain| chain.path.iter());
    let bare: BTreeSet<_> = words.filter(|word| dictionary.clue(word).is_none()).collect();
    if !bare.is_empty() {
        let quoted: Vec<_> = bare.into_iter().map(quoted).collect();
        tell(format_args!("these words have no clue: {}", quoted.join(", ")));
    }
}
