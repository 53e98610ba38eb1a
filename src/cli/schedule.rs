//! `word-ladder schedule`.

use std::io::Write;

use super::args;
use super::local::Local;
use super::outcome::{Outcome, tell};
use super::table::Cell;
use crate::api::{self, Day, Puzzle, ScheduleRequest};

const HEADINGS: [&str; 8] = ["date", "begin", "end", "steps", "count", "effort", "level", "path"];

pub fn run(args: args::Schedule, out: &mut impl Write) -> Outcome {
    let local = Local::choose_to_draw(&args.choice)?;
    let args::PuzzleRules { letters, steps, unique, begin, end, ends, exclude } = args.rules;
    let request = ScheduleRequest {
        seed: args.seed,
        first_date: args.first_date,
        days: args.days,
        offset: args.offset,
        levels: args.levels,
        rest_days: args.rest_days,
        variety: Some(args.variety),
        letters,
        steps,
        unique: Some(unique),
        begin,
        end,
        ends: ends.map(|ends| local.words("--ends", &ends)).transpose()?,
        exclude: Some(local.words("--exclude", &exclude)?),
        common_words: local.common_words.clone(),
        moves: Some(args.choice.moves),
        ..ScheduleRequest::default()
    };
    let answer = local.ask(|context| api::schedule(context, &request))?;
    let output = args.output.prepare(out, !answer.exhausted);
    if args.json {
        output.json(&answer)?;
    } else {
        output.table(&HEADINGS, answer.days.iter().map(row))?;
    }
    if let Some(detail) = answer.detail {
        tell(detail);
    }
    Ok(!answer.exhausted)
}

fn row(Day { date, puzzle }: &Day) -> Vec<Cell> {
    let Puzzle { begin, end, steps, path, count, effort, level } = puzzle;
    vec![
        date.into(),
        begin.into(),
        end.into(),
        (*steps).into(),
        count.into(),
        (*effort).into(),
        level.name().into(),
        path.into(),
    ]
}
