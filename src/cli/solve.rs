//! `word-ladder solve`.

use std::io::Write;

use super::args;
use super::local::Local;
use super::outcome::{Outcome, print_json, tell, tell_why_not};
use crate::api::{self, DetoursRequest, LadderRequest, LaddersRequest, LayersRequest, WhyNot};
use crate::engine::questions::LastLayer;
use crate::engine::words::WordList;

const LIMIT_FOR_ALL: usize = 10_000;

pub fn run(args: &args::Solve, out: &mut impl Write) -> Outcome {
    let local = Local::choose(&args.choice)?;
    if args.layers {
        layers(args, &local, out)
    } else if args.via.is_some() || args.steps.is_some() {
        detours(args, &local, out)
    } else if args.all {
        ladders(args, &local, out)
    } else {
        let request = LadderRequest {
            begin: args.begin.clone(),
            end: args.end(),
            prefer: args.prefer,
            vocabulary: args.vocabulary,
            exclude: Some(local.words("--exclude", &args.exclude)?),
            common_words: local.common_words.clone(),
            moves: Some(args.choice.moves.clone()),
            ..LadderRequest::default()
        };
        let ladder = local.ask(|context| api::ladder(context, &request))?;
        if args.json {
            print_json(out, &ladder)?;
            return Ok(ladder.length > 0);
        }
        print_paths(out, &[ladder.path], &ladder.why_not, &request.end)
    }
}

fn ladders(args: &args::Solve, local: &Local, out: &mut impl Write) -> Outcome {
    let limit = args.limit.or(Some(LIMIT_FOR_ALL));
    let request = LaddersRequest {
        begin: args.begin.clone(),
        end: args.end(),
        limit,
        offset: args.offset.clone(),
        vocabulary: args.vocabulary,
        exclude: Some(local.words("--exclude", &args.exclude)?),
        common_words: local.common_words.clone(),
        moves: Some(args.choice.moves.clone()),
        ..LaddersRequest::default()
    };
    let page = local.ask(|context| api::ladders(context, &request))?;
    if args.json {
        print_json(out, &page)?;
        return Ok(page.length > 0);
    } else if page.length > 0 && page.paths.is_empty() {
        tell(format_args!("{} ladders in all", page.count));
    } else if let Some(next) = page.next_offset {
        tell(format_args!("{} ladders in all; go on with --offset {next}", page.count));
    }
    print_paths(out, &page.paths, &page.why_not, &request.end)
}

fn detours(args: &args::Solve, local: &Local, out: &mut impl Write) -> Outcome {
    let limit = match args.limit {
        None if args.all => Some(LIMIT_FOR_ALL),
        None if !args.json => Some(1),
        limit => limit,
    };
    let end = args.end();
    let via = args.via.clone();
    let steps = args.steps;
    let offset = args.offset.clone();
    let request = DetoursRequest {
        begin: args.begin.clone(),
        end,
        via,
        steps,
        limit,
        offset,
        vocabulary: args.vocabulary,
        exclude: Some(local.words("--exclude", &args.exclude)?),
        common_words: local.common_words.clone(),
        moves: Some(args.choice.moves.clone()),
        ..DetoursRequest::default()
    };
    let page = local.ask(|context| api::detours(context, &request))?;
    if args.json {
        print_json(out, &page)?;
        return Ok(page.length > 0);
    } else if let Some(next) = page.next_offset {
        tell(format_args!("there are more; go on with --offset {next}"));
    }
    print_paths(out, &page.paths, &page.why_not, &request.end)
}

fn layers(args: &args::Solve, local: &Local, out: &mut impl Write) -> Outcome {
    let request = LayersRequest {
        begin: args.begin.clone(),
        end: args.end.clone(),
        vocabulary: args.vocabulary,
        exclude: Some(local.words("--exclude", &args.exclude)?),
        common_words: local.common_words.clone(),
        moves: Some(args.choice.moves.clone()),
        ..LayersRequest::default()
    };
    let answer = local.ask(|context| api::layers(context, &request))?;
    let is_found = args.end.is_none() || answer.stopped == LastLayer::End;
    if args.json {
        print_json(out, &answer)?;
        return Ok(is_found);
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
