//! `word-ladder solve`.

use std::io::Write;

use super::args;
use super::local::Local;
use super::outcome::{Outcome, print_json, tell};
use crate::api::{self, LadderRequest, LaddersRequest, Reason, WhyNot};
use crate::wording::quoted;

pub fn run(args: args::Solve, out: &mut impl Write) -> Outcome {
    let local = Local::choose(&args.choice)?;
    let (moves, exclude) = (Some(args.choice.moves.clone()), Some(args.choice.exclude()));
    let (begin, end, vocabulary) = (args.begin, args.end.clone(), args.vocabulary);
    let (paths, why_not) = if args.all {
        let (limit, offset) = (Some(args.limit), args.offset);
        let request = LaddersRequest {
            begin,
            end,
            limit,
            offset,
            vocabulary,
            exclude,
            moves,
            ..LaddersRequest::default()
        };
        let page = local.ask(|context| api::ladders(context, &request))?;
        if args.json {
            return print_json(out, &page).map(|()| page.length > 0);
        } else if page.length > 0 && page.paths.is_empty() {
            tell(format_args!("{} ladders in all", page.count));
        } else if let Some(next) = page.next_offset {
            tell(format_args!("{} ladders in all; go on with --offset {next}", page.count));
        }
        (page.paths, page.why_not)
    } else {
        let request =
            LadderRequest { begin, end, vocabulary, exclude, moves, ..LadderRequest::default() };
        let ladder = local.ask(|context| api::ladder(context, &request))?;
        if args.json {
            return print_json(out, &ladder).map(|()| ladder.length > 0);
        }
        (vec![ladder.path], ladder.why_not)
    };
    if let Some(cause) = explain(&why_not, &args.end) {
        tell(format_args!("no ladder: {cause}"));
        return Ok(false);
    }
    for path in paths {
        writeln!(out, "{}", path.join(" "))?;
    }
    Ok(true)
}

fn explain(why_not: &WhyNot, end: &str) -> Option<String> {
    let cause = match why_not.reason? {
        Reason::LengthMismatch => {
            "the words differ in length; try --moves change,add_remove".into()
        }
        Reason::EndNotInDictionary => format!("{} is not in the dictionary", quoted(end)),
        Reason::NotConnected => "no chain of moves joins the words".into(),
    };
    Some(match why_not.suggestions.as_ref().filter(|near| !near.is_empty()) {
        Some(near) => format!("{cause}; near it are: {}", near.join(", ")),
        None => cause,
    })
}
