//! `word-ladder schedule`.

use std::io::Write;
use std::path::Path;

use super::args;
use super::local::Local;
use super::outcome::{Failure, Outcome, tell};
use super::rate::{rate, why_unfair};
use super::table::Cell;
use crate::api::{self, Date, Day, KeptDay, MoveName, Object, Pair, Schedule, ScheduleRequest};
use crate::calendars::{DatedPair, read_days, read_pairs};
use crate::dictionary::{Input, TableRow};
use crate::engine::puzzles::Level;
use crate::wording::quoted;

const HEADINGS: [&str; 8] = ["date", "begin", "end", "steps", "count", "effort", "level", "path"];

/// The table of `--keep`.
#[derive(Default)]
struct Kept {
    days: Vec<DatedPair>,
    other_headings: Vec<String>,
}

pub fn run(args: &args::Schedule, out: &mut impl Write) -> Outcome {
    let local = Local::choose_to_draw(&args.choice)?;
    let moves = &args.choice.moves;
    let kept = args.keep.as_deref().map(|file| read_kept(file, &local, moves)).transpose()?;
    let kept = kept.unwrap_or_default();
    let as_field = |day: &DatedPair| {
        Object(KeptDay { date: Date(day.date), begin: day.begin.clone(), end: day.end.clone() })
    };
    let rules = &args.rules;
    let request = ScheduleRequest {
        seed: args.seed.clone(),
        first_date: args.first_date,
        days: args.days,
        offset: args.offset,
        levels: args.levels.clone(),
        rest_days: args.rest_days,
        variety: args.variety,
        keep: Some(kept.days.iter().map(as_field).collect()),
        pairs: args.pairs.as_deref().map(|file| read_related(file, &local, moves)).transpose()?,
        letters: rules.letters,
        steps: rules.steps.clone(),
        unique: Some(rules.unique),
        begin: rules.begin.clone(),
        end: rules.end.clone(),
        ends: rules.ends.as_ref().map(|ends| local.words("--ends", ends)).transpose()?,
        exclude: Some(local.words("--exclude", &rules.exclude)?),
        common_words: local.common_words.clone(),
        moves: Some(moves.clone()),
        ..ScheduleRequest::default()
    };
    let answer = local.ask(|context| api::schedule(context, &request))?;

    let replaces_kept = args.keep.as_deref().is_some_and(|file| args.output.is(file));
    let replaced = if replaces_kept && !answer.exhausted { kept } else { Kept::default() };
    refuse_to_lose_days(&replaced, &answer)?;
    let output = args.output.prepare(out, !answer.exhausted);
    if args.json {
        output.json(&answer)?;
    } else {
        // An editor's own columns stay in the file that they were in.
        let is_own =
            |heading: &str| !HEADINGS.iter().any(|ours| ours.eq_ignore_ascii_case(heading));
        let own: Vec<_> = replaced
            .other_headings
            .iter()
            .zip(0..)
            .filter(|(heading, _)| is_own(heading))
            .collect();
        let headings: Vec<_> =
            HEADINGS.into_iter().chain(own.iter().map(|(heading, _)| heading.as_str())).collect();
        let with_own_cells = |day: &Day| {
            let old = replaced.days.iter().find(|old| old.date == day.date.0);
            let mut cells = row(day);
            cells.extend(
                own.iter().map(|&(_, column)| old.map_or("", |old| &old.others[column]).into()),
            );
            cells
        };
        output.table(&headings, answer.days.iter().map(with_own_cells))?;
    }
    if let Some(detail) = answer.detail {
        tell(detail);
    }
    Ok(!answer.exhausted)
}

fn read_kept(file: &Path, local: &Local, moves: &[MoveName]) -> Result<Kept, Failure> {
    let input = Input::of_argument(file);
    let (days, other_headings) = read_days(&input, local.limits())?;
    for DatedPair { line, date, begin, end, .. } in &days {
        let refused = |cause| format!("{input}: line {line}: {cause}");
        if rate(local, moves, begin, end)
            .map_err(|cause| refused(cause.to_string()))?
            .steps
            .is_none()
        {
            return Err(refused(format!(
                "{date} has no ladder from {} to {}",
                quoted(begin),
                quoted(end)
            ))
            .into());
        }
    }
    Ok(Kept { days, other_headings })
}

/// Names each pair that can never come, so that its setter knows why.
fn read_related(
    file: &Path,
    local: &Local,
    moves: &[MoveName],
) -> Result<Vec<Object<Pair>>, Failure> {
    let input = Input::of_argument(file);
    let mut pairs = Vec::new();
    for TableRow { line, cells: [begin, end], .. } in read_pairs(&input, false, local.limits())? {
        let rating = rate(local, moves, &begin, &end)
            .map_err(|cause| format!("{input}: line {line}: {cause}"))?;
        let cause = match [&begin, &end].into_iter().find(|word| !local.may_mean_a_word(word)) {
            Some(word) => Some(format!("{} is not in the dictionary", quoted(word))),
            None if rating.steps.is_none() => Some("it has no ladder".into()),
            None if !rating.fair => Some(format!("it is not fair: {}", why_unfair(local, &rating))),
            None => None,
        };
        if let Some(cause) = cause {
            let pair = format!("{} to {}", quoted(&begin), quoted(&end));
            tell(format_args!("warning: {input}: line {line}: {pair} is passed over, as {cause}"));
        }
        pairs.push(Object(Pair { begin, end }));
    }
    Ok(pairs)
}

fn refuse_to_lose_days(replaced: &Kept, answer: &Schedule) -> Result<(), Failure> {
    let is_written = |old: &&DatedPair| answer.days.iter().any(|day| day.date.0 == old.date);
    match replaced.days.iter().find(|old| !is_written(old)) {
        Some(DatedPair { date, .. }) => Err(format!(
            "--output would replace the file of --keep, and lose its {date}; give a --first-date \
             and --days that cover all of its days, or write another file"
        )
        .into()),
        None => Ok(()),
    }
}

fn row(day: &Day) -> Vec<Cell> {
    vec![
        (&day.date.0.to_string()).into(),
        (&day.begin).into(),
        (&day.end).into(),
        day.steps.into(),
        (&day.count).into(),
        day.effort.map_or("".into(), Cell::Number),
        day.level.map_or("", Level::name).into(),
        (&day.path).into(),
    ]
}
