//! `word-ladder schedule`.

use std::io::Write;

use super::local::Local;
use super::outcome::{Outcome, print_json, tell};
use super::{args, csv};
use crate::api::{self, Day, Puzzle, ScheduleRequest};

pub fn run(args: args::Schedule, out: &mut impl Write) -> Outcome {
    let local = Local::choose(&args.choice)?;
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
        ends: ends.map(|ends| local.checked("--ends", ends.iter().collect())),
        exclude: Some(exclude.iter().collect()),
        common_words: local.common_words.clone(),
        moves: Some(args.choice.moves),
        ..ScheduleRequest::default()
    };
    let answer = local.ask(|context| api::schedule(context, &request))?;
    if args.json {
        print_json(out, &answer)?;
    } else {
        writeln!(out, "date,begin,end,steps,count,effort,level,path")?;
        for Day { date, puzzle } in &answer.days {
            let Puzzle { begin, end, steps, path, count, effort, level } = puzzle;
            csv::write_row(
                out,
                &[date, begin, end, steps, count, effort, &level.name(), &path.join(" ")],
            )?;
        }
    }
    if let Some(detail) = answer.detail {
        tell(detail);
    }
    Ok(!answer.exhausted)
}
