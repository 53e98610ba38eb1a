//! A calendar of puzzles that is ready to publish.

use std::ops::Range;
use std::sync::Arc;

use jiff::ToSpan;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::context::{Context, within};
use super::error::Error;
use super::puzzle_fields::{PuzzleFields, advice};
use super::puzzles::Puzzle;
use super::search_fields::{Clues, Drawn, ListFields};
use super::values::{Date, InlineWords, MoveName, Span, whole};
use crate::dictionary::CalendarKey;
use crate::engine::puzzles::{Calendar, CalendarRules, Level, MAX_DAYS, PuzzleRules, Shortage};
use crate::engine::search::Search;
use crate::engine::words::WordList;
use crate::wording::listed;

const USUAL_DAYS: usize = 7;
const USUAL_REST_DAYS: usize = 30;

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
    pub levels: Option<Vec<Level>>,
    /// A free end doesn't come back as an end for this many days; if absent, 30.
    #[serde(default, deserialize_with = "whole")]
    #[schema(maximum = 3660)]
    #[param(maximum = 3660)]
    pub rest_days: Option<usize>,
    /// Three words in a row of a `path` don't come back for `rest_days` either, and no move only
    /// changes an accent.
    pub variety: Option<bool>,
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

impl ScheduleRequest {
    fn fields(&self) -> PuzzleFields<'_> {
        PuzzleFields {
            list: ListFields {
                words: &self.words,
                common_words: self.common_words.as_ref(),
                dictionary: self.dictionary.as_deref(),
                moves: self.moves.as_deref(),
            },
            letters: self.letters,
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
        variety: request.variety == Some(true),
    };
    let offset = within("offset", request.offset.unwrap_or(0), 0..=MAX_DAYS - 1)?;
    let until =
        offset.saturating_add(context.page("days", request.days.unwrap_or(usual_days), 1)?);
    let date = |day: usize| request.first_date.0.checked_add(i32::try_from(day).ok()?.days()).ok();
    if !(1..=MAX_DAYS).contains(&plan.levels.len()) {
        let cause = format!("`levels` must have from 1 to {MAX_DAYS} entries");
        return Err(Error::in_field("levels", cause));
    } else if until > MAX_DAYS {
        return Err(Error::invalid(format!("`offset` plus `days` must be at most {MAX_DAYS}")));
    } else if date(until - 1).is_none() {
        let cause = "`first_date` is too late: the days run past the year 9999";
        return Err(Error::in_field("first_date", cause));
    }
    let date = |day| date(day).unwrap_or_default().to_string();

    let Drawn { outcome: ((puzzles, shortage), why_not), dictionary, fingerprint } =
        request.fields().draw(context, &request.seed, true, |search, rules| {
            let calendar = calendar(context, request, search, rules, &plan, offset..until)?;
            let shortage = calendar.shortage.filter(|shortage| shortage.day < until);
            Ok((calendar.puzzles(search, rules, offset..until)?, shortage))
        })?;
    let detail = shortage.map(|shortage| match &why_not.suggestions {
        Some(near) => {
            let field = if request.end.is_some() { "end" } else { "begin" };
            format!("`{field}` is not in the dictionary; near it are: {}", listed(near.iter()))
        }
        None => explain(request, shortage, &date(shortage.day)),
    });
    let words = puzzles.iter().flat_map(|puzzle| puzzle.path.iter());
    let clues = request.fields().list.clues(context, request.clues, words)?;
    let days =
        (offset..).zip(puzzles).map(|(day, one)| Day { date: date(day), puzzle: one.into() });
    Ok(Schedule {
        seed: request.seed.clone(),
        dictionary,
        fingerprint,
        exhausted: detail.is_some(),
        detail,
        days: days.collect(),
        suggestions: why_not.suggestions,
        clues,
    })
}

/// The calendar as far as the end of `days`. That of a loaded dictionary is kept.
fn calendar(
    context: Context,
    request: &ScheduleRequest,
    search: &mut Search,
    rules: &PuzzleRules,
    plan: &CalendarRules,
    days: Range<usize>,
) -> Result<Arc<Calendar>, Error> {
    if request.words.is_given() {
        return Ok(Arc::new(Calendar::new(search, rules, plan, days.end)?));
    }
    let PuzzleRules { words: _, ranking: _, letters, steps, unique, fixed, theme, exclude } = rules;
    let list = request.fields().list;
    let words = (
        &context.dictionary(list.dictionary)?.fingerprint,
        list.common_words,
        search.graph.moves(),
    );
    let key = CalendarKey::of(&(
        words,
        plan,
        &request.seed,
        letters,
        steps,
        unique,
        fixed,
        theme,
        exclude,
    ));
    let kept = &context.catalog.calendars;
    if let Some(calendar) = kept.get(key, days.end) {
        return Ok(calendar);
    }
    // A game that asks for today will ask for tomorrow.
    let length = (days.end + days.start / 16).min(MAX_DAYS);
    let calendar = Arc::new(Calendar::new(search, rules, plan, length)?);
    kept.keep(key, &calendar, length);
    Ok(calendar)
}

/// Names the day and its level, and what would give it more pairs.
fn explain(request: &ScheduleRequest, shortage: Shortage, date: &str) -> String {
    let has_own_words = request.common_words.is_some() || request.words.is_given();
    let advice = advice(&[
        (shortage.by_exclude, "take words out of `exclude`"),
        (shortage.by_rest, "lower `rest_days`"),
        (shortage.by_variety, "drop `variety`"),
        (request.ends.is_some(), "add to `ends`"),
        (has_own_words, "give more words"),
        (request.steps.is_some(), "widen `steps`"),
        (request.unique == Some(true), "drop `unique`"),
        (request.begin.is_some() || request.end.is_some(), "free the fixed end"),
        (true, "try other `levels` or `letters`"),
    ]);
    format!("no {} puzzle is left for {date}; {advice}", shortage.level.name())
}
