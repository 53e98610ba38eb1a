//! `word-ladder rate`.

use std::io::Write;
use std::path::Path;

use super::args;
use super::local::Local;
use super::outcome::{Failure, Outcome, print_json, print_rows, tell, tell_why_not};
use super::table::Cell;
use crate::api::{self, MoveName, RateRequest, Rating};
use crate::calendars::read_pairs;
use crate::dictionary::{Input, TableRow};
use crate::engine::puzzles::Level;
use crate::engine::words::Tier;
use crate::wording::listed;

const HEADINGS: [&str; 10] =
    ["begin", "end", "fair", "steps", "count", "effort", "level", "path", "common_path", "reason"];

pub fn run(args: &args::Rate, out: &mut impl Write) -> Outcome {
    let local = Local::choose(&args.choice)?;
    if let Some(file) = &args.pairs {
        return rate_table(args, file, &local, out);
    }
    let end = args.end.as_deref().unwrap_or_default();
    let rating = rate(&local, &args.choice.moves, args.begin.as_deref().unwrap_or_default(), end)?;
    if args.json {
        print_json(out, &rating)?;
    } else if !tell_why_not(&rating.why_not, end) {
        let number =
            |number: Option<usize>| number.map_or("none".into(), |number| number.to_string());
        let rows = [
            ("path", rating.path.join(" ")),
            ("steps", number(rating.steps)),
            ("count", rating.count.clone()),
            ("common steps", number(rating.common_steps)),
            ("fair", yes_or_no(rating.fair).into()),
            ("effort", number(rating.effort)),
            ("level", rating.level.map_or("none", Level::name).into()),
        ];
        print_rows(out, rows)?;
        if !rating.fair {
            tell(format_args!("not fair: {}", why_unfair(&local, &rating)));
        }
    }
    Ok(rating.steps.is_some())
}

pub fn rate(local: &Local, moves: &[MoveName], begin: &str, end: &str) -> Result<Rating, Failure> {
    let request = RateRequest {
        begin: begin.into(),
        end: end.into(),
        common_words: local.common_words.clone(),
        moves: Some(moves.into()),
        ..RateRequest::default()
    };
    local.ask(|context| api::rate(context, &request))
}

/// For a pair that has a ladder. A hidden word is not named.
pub fn why_unfair(local: &Local, rating: &Rating) -> String {
    if rating.steps == rating.common_steps {
        return "a hidden word makes a shorter ladder".into();
    }
    let index = &local.dictionary().index;
    let is_common = |word: &str| match &local.common_words {
        Some(common) => common.iter().any(|own| index.find(own) == index.find(word)),
        None => index.find(word).is_some_and(|word| index.tiers[word as usize] == Tier::Common),
    };
    let between = rating.path.iter().take(rating.path.len() - 1).skip(1);
    let uncommon = listed(between.filter(|word| !is_common(word)));
    if rating.common_path.is_empty() {
        return format!("common words make no ladder, and the shortest needs {uncommon}");
    }
    format!("a ladder through {uncommon} is shorter than {}", rating.common_path.join(" "))
}

fn rate_table(args: &args::Rate, file: &Path, local: &Local, out: &mut impl Write) -> Outcome {
    let input = Input::of_argument(file);
    let mut rows = Vec::new();
    for TableRow { line, cells: [begin, end], .. } in read_pairs(&input, true, local.limits())? {
        let rating = rate(local, &args.choice.moves, &begin, &end)
            .map_err(|cause| format!("{input}: line {line}: {cause}"))?;
        let number = |number: Option<usize>| number.map_or("".into(), Cell::Number);
        rows.push(vec![
            rating.path.iter().next().unwrap_or(&begin).into(),
            rating.path.iter().next_back().unwrap_or(&end).into(),
            yes_or_no(rating.fair).into(),
            number(rating.steps),
            (&rating.count).into(),
            number(rating.effort),
            rating.level.map_or("", Level::name).into(),
            (&rating.path).into(),
            (&rating.common_path).into(),
            serde_json::to_value(rating.why_not.reason)?.as_str().unwrap_or_default().into(),
        ]);
    }
    args.output.prepare(out, true).table(&HEADINGS, rows.into_iter())?;
    Ok(true)
}

fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}
