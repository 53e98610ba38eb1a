//! The days of published calendars, none before its time.

use jiff::civil::Time;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use utoipa::ToSchema;

use super::context::Context;
use super::error::Error;
use super::values::Date;
use crate::calendars::{PublishedCalendar, PublishedDay};
use crate::engine::puzzles::Level;
use crate::engine::words::{Move, WordList};
use crate::wording::{listed, quoted};

/// The published calendars.
#[derive(Serialize, ToSchema)]
pub struct Calendars {
    pub calendars: Vec<CalendarSummary>,
}

/// A published calendar in brief.
#[derive(Serialize, ToSchema)]
pub struct CalendarSummary {
    pub name: String,
    pub dictionary: String,
    pub moves: Vec<&'static str>,
    #[schema(format = Date)]
    pub first_date: String,
    #[schema(format = Date)]
    pub last_date: String,
}

/// One day of a published calendar.
#[derive(Serialize, ToSchema)]
pub struct CalendarDay {
    pub name: String,
    pub dictionary: String,
    pub moves: Vec<&'static str>,
    #[schema(format = Date)]
    pub date: String,
    /// 1 for the calendar's earliest day.
    pub number: usize,
    pub begin: String,
    pub end: String,
    /// The par; null if the day has ended and has since lost its ladder.
    #[schema(required)]
    pub steps: Option<usize>,
    /// `easy`, `medium` or `hard`; null if common words make no ladder.
    #[schema(required, value_type = Option<String>)]
    pub level: Option<Level>,
    /// A solution, once the date has ended everywhere.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Vec<String>, required = false)]
    pub path: Option<WordList>,
    /// With `path`: how many ladders are as short, in decimal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = String, required = false)]
    pub count: Option<String>,
}

pub fn calendars(context: Context) -> Calendars {
    let summary = |calendar: &PublishedCalendar| CalendarSummary {
        name: calendar.name.clone(),
        dictionary: calendar.dictionary.clone(),
        moves: calendar.moves.iter().map(Move::name).collect(),
        first_date: calendar.days[0].date.to_string(),
        last_date: calendar.days[calendar.days.len() - 1].date.to_string(),
    };
    Calendars { calendars: context.published.values().map(summary).collect() }
}

/// `date` may be `today`.
pub fn calendar_day(
    context: Context,
    name: &str,
    date: &str,
    now: Timestamp,
) -> Result<CalendarDay, Error> {
    let calendar = context.published.get(name).ok_or_else(|| {
        let known = listed(context.published.keys().map(String::as_str));
        Error::UnknownCalendar(format!("no calendar is named {}; published: {known}", quoted(name)))
    })?;
    // One answer serves a day that is still secret and a date with no day, or it would tell them apart.
    let (number, day) = calendar.day(date_of(date, now)?, now).ok_or(Error::UnknownDay)?;
    let rating = day.rating.as_ref();
    let has_ended = PublishedDay::time_left(day.date, now).is_none();
    Ok(CalendarDay {
        name: calendar.name.clone(),
        dictionary: calendar.dictionary.clone(),
        moves: calendar.moves.iter().map(Move::name).collect(),
        date: day.date.to_string(),
        number,
        begin: day.begin.clone(),
        end: day.end.clone(),
        steps: rating.map(|rating| rating.path.len() - 1),
        level: rating.and_then(|rating| rating.effort).map(Level::of),
        path: has_ended.then(|| rating.map(|rating| rating.path.clone()).unwrap_or_default()),
        count: has_ended.then(|| rating.map_or("0".into(), |rating| rating.count.to_string())),
    })
}

/// How long until the answer for `date` changes by itself, if it ever does.
pub fn time_until_change(date: &str, now: Timestamp) -> Option<SignedDuration> {
    if date == "today" {
        return Some(Offset::UTC.to_datetime(now).time().duration_until(Time::MAX));
    }
    PublishedDay::time_left(date_of(date, now).ok()?, now)
}

fn date_of(text: &str, now: Timestamp) -> Result<jiff::civil::Date, Error> {
    if text == "today" {
        return Ok(Offset::UTC.to_datetime(now).date());
    }
    let Date(date) =
        Date::try_from(text.to_owned()).map_err(|cause| Error::in_field("date", cause))?;
    Ok(date)
}
