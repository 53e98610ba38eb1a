//! `word-ladder solve`.

use std::io::Write;

use super::args;
use super::local::Local;
use super::outcome::{Outcome, print_json, tell, tell_why_not};
use crate::api::{self, DetoursRequest, LadderRequest, LaddersRequest, LayersRequest, WhyNot};
use crate::engine::questions::LastLayer;
use crate::engine::words::WordList;

const LIMIT_FOR_ALL: usize = 10_000;

/// A request with its own fields, and the search fields that the flags give.
macro_rules! request {
    ($args:ident, $local:ident, $name:ident { $($own:tt)* }) => {
        $name {
            begin: $args.begin.clone(),
            vocabulary: $args.vocabulary,
            exclude: Some($local.words("--exclude", &$args.exclude)?),
            common_words: $local.common_words.clone(),
            moves: Some($args.choice.moves.clone()),
            $($own)*,
            ..$name::default()
        }
    };
}

pub fn run(args: &args::Solve, out: &mut impl Write) -> Outcome {
    let local = Local::choose(&args.choice)?;
    if args.layers {
        layers(args, &local, out)
    } else if args.via.is_some() || args.steps.is_some() {
        detours(args, &local, out)
    } else if args.all {
        ladders(args, &local, out)
    } else {
        let request = request!(args, local, LadderRequest { end: args.end(), prefer: args.prefer });
        let ladder = local.ask(|context| api::ladder(context, &request))?;
        if args.json {
            return print_json(out, &ladder).map(|()| ladder.length > 0);
        }
        print_paths(out, &[ladder.path], &ladder.why_not, &request.end)
    }
}

fn ladders(args: &args::Solve, local: &Local, out: &mut impl Write) -> Outcome {
    let limit = args.limit.or(Some(LIMIT_FOR_ALL));
    let request = request!(
        args,
        local,
        LaddersRequest { end: args.end(), limit, offset: args.offset.clone() }
    );
    let page = local.ask(|context| api::ladders(context, &request))?;
    if args.json {
        return print_json(out, &page).map(|()| page.length > 0);
    } else if page.length > 0 && page.paths.is_empty() {
        tell(format_args!("{} ladders in all", page.count));
    } else if let Some(next) = page.next_offset {
        tell(format_args!("{} ladders in all; go on with --offset {next}", page.count));
    }
    print_paths(out, &page.paths, &page.why_not, &request.end)
}

fn detours(args: &args::Solve, local: &Local, out: &mut impl Write) -> Outcome {
    let limit = args.limit.or(args.all.then_some(LIMIT_FOR_ALL)).or((!args.json).then_some(1));
    let (end, via, steps, offset) = (args.end(), args.via.clone(), args.steps, args.offset.clone());
    let request = request!(args, local, DetoursRequest { end, via, steps, limit, offset });
    let page = local.ask(|context| api::detours(context, &request))?;
    if args.json {
        return print_json(out, &page).map(|()| page.length > 0);
    } else if let Some(next) = page.next_offset {
        tell(format_args!("there are more; go on with --offset {next}"));
    }
    print_paths(out, &page.paths, &page.why_not, &request.end)
}

fn layers(args: &args::Solve, local: &Local, out: &mut impl Write) -> Outcome {
    let request = request!(args, local, LayersRequest { end: args.end.clone() });
    let answer = local.ask(|context| api::layers(context, &request))?;
    let is_found = args.end.is_none() || answer.stopped == LastLayer::End;
    if args.json {
        return print_json(out, &answer).map(|()| is_found);
    }
    print_paths(out, &answer.layers, &WhyNot::default(), "")?;
    if !is_found {
        tell("no ladder: the search ran out of words before it came to the last word");
    }
    Ok(is_found)
}

fn print_paths(out: &mut impl Write, paths: &[WordList], why_not: &WhyNot, end: &str) -> Outcome {
    if tell_why_not(why_not, end) {
        return Ok(false);
    }
    for path in paths {
        writeln!(out, "{}", path.join(" "))?;
    }
    Ok(true)
}
