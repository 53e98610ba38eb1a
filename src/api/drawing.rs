//! Finds the calendar of a request among those that the service keeps, and draws on as far as it must.

use std::sync::Arc;

use super::context::Context;
use super::error::Error;
use super::schedule::ScheduleRequest;
use super::values::Object;
use crate::dictionary::LoadedDictionary;
use crate::engine::budget::Stop;
use crate::engine::graph::Index;
use crate::engine::puzzles::{Calendar, CalendarRequest, CalendarRules, KeptDay, PuzzleRules};
use crate::engine::questions;
use crate::engine::search::Search;
use crate::engine::words::Id;
use crate::service::CalendarKey;
use crate::wording::quoted;

/// The calendar, at least as far as the day before `until` if it has that many.
pub fn drawn_calendar(
    context: Context,
    request: &ScheduleRequest,
    search: &mut Search,
    rules: &PuzzleRules,
    dictionary: &LoadedDictionary,
    plan: CalendarRules,
    until: usize,
) -> Result<Arc<Calendar>, Error> {
    let shared = context.drawn.get(key(request, search, rules, dictionary, plan));
    let so_far = shared.so_far();
    if so_far.reaches(until) {
        return Ok(so_far);
    }
    let Some(mut drawing) = shared.start_drawing() else { return Err(Error::BeingDrawn(shared)) };
    let kept = &kept_days(request, search)?;
    let related = &match request.pairs {
        Some(_) => pairs_of_request(request, search)?,
        None if request.ends.is_some() || request.common_words.is_some() => Vec::new(),
        None => pairs_of_ends(&dictionary.index, search)?,
    };
    match drawing.calendar.extend(search, &CalendarRequest { rules, plan, kept, related }, until) {
        Err(Stop::OutOfTime) => return Err(Error::Unfinished(drawing.calendar.progress())),
        outcome => outcome?,
    }
    drop(drawing);
    Ok(shared.so_far())
}

/// It has the dictionary's fingerprint and not its name, so a reload that changes nothing keeps it.
fn key(
    request: &ScheduleRequest,
    search: &Search,
    rules: &PuzzleRules,
    dictionary: &LoadedDictionary,
    plan: CalendarRules,
) -> CalendarKey {
    let PuzzleRules { words: _, ranking: _, letters, steps, unique, fixed, theme, exclude } = rules;
    let words = (
        &dictionary.fingerprint,
        request.words.is_given(),
        &request.common_words,
        search.graph.moves(),
    );
    let kept: Vec<_> = request
        .keep()
        .iter()
        .map(|Object(day)| (request.day_of(day.date), &day.begin, &day.end))
        .collect();
    let pairs: Vec<_> =
        request.pairs().iter().map(|Object(pair)| (&pair.begin, &pair.end)).collect();
    let own = (&request.seed, plan, kept, request.pairs.is_some(), pairs);
    CalendarKey::of(&(words, own, letters, steps, unique, fixed, theme, exclude))
}

fn kept_days(request: &ScheduleRequest, search: &mut Search) -> Result<Vec<KeptDay>, Error> {
    let mut kept = Vec::new();
    for Object(day) in request.keep() {
        let (begin, end) = (search.meant(&day.begin)?, search.meant(&day.end)?);
        let Ok(ladders) = questions::shortest(search, &begin, &end)? else {
            let cause = format!(
                "in `keep`, {} has no ladder from {} to {}",
                day.date.0,
                quoted(&begin),
                quoted(&end)
            );
            return Err(Error::in_field("keep", cause));
        };
        kept.push(KeptDay {
            day: request.day_of(day.date),
            begin: search.find(&begin)?,
            rest: search.best(&ladders),
        });
    }
    Ok(kept)
}

/// Those of a dictionary's related pairs whose words are both fit to be ends.
fn pairs_of_ends(index: &Index, search: &Search) -> Result<Vec<(Id, Id)>, Stop> {
    search.budget.reserve(32 * index.related.len())?;
    let is_end = |word: Id| {
        search.filter.is_common(word) && index.ends.as_ref().is_none_or(|ends| ends[word as usize])
    };
    Ok(index.related.iter().copied().filter(|&(begin, end)| is_end(begin) && is_end(end)).collect())
}

/// The listed ones among the request's pairs.
fn pairs_of_request(request: &ScheduleRequest, search: &mut Search) -> Result<Vec<(Id, Id)>, Stop> {
    let mut related = Vec::new();
    for Object(pair) in request.pairs() {
        let (begin, end) = (search.meant(&pair.begin)?, search.meant(&pair.end)?);
        related.extend(search.find(&begin)?.zip(search.find(&end)?));
    }
    related.sort_unstable();
    related.dedup();
    Ok(related)
}
