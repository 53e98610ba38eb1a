//! A calendar of puzzles that is ready to publish.

use std::collections::HashMap;
use std::ops::Range;

use jiff::ToSpan;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::context::{Context, within};
use super::drawing::drawn_calendar;
use super::error::Error;
use super::ladder::Pair;
use super::puzzle_fields::{PuzzleFields, advice};
use super::search_fields::{Clues, Drawn, ListFields};
use super::values::{Date, DayLevel, InlineWords, MoveName, Object, Span, whole};
use crate::engine::puzzles::{
    self as engine, CalendarDay, CalendarRules, Level, MAX_DAYS, Shortage,
};
use crate::engine::search::Search;
use crate::engine::words::WordList;
use crate::wording::listed;

const USUAL_DAYS: usize = 7;

#[derive(Default, Deserialize, IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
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
    pub levels: Option<Vec<DayLevel>>,
    /// A free end doesn't come back as an end for this many days. If absent, 30 is preferred, and
    /// gives way on a day that has no other puzzle.
    #[serde(default, deserialize_with = "whole")]
    #[schema(maximum = 3660)]
    #[param(maximum = 3660)]
    pub rest_days: Option<usize>,
    /// Three words in a row of a `path` don't come back for `rest_days` either, and no move only
    /// changes an accent. If absent, that is preferred. Unless it is false, moves prefer to rest too.
    pub variety: Option<bool>,
    /// Days that are settled, in any order and within `limits.pairs`. The others are drawn around them.
    #[schema(value_type = Option<Vec<KeptDay>>)]
    #[param(ignore, value_type = Vec<KeptDay>)]
    pub keep: Option<Vec<Object<KeptDay>>>,
    /// Related ends, which come before any other pair, in place of the dictionary's and within
    /// `limits.pairs`. With some, `letters` is any number if it is absent.
    #[schema(value_type = Option<Vec<Pair>>)]
    #[param(ignore, value_type = Vec<Pair>)]
    pub pairs: Option<Vec<Object<Pair>>>,
    /// The letters of the free ends, within `limits.word_letters`; if absent, 4, or
    /// those of a fixed end, or any number with `ends`.
    #[schema(minimum = 1)]
    #[param(minimum = 1)]
    #[serde(default, deserialize_with = "whole")]
    pub letters: Option<usize>,
    /// The par, such as `5` or `4-6`; if absent, `3-12` with a level or `ends`, and
    /// otherwise 4.
    #[schema(schema_with = Span::steps_in_body)]
    #[param(schema_with = Span::in_query)]
    pub steps: Option<Span>,
    /// Demands that no other ladder is as short.
    pub unique: Option<bool>,
    /// Fixes the first word. Not with `end`.
    #[serde(alias = "beginWord", alias = "startGene")]
    pub begin: Option<String>,
    /// Fixes the last word. Not with `begin`.
    #[serde(alias = "endWord", alias = "endGene")]
    pub end: Option<String>,
    /// A theme: the free ends come from this list, within `limits.inline_words`. They
    /// need not be common.
    #[schema(value_type = Option<Vec<String>>)]
    #[param(value_type = Option<Vec<String>>)]
    pub ends: Option<WordList>,
    /// No puzzle's `path` has one of these, a fixed end aside. It keeps within
    /// `limits.excluded_words`.
    #[schema(value_type = Option<Vec<String>>)]
    #[param(value_type = Option<Vec<String>>)]
    pub exclude: Option<WordList>,
    /// Adds `clues` to the answer.
    pub clues: Option<bool>,
    /// A list to search in place of a dictionary, within `limits.inline_words`. Blanks and
    /// repeats are ignored. Also spelled `wordList` or `bank`.
    #[serde(default, alias = "wordList", alias = "bank")]
    #[schema(value_type = Vec<String>)]
    #[param(ignore, value_type = Vec<String>)]
    pub words: InlineWords,
    /// The common words for this request, in place of the list's own, within
    /// `limits.inline_words`. It adds no words.
    #[schema(value_type = Option<Vec<String>>)]
    #[param(ignore, value_type = Vec<String>)]
    pub common_words: Option<WordList>,
    /// A loaded dictionary; if absent, the server's default one.
    pub dictionary: Option<String>,
    /// The moves allowed; if absent, `change`. More kinds may be added.
    #[schema(min_items = 1, max_items = 100)]
    #[param(min_items = 1, max_items = 100)]
    pub moves: Option<Vec<MoveName>>,
}

/// A day that is settled. Further fields are passed over, so a day of an answer will do.
#[derive(Deserialize, ToSchema)]
pub struct KeptDay {
    #[schema(value_type = String, format = Date)]
    pub date: Date,
    pub begin: String,
    pub end: String,
}

impl ScheduleRequest {
    pub(super) fn keep(&self) -> &[Object<KeptDay>] {
        self.keep.as_deref().unwrap_or_default()
    }

    pub(super) fn pairs(&self) -> &[Object<Pair>] {
        self.pairs.as_deref().unwrap_or_default()
    }

    /// How many days `date` is after the first.
    pub(super) fn day_of(&self, date: Date) -> isize {
        (date.0 - self.first_date.0).get_days() as isize
    }

    fn date_of(&self, day: usize) -> Option<Date> {
        self.first_date.0.checked_add(i32::try_from(day).ok()?.days()).ok().map(Date)
    }

    fn fields(&self) -> PuzzleFields<'_> {
        PuzzleFields {
            list: ListFields {
                words: &self.words,
                common_words: self.common_words.as_ref(),
                dictionary: self.dictionary.as_deref(),
                moves: self.moves.as_deref(),
            },
            letters: self.letters,
            has_own_ends: self.ends.is_some() || !self.pairs().is_empty(),
            steps: self.steps.as_ref(),
            unique: self.unique == Some(true),
            begin: self.begin.as_deref(),
            end: self.end.as_deref(),
            ends: self.ends.as_ref(),
            exclude: self.exclude.as_ref(),
        }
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
    /// If so, how many days the calendar has from `first_date`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = usize, required = false)]
    pub length: Option<usize>,
    pub days: Vec<Day>,
    /// If a fixed end is not listed and leads nowhere: up to five words that it may be a slip for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Vec<String>, required = false)]
    pub suggestions: Option<WordList>,
    /// If asked for: the clue of each word of the paths that has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = BTreeMap<String, String>, required = false)]
    pub clues: Option<Clues>,
}

/// A date and its puzzle.
#[derive(Serialize, ToSchema)]
pub struct Day {
    #[schema(value_type = String, format = Date)]
    pub date: Date,
    pub begin: String,
    pub end: String,
    /// The par.
    pub steps: usize,
    #[schema(value_type = Vec<String>)]
    pub path: WordList,
    /// How many ladders are as short, in decimal.
    pub count: String,
    /// About how many words a player tries; null for a kept day that common words can't solve.
    #[schema(required)]
    pub effort: Option<usize>,
    /// `easy`, `medium` or `hard`; null if `effort` is.
    #[schema(required, value_type = Option<String>)]
    pub level: Option<Level>,
    /// Whether its ends are related.
    pub related: bool,
}

impl Day {
    fn new(
        date: Date,
        path: WordList,
        count: String,
        effort: Option<usize>,
        related: bool,
    ) -> Self {
        let (begin, end) = (path.get(0).into(), path.iter().next_back().unwrap_or_default().into());
        let level = effort.map(Level::of);
        Self { date, begin, end, steps: path.len() - 1, path, count, effort, level, related }
    }
}

pub fn schedule(context: Context, request: &ScheduleRequest) -> Result<Schedule, Error> {
    let levels: Vec<_> = match &request.levels {
        Some(levels) => levels.iter().map(|level| level.0).collect(),
        None => vec![Some(Level::Medium)],
    };
    if !(1..=MAX_DAYS).contains(&levels.len()) {
        let cause = format!("`levels` must have from 1 to {MAX_DAYS} entries");
        return Err(Error::in_field("levels", cause));
    }
    let rest_days =
        request.rest_days.map(|days| within("rest_days", days, 0..=MAX_DAYS)).transpose()?;
    let plan = CalendarRules { levels: &levels, rest_days, variety: request.variety };
    let Range { start: offset, end: until } = days_asked_for(context, request)?;
    let date = |day| request.date_of(day).unwrap_or_default();
    let kept = kept_by_day(context, request)?;
    context.pairs("pairs", request.pairs().iter().map(|Object(pair)| (&pair.begin, &pair.end)))?;

    let Drawn { outcome: ((days, shortage), why_not), dictionary, fingerprint } =
        request.fields().draw(context, &request.seed, true, |search, rules, dictionary| {
            let calendar =
                drawn_calendar(context, request, search, rules, dictionary, plan, until)?;
            let mut days = Vec::new();
            for day in offset..until.min(calendar.len()) {
                days.push(match calendar.day(day) {
                    CalendarDay::Drawn(drawn) => {
                        let puzzle = drawn.puzzle(search, rules)?;
                        let count = puzzle.count.to_string();
                        Day::new(
                            date(day),
                            puzzle.path,
                            count,
                            Some(puzzle.effort),
                            drawn.is_related,
                        )
                    }
                    CalendarDay::Kept { is_related } => {
                        kept_day(search, kept[&day.cast_signed()], is_related)?
                    }
                });
            }
            Ok((days, calendar.shortage.filter(|shortage| shortage.day < until)))
        })?;
    let detail = shortage.map(|shortage| match &why_not.suggestions {
        Some(near) => {
            let field = if request.end.is_some() { "end" } else { "begin" };
            format!("`{field}` is not in the dictionary; near it are: {}", listed(near.iter()))
        }
        None => explain(request, shortage, plan.level(shortage.day), date(shortage.day)),
    });
    let words = days.iter().flat_map(|day| day.path.iter());
    let clues = request.fields().list.clues(context, request.clues, words)?;
    Ok(Schedule {
        seed: request.seed.clone(),
        dictionary,
        fingerprint,
        exhausted: detail.is_some(),
        detail,
        length: shortage.map(|shortage| shortage.day),
        days,
        suggestions: why_not.suggestions,
        clues,
    })
}

fn days_asked_for(context: Context, request: &ScheduleRequest) -> Result<Range<usize>, Error> {
    let offset = within("offset", request.offset.unwrap_or(0), 0..=MAX_DAYS - 1)?;
    let usual_days = USUAL_DAYS.min(context.limits.page_size);
    let until =
        offset.saturating_add(context.page("days", request.days.unwrap_or(usual_days), 1)?);
    if until > MAX_DAYS {
        return Err(Error::invalid(format!("`offset` plus `days` must be at most {MAX_DAYS}")));
    }
    if request.date_of(until - 1).is_none() {
        let cause = "`first_date` is too late: the days run past the year 9999";
        return Err(Error::in_field("first_date", cause));
    }
    Ok(offset..until)
}

fn kept_by_day<'r>(
    context: Context,
    request: &'r ScheduleRequest,
) -> Result<HashMap<isize, &'r KeptDay>, Error> {
    context.pairs("keep", request.keep().iter().map(|Object(day)| (&day.begin, &day.end)))?;
    let mut kept = HashMap::new();
    for Object(day) in request.keep() {
        if kept.insert(request.day_of(day.date), day).is_some() {
            return Err(Error::in_field("keep", format!("in `keep`, {} comes twice", day.date.0)));
        }
    }
    Ok(kept)
}

/// A kept day as `/rate` has it.
fn kept_day(search: &mut Search, day: &KeptDay, is_related: bool) -> Result<Day, Error> {
    let (begin, end) = (search.meant(&day.begin)?, search.meant(&day.end)?);
    let rating =
        engine::rate(search, &begin, &end)?.expect("the calendar was drawn around its ladder");
    Ok(Day::new(day.date, rating.path, rating.count.to_string(), rating.effort, is_related))
}

/// Names the day and its level, and what would give it more pairs.
fn explain(
    request: &ScheduleRequest,
    shortage: Shortage,
    level: Option<Level>,
    Date(date): Date,
) -> String {
    let has_own_words = request.common_words.is_some() || request.words.is_given();
    let advice = advice(&[
        (shortage.by_exclude, "take words out of `exclude`"),
        (shortage.by_rest, "lower `rest_days` or leave it out"),
        (shortage.by_variety, "drop `variety`"),
        (request.ends.is_some(), "add to `ends`"),
        (has_own_words, "give more words"),
        (request.steps.is_some(), "widen `steps`"),
        (request.unique == Some(true), "drop `unique`"),
        (request.begin.is_some() || request.end.is_some(), "free the fixed end"),
        (true, "try other `levels` or `letters`"),
    ]);
    format!("no {} puzzle is left for {date}; {advice}", level.map_or("fair", Level::name))
}
