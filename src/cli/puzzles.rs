//! `word-ladder puzzles`.

use std::io::Write;

use jiff::ToSpan;

use super::args;
use super::local::Local;
use super::outcome::{Outcome, print_json, tell};
use crate::api::{self, Puzzle, PuzzlesRequest};

pub fn run(args: args::Puzzles, out: &mut impl Write) -> Outcome {
    let request = PuzzlesRequest {
        seed: args.seed,
        letters: args.letters,
        steps: args.steps,
        unique: Some(args.unique),
        begin: args.begin,
        end: args.end,
        count: args.count,
        offset: Some(args.offset),
        dictionary: None,
        moves: Some(args.choice.moves.clone()),
        exclude: Some(args.choice.exclude()),
    };
    let answer = Local::choose(&args.choice)?.ask(|context| api::puzzles(context, &request))?;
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
        for (position, Puzzle { begin, end, steps, count, path }) in found.iter().enumerate() {
            let date = dates.get(position).map(|date| format!("{date},")).unwrap_or_default();
            let [begin, end, path] = [begin, end, &path.join(" ")].map(|text| csv_cell(text));
            writeln!(out, "{},{date}{begin},{end},{steps},{count},{path}", args.offset + position)?;
        }
        if request.seed.is_none() {
            tell(format_args!("the seed was {}", answer.seed));
        }
    }
    if answer.exhausted {
        tell(format_args!("only {} such puzzles are left in the sequence", found.len()));
    }
    Ok(!answer.exhausted)
}

/// Words have commas and quotes only under `keep_punctuation`.
fn csv_cell(text: &str) -> String {
    if text.contains([',', '"', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text.into()
    }
}
