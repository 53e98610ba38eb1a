//! A game's days, from a file that an editor has read.

use std::collections::BTreeMap;

use jiff::civil::{Date, Time};
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

use super::tables::{DatedPair, read_days};
use crate::config::{CalendarSettings, Limits, Settings};
use crate::dictionary::{Catalog, Input, LoadError, LoadedDictionary, check_name};
use crate::engine::budget::{Budget, Stop};
use crate::engine::graph::on_all_cores;
use crate::engine::puzzles::{self, Rating};
use crate::engine::search::Search;
use crate::engine::words::{Move, Moves, letter_count};
use crate::wording::{listed, quoted};

/// The time zones in which a date begins first, and ends last.
const EARLIEST_ZONE: Offset = Offset::constant(14);
const LATEST_ZONE: Offset = Offset::constant(-12);

/// The calendars by name.
pub type Published = BTreeMap<String, PublishedCalendar>;

pub struct PublishedCalendar {
    pub name: String,
    pub dictionary: String,
    pub moves: Moves,
    /// In order of their dates. There is at least one.
    pub days: Vec<PublishedDay>,
}

pub struct PublishedDay {
    pub date: Date,
    pub begin: String,
    pub end: String,
    /// None if the day has ended, and has since lost its ladder.
    pub rating: Option<Rating>,
}

impl PublishedDay {
    /// Whether its date has begun anywhere.
    pub fn has_begun(&self, now: Timestamp) -> bool {
        self.date <= EARLIEST_ZONE.to_datetime(now).date()
    }

    /// How long until `date` has ended everywhere, if it has not yet.
    pub fn time_left(date: Date, now: Timestamp) -> Option<SignedDuration> {
        let latest = LATEST_ZONE.to_datetime(now);
        let left = latest.duration_until(date.to_datetime(Time::MAX));
        (!left.is_negative()).then_some(left)
    }
}

impl PublishedCalendar {
    /// Loads every calendar that `settings` names, by name.
    pub fn load_all(
        settings: &Settings,
        catalog: &Catalog,
        now: Timestamp,
    ) -> Result<Published, LoadError> {
        let load = |(name, own): (&String, _)| {
            Ok((name.clone(), Self::load(name, own, catalog, &settings.limits, now)?))
        };
        settings.calendars.iter().map(load).collect()
    }

    fn load(
        name: &str,
        settings: &CalendarSettings,
        catalog: &Catalog,
        limits: &Limits,
        now: Timestamp,
    ) -> Result<Self, LoadError> {
        let refused = |cause| LoadError::new(format!("the calendar {}: {cause}", quoted(name)));
        check_name(name).map_err(refused)?;
        let path = settings.path.as_ref().ok_or_else(|| refused("it has no `path`".into()))?;
        let dictionary = dictionary_of(settings, catalog).map_err(refused)?;
        let moves = moves_of(settings, dictionary).map_err(refused)?;

        let input = Input::File(path.clone());
        let (pairs, _) = read_days(&input, limits)?;
        if pairs.is_empty() {
            return Err(LoadError::in_file(&input, "has no days"));
        }
        let rated = on_all_cores(&pairs, |pair| rate(pair, dictionary, moves, limits));
        let mut days = Vec::new();
        for (pair, day) in pairs.iter().zip(rated) {
            let day = day.expect("loading has no deadline");
            if day.rating.is_none() {
                let DatedPair { line, date, begin, end, .. } = pair;
                let cause = format!(
                    "line {line}: {date} has no ladder from {} to {} in {}",
                    quoted(begin),
                    quoted(end),
                    dictionary.name
                );
                if PublishedDay::time_left(day.date, now).is_some() {
                    return Err(LoadError::in_file(&input, cause));
                }
                tracing::warn!(calendar = name, "{input}: {cause}, and is served without one");
            }
            days.push(day);
        }
        Ok(Self { name: name.into(), dictionary: dictionary.name.clone(), moves, days })
    }

    /// The day of this date with its number, if it has begun anywhere.
    pub fn day(&self, date: Date, now: Timestamp) -> Option<(usize, &PublishedDay)> {
        let position = self.days.binary_search_by_key(&date, |day| day.date).ok()?;
        let day = &self.days[position];
        day.has_begun(now).then_some((position + 1, day))
    }

    /// How many days it has after today, by UTC.
    pub fn days_left(&self, now: Timestamp) -> usize {
        let today = Offset::UTC.to_datetime(now).date();
        self.days.len() - self.days.partition_point(|day| day.date <= today)
    }
}

fn dictionary_of<'c>(
    settings: &CalendarSettings,
    catalog: &'c Catalog,
) -> Result<&'c LoadedDictionary, String> {
    let name = settings.dictionary.as_ref().or(catalog.default.as_ref());
    name.and_then(|name| catalog.get(name))
        .ok_or_else(|| format!("its `dictionary` must be one of: {}", listed(catalog.names())))
}

fn moves_of(settings: &CalendarSettings, dictionary: &LoadedDictionary) -> Result<Moves, String> {
    let indexed = dictionary.index.moves();
    let moves = match &settings.moves {
        None => Some(Moves::CHANGE),
        Some(names) if names.is_empty() => None,
        Some(names) => names.iter().map(|name| Move::named(name)).collect(),
    };
    moves.filter(|moves| moves.iter().all(|kind| indexed.has(kind))).ok_or_else(|| {
        format!("its `moves` must be some of: {}", listed(indexed.iter().map(Move::name)))
    })
}

fn rate(
    pair: &DatedPair,
    dictionary: &LoadedDictionary,
    moves: Moves,
    limits: &Limits,
) -> Result<PublishedDay, Stop> {
    let budget = Budget::unlimited();
    let search = &mut Search::indexed(&dictionary.index, moves, &budget);
    let (begin, end) = (search.meant(&pair.begin)?, search.meant(&pair.end)?);
    let mut rating = None;
    if letter_count(&begin).max(letter_count(&end)) <= limits.word_letters {
        rating = puzzles::rate(search, &begin, &end)?.ok();
    }
    let (begin, end) = (search.graph.echo(&begin).into(), search.graph.echo(&end).into());
    Ok(PublishedDay { date: pair.date, begin, end, rating })
}
