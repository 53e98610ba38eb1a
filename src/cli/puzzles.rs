//! `word-ladder puzzles`.

use std::io::Write;

use jiff::ToSpan;

use super::local::{Local, items, joined, text};
use super::{Outcome, args, tell};
use crate::http::routes::puzzles;

pub fn run(args: args::Puzzles, out: &mut impl Write) -> Outcome {
    let mut answer = Local::choose(args.choice)?
        .with("seed", args.seed.as_ref())
        .with("count", args.count)
        .with("offset", Some(args.offset))
        .with("letters", args.letters)
        .with("steps", args.steps)
        .with("unique", Some(args.unique))
        .with("begin", args.begin)
        .with("end", args.end)
        .ask(&puzzles::PUZZLES)?;
    if let Some(first) = args.first_date {
        let puzzles = answer["puzzles"].as_array_mut().into_iter().flatten();
        let mut dates = first.series(1.day());
        for puzzle in puzzles {
            let date = dates.next().ok_or("--first-date runs past the year 9999")?;
            puzzle["date"] = date.to_string().into();
        }
    }

    let found = items(&answer["puzzles"]);
    if args.json {
        writeln!(out, "{answer}")?;
    } else {
        let dated = args.first_date.map(|_| "date");
        let columns: Vec<_> = dated.into_iter().chain(["begin", "end", "steps", "count"]).collect();
        writeln!(out, "offset,{},path", columns.join(","))?;
        for (puzzle, offset) in found.iter().zip(args.offset..) {
            let cells = columns.iter().map(|&column| text(&puzzle[column]));
            let cells: Vec<_> = cells.chain([joined(&puzzle["path"], " ")]).map(csv_cell).collect();
            writeln!(out, "{offset},{}", cells.join(","))?;
        }
        if args.seed.is_none() {
            tell(format_args!("the seed was {}", text(&answer["seed"])));
        }
    }
    let exhausted = answer["exhausted"] == true;
    if exhausted {
        tell(format_args!("only {} such puzzles are left in the sequence", found.len()));
    }
    Ok(!exhausted)
}

/// Words have commas and quotes only under `keep_punctuation`.
fn csv_cell(text: String) -> String {
    if text.contains([',', '"', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
