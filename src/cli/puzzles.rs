//! `word-ladder puzzles`.

use std::fmt::Display;
use std::io::Write;

use jiff::ToSpan;

use super::local::Local;
use super::outcome::{Outcome, print_json, tell, tell_why_not};
use super::{args, csv};
use crate::api::{self, Puzzle, Puzzles, PuzzlesRequest};
use crate::engine::puzzles::Level;
use crate::wording::listed;

pub fn run(args: args::Puzzles, out: &mut impl Write) -> Outcome {
    let local = Local::choose(&args.choice)?;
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
        ends: args.rules.ends.map(|ends| local.checked("--ends", ends.iter().collect())),
        exclude: Some(args.rules.exclude.iter().collect()),
        common_words: local.common_words.clone(),
        moves: Some(args.choice.moves),
        ..PuzzlesRequest::default()
    };
    let answer = local.ask(|context| api::puzzles(context, &request))?;
    let found = &answer.puzzles;
    let dates = args.first_date.iter().flat_map(|first| first.series(1.day()));
    let dates: Vec<_> = dates.take(found.len()).map(|date| date.to_string()).collect();
    if args.first_date.is_some() && dates.len() < found.len() {
        return Err("--first-date runs past the year 9999".into());
    }

    if args.json {
        let mut json = serde_json::to_value(&answer)?;
        for (position, date) in dates.into_iter().enumerate() {
            json["puzzles"][position]["date"] = date.into();
        }
        print_json(out, &json)?;
    } else {
        let date_header = if args.first_date.is_some() { "date," } else { "" };
        writeln!(out, "offset,{date_header}begin,end,steps,count,path")?;
        for (position, Puzzle { begin, end, steps, count, path, .. }) in found.iter().enumerate() {
            let (offset, path) = (args.offset + position, path.join(" "));
            let mut cells: Vec<&dyn Display> = vec![&offset, begin, end, steps, count, &path];
            if let Some(date) = dates.get(position) {
                cells.insert(1, date);
            }
            csv::write_row(out, &cells)?;
        }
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

/// Says what ran out, and what would give more.
fn shortage(request: &PuzzlesRequest, answer: &Puzzles) -> String {
    if let Some(near) = &answer.why_not.suggestions {
        return format!("--begin is not in the dictionary; near it are: {}", listed(near.iter()));
    }
    let (left, kind) = (answer.puzzles.len(), request.level.map_or("such", Level::name));
    let advice = api::advice(&[
        (answer.has_dropped, "take words out of --exclude"),
        (request.ends.is_some(), "add words of the dictionary to --ends"),
        (request.unique == Some(true), "drop --unique"),
        (request.level.is_some(), "try another --level"),
        (true, "try other --letters or --steps"),
    ]);
    format!("only {left} {kind} puzzles are left in the sequence; for more, {advice}")
}
