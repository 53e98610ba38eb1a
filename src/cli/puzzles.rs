//! `word-ladder puzzles`.

use std::io::Write;

use super::args;
use super::local::Local;
use super::outcome::{Outcome, tell, tell_why_not};
use super::table::Cell;
use crate::api::{self, Puzzle, Puzzles, PuzzlesRequest};
use crate::engine::puzzles::Level;
use crate::wording::listed;

pub fn run(args: args::Puzzles, out: &mut impl Write) -> Outcome {
    let local = Local::choose_to_draw(&args.choice)?;
    let request = PuzzlesRequest {
        seed: args.seed,
        level: args.level,
        count: args.count,
        offset: Some(args.offset),
        letters: args.rules.letters,
        steps: args.rules.steps,
        unique: Some(args.rules.unique),
        begin: args.rules.begin,
        end: args.rules.end,
        ends: args.rules.ends.map(|ends| local.words("--ends", &ends)).transpose()?,
        exclude: Some(local.words("--exclude", &args.rules.exclude)?),
        common_words: local.common_words.clone(),
        moves: Some(args.choice.moves),
        ..PuzzlesRequest::default()
    };
    let answer = local.ask(|context| api::puzzles(context, &request))?;
    let output = args.output.prepare(out, !answer.exhausted);
    if args.json {
        output.json(&answer)?;
    } else {
        let rows = (args.offset..).zip(&answer.puzzles).map(|(offset, puzzle)| row(offset, puzzle));
        output.table(&["offset", "begin", "end", "steps", "count", "path"], rows)?;
        if request.seed.is_none() {
            tell(format_args!("the seed was {}", answer.seed));
        }
    }
    if answer.exhausted
        && !tell_why_not(&answer.why_not, request.end.as_deref().unwrap_or_default())
    {
        tell(shortage(&request, &answer));
    }
    Ok(!answer.exhausted)
}

fn row(offset: usize, puzzle: &Puzzle) -> Vec<Cell> {
    let Puzzle { begin, end, steps, count, path, .. } = puzzle;
    vec![offset.into(), begin.into(), end.into(), (*steps).into(), count.into(), path.into()]
}

/// Says what ran out, and what would give more.
fn shortage(request: &PuzzlesRequest, answer: &Puzzles) -> String {
    if let Some(near) = &answer.why_not.suggestions {
        return format!("--begin is not in the dictionary; near it are: {}", listed(near.iter()));
    }
    let left = answer.puzzles.len();
    let kind = request.level.map_or("such", Level::name);
    let advice = api::advice(&[
        (answer.has_dropped, "take words out of --exclude"),
        (request.ends.is_some(), "add words of the dictionary to --ends"),
        (request.unique == Some(true), "drop --unique"),
        (request.level.is_some(), "try another --level"),
        (true, "try other --letters or --steps"),
    ]);
    format!("only {left} {kind} puzzles are left in the sequence; for more, {advice}")
}
