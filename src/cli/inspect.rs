//! `word-ladder inspect`.

use std::io::Write;

use super::args;
use super::local::Local;
use super::outcome::{Outcome, print_json, print_rows};
use crate::api::{self, Description, Tiers};
use crate::dictionary::source_of_file;

pub fn run(args: &args::Inspect, out: &mut impl Write) -> Outcome {
    let settings = args.config.settings()?;
    let mut source = source_of_file(&args.file, &settings)?;
    args.reading.apply(&mut source.settings);
    let local = Local::load(&source, &settings)?;
    let answer = local.ask(|context| api::dictionary(context, &source.name))?;
    if args.json {
        print_json(out, &answer)?;
        return Ok(true);
    }

    let Description { summary, tiers, ends, clues, related, words_by_letters, report, .. } = answer;
    let Tiers { common, standard, hidden } = tiers;
    let lengths = words_by_letters.iter().map(|(letters, words)| format!("{letters}: {words}"));
    let mut rows = vec![
        ("name", summary.name),
        ("words", summary.words.to_string()),
        ("tiers", format!("common: {common}, standard: {standard}, hidden: {hidden}")),
        ("letters", lengths.collect::<Vec<_>>().join(", ")),
        ("fingerprint", summary.fingerprint),
        ("format", report.format.name().into()),
        ("encoding", report.encoding.into()),
        ("duplicates", report.duplicates.to_string()),
        ("skipped", report.skipped.to_string()),
    ];
    for (label, count) in [("related", related), ("clues", clues), ("ends", ends)] {
        if let Some(count) = count {
            rows.insert(3, (label, count.to_string()));
        }
    }
    for skipped in report.skipped_examples {
        rows.push(("", format!("line {} {}", skipped.line, skipped.why)));
    }
    rows.extend(report.notes.iter().map(|note| ("note", note.to_string())));
    print_rows(out, rows)?;
    Ok(true)
}
