//! `word-ladder inspect`.

use std::io::Write;

use super::local::{Local, items, text};
use super::{Outcome, args};
use crate::dictionary::Source;
use crate::http::routes::dictionaries;

pub fn run(args: args::Inspect, out: &mut impl Write) -> Outcome {
    let settings = args.config.settings()?;
    let mut source = Source::of_file(&args.file, &settings)?;
    args.reading.apply(&mut source.settings);
    let answer = Local::load(&source, &settings)?
        .with("name", Some(&source.name))
        .ask(&dictionaries::DESCRIBE)?;
    if args.json {
        writeln!(out, "{answer}")?;
        return Ok(true);
    }

    let report = &answer["report"];
    let counts = |field: &str| {
        let counts = answer[field].as_object().into_iter().flatten();
        counts.map(|(key, count)| format!("{key}: {count}")).collect::<Vec<_>>().join(", ")
    };
    let mut rows = vec![
        ("name", text(&answer["name"])),
        ("words", text(&answer["words"])),
        ("tiers", counts("tiers")),
        ("letters", counts("words_by_letters")),
        ("fingerprint", text(&answer["fingerprint"])),
    ];
    rows.extend(
        ["format", "encoding", "duplicates", "skipped"].map(|field| (field, text(&report[field]))),
    );
    for skipped in items(&report["skipped_examples"]) {
        rows.push(("", format!("line {} {}", skipped["line"], text(&skipped["why"]))));
    }
    rows.extend(items(&report["notes"]).iter().map(|note| ("note", text(note))));
    for (label, value) in rows {
        writeln!(out, "{label:12} {value}")?;
    }
    Ok(true)
}
