//! A calendar of puzzles that is ready to publish.

use jiff::ToSpan;
use serde::Serialize;
use utoipa::ToSchema;

use super::context::{Context, within};
use super::error::Error;
use super::puzzle_fields::{Drawn, puzzle_request};
use super::puzzles::Puzzle;
use super::values::{Date, whole};
use crate::engine::puzzles::{self as engine, CalendarRules, Level, MAX_DAYS, Shortage};
use crate::engine::words::WordList;
use crate::wording::listed;

const USUAL_DAYS: usize = 7;
const USUAL_REST_DAYS: usize = 30;

puzzle_request! {
    pub struct ScheduleRequest {
        /// Any text. It names one calendar.
        pub seed: String,
        /// The date of the calendar's first day, as YYYY-MM-DD.
        #[schema(value_type = String, format = Date)]
        #[param(value_type = String, format = Date)]
        pub first_date: Date,
        /// How many days to give, within `limits.page_size`; if absent, 7.
        #[schema(minimum = 1)]
        #[param(minimum = 1)]
        #[serde(default, deserialize_with = "whole")]
        pub days: Option<usize>,
        /// How many days to pass over. With `days`, it comes to at most 3,660.
        #[serde(default, deserialize_with = "whole")]
        #[schema(maximum = 3659)]
        #[param(maximum = 3659)]
        pub offset: Option<usize>,
        /// The level of each day, as a cycle from `first_date`; if absent, `medium`.
        #[schema(min_items = 1, max_items = 3660)]
        #[param(min_items = 1, max_items = 3660)]
        pub levels: Option<Vec<Level>>,
        /// A free end doesn't come back as an end for this many days; if absent, 30.
        #[serde(default, deserialize_with = "whole")]
        #[schema(maximum = 3660)]
        #[param(maximum = 3660)]
        pub rest_days: Option<usize>,
    }
}

/// A stretch of a seed's calendar.
#[derive(Serialize, ToSchema)]
pub struct Schedule {
    pub seed: String,
    /// Null with `words`.
    #[schema(required)]
    pub dictionary: Option<String>,
    pub fingerprint: String,
    /// Whether it stopped at a day that could not be filled.
    pub exhausted: bool,
    /// If so, what to loosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = String, required = false)]
    pub detail: Option<String>,
    pub days: Vec<Day>,
}

/// A date and its puzzle.
#[derive(Serialize, ToSchema)]
pub struct Day {
    #[schema(format = Date)]
    pub date: String,
    #[serde(flatten)]
    pub puzzle: Puzzle,
}

pub fn schedule(context: Context, request: &ScheduleRequest) -> Result<Schedule, Error> {
    let usual_days = USUAL_DAYS.min(context.limits.page_size);
    let plan = CalendarRules {
        levels: request.levels.as_deref().unwrap_or(&[Level::Medium]),
        rest_days: within("rest_days", request.rest_days.unwrap_or(USUAL_REST_DAYS), 0..=MAX_DAYS)?,
        offset: within("offset", request.offset.unwrap_or(0), 0..=MAX_DAYS - 1)?,
        days: context.page("days", request.days.unwrap_or(usual_days), 1)?,
    };
    if !(1..=MAX_DAYS).contains(&plan.levels.len()) {
        return Err(Error::in_field(
            "levels",
            format!("`levels` must have from 1 to {MAX_DAYS} entries"),
        ));
    } else if plan.days > MAX_DAYS - plan.offset {
        return Err(Error::invalid(format!("`offset` plus `days` must be at most {MAX_DAYS}")));
    }
    let dates: Vec<_> =
        request.first_date.0.series(1.day()).take(plan.offset + plan.days).collect();
    if dates.len() < plan.offset + plan.days {
        return Err(Error::in_field(
            "first_date",
            "`first_date` is too late: the days run past the year 9999",
        ));
    }

    let Drawn { outcome: (puzzles, shortage), dictionary, fingerprint, why_not } =
        request.puzzle_fields().draw(context, &request.seed, true, |search, rules| {
            Ok(engine::calendar(search, rules, &plan)?)
        })?;
    let detail = shortage.map(|shortage| match &why_not.suggestions {
        Some(near) => {
            format!("`end` is not in the dictionary; near it are: {}", listed(WordList::iter(near)))
        }
        None => advice(request, shortage, dates[shortage.day]),
    });
    let days = dates[plan.offset..].iter().zip(puzzles);
    let days =
        days.map(|(date, puzzle)| Day { date: date.to_string(), puzzle: puzzle.into() }).collect();
    let seed = request.seed.clone();
    Ok(Schedule { seed, dictionary, fingerprint, exhausted: detail.is_some(), detail, days })
}

/// Names the day, and each rule of the request that may have left it empty.
fn advice(request: &ScheduleRequest, shortage: Shortage, date: jiff::civil::Date) -> String {
    let has_own_words = request.common_words.is_some() || request.words.is_given();
    let remedies = [
        (shortage.is_banned, "take words out of `exclude`"),
        (shortage.is_resting, "lower `rest_days`"),
        (request.ends.is_some(), "add to `ends`"),
        (has_own_words, "give more words"),
        (request.steps.is_some(), "widen `steps`"),
        (request.unique == Some(true), "drop `unique`"),
        (request.begin.is_some() || request.end.is_some(), "free the fixed end"),
        (true, "try other `levels` or `letters`"),
    ];
    let remedies: Vec<_> =
        remedies.iter().filter(|(applies, _)| *applies).map(|(_, remedy)| *remedy).collect();
    format!("no {} puzzle is left for {date}; {}", shortage.level.name(), remedies.join(", or "))
}
