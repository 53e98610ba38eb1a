//! `word-ladder solve`.

use std::io::Write;

use serde_json::Value;

use super::local::{Local, items, joined, text};
use super::{Outcome, args, tell};
use crate::http::routes::{ladder, ladders};
use crate::wording::quoted;

pub fn run(args: args::Solve, out: &mut impl Write) -> Outcome {
    let answer = Local::choose(args.choice)?
        .with("begin", Some(&args.begin))
        .with("end", Some(&args.end))
        .with("vocabulary", args.vocabulary)
        .with("limit", args.all.then_some(args.limit))
        .with("offset", args.offset)
        .ask(if args.all { &ladders::LADDERS } else { &ladder::ONE })?;
    let found = answer["length"] != 0;
    if args.json {
        writeln!(out, "{answer}")?;
    } else if !found {
        tell(format_args!("no ladder: {}", why_not(&answer, &args.end)));
    } else if args.all {
        for path in items(&answer["paths"]) {
            writeln!(out, "{}", joined(path, " "))?;
        }
        if items(&answer["paths"]).is_empty() {
            tell(format_args!("{} ladders in all", text(&answer["count"])));
        } else if let Some(next) = answer["next_offset"].as_str() {
            tell(format_args!(
                "{} ladders in all; go on with --offset {next}",
                text(&answer["count"])
            ));
        }
    } else {
        writeln!(out, "{}", joined(&answer["path"], " "))?;
    }
    Ok(found)
}

fn why_not(answer: &Value, end: &str) -> String {
    match answer["reason"].as_str() {
        Some("length_mismatch") => {
            "the words differ in length; try --moves change,add_remove".into()
        }
        Some("end_not_in_dictionary") => match joined(&answer["suggestions"], ", ").as_str() {
            "" => format!("{} is not in the dictionary", quoted(end)),
            near => format!("{} is not in the dictionary; near it are: {near}", quoted(end)),
        },
        _ => "no chain of moves joins the words".into(),
    }
}
