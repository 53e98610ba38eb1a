//! `word-ladder rate`.

use std::io::Write;

use super::args;
use super::local::Local;
use super::outcome::{Outcome, print_json, print_rows, tell_why_not};
use crate::api::{self, RateRequest};

pub fn run(args: args::Rate, out: &mut impl Write) -> Outcome {
    let local = Local::choose(&args.choice)?;
    let request = RateRequest {
        begin: args.begin,
        end: args.end,
        common_words: local.common_words.clone(),
        moves: Some(args.choice.moves),
        ..RateRequest::default()
    };
    let rating = local.ask(|context| api::rate(context, &request))?;
    if args.json {
        print_json(out, &rating)?;
    } else if !tell_why_not(&rating.why_not, &request.end) {
        let number =
            |number: Option<usize>| number.map_or("none".into(), |number| number.to_string());
        let rows = [
            ("path", rating.path.join(" ")),
            ("steps", number(rating.steps)),
            ("count", rating.count),
            ("common steps", number(rating.common_steps)),
            ("fair", if rating.fair { "yes" } else { "no" }.into()),
            ("effort", number(rating.effort)),
            ("level", rating.level.map_or("none", |level| level.name()).into()),
        ];
        print_rows(out, rows)?;
    }
    Ok(rating.steps.is_some())
}
