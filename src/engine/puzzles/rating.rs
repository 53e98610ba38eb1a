//! Judges a pair that a setter chose, as puzzles are judged.

use num_bigint::BigUint;

use super::effort::Player;
use crate::engine::budget::Stop;
use crate::engine::questions::{NoLadder, count, shortest};
use crate::engine::search::{Search, ShortestLadders};
use crate::engine::words::{Vocabulary, WordList};

pub struct Rating {
    /// The best of the shortest ladders.
    pub path: WordList,
    pub count: BigUint,
    /// The best of the shortest ladders through common words, if there is one.
    pub common_path: Option<WordList>,
    pub fair: bool,
    pub effort: Option<usize>,
}

pub fn rate(search: &mut Search, begin: &str, end: &str) -> Result<Result<Rating, NoLadder>, Stop> {
    let ladders = match shortest(search, begin, end)? {
        Ok(ladders) => ladders,
        Err(why) => return Ok(Err(why)),
    };
    let origin = search.origin(begin)?;
    let goal = ladders.ids[ShortestLadders::END];
    let common =
        search.with_vocabulary(Vocabulary::Common, |search| search.connect(&origin, goal))?;
    let mut rating = Rating {
        path: search.spell_ladder(begin, &search.best(&ladders), end)?,
        count: count(&ladders, search.budget)?,
        common_path: None,
        fair: false,
        effort: None,
    };
    if let Some(common) = common {
        let any =
            search.with_vocabulary(Vocabulary::All, |search| search.connect(&origin, goal))?;
        rating.fair = any.is_some_and(|any| any.steps == common.steps);
        rating.common_path = Some(search.spell_ladder(begin, &search.best(&common), end)?);
        let start = (&origin, &*search.key(begin));
        rating.effort =
            Some(Player::default().effort(search, start, goal, common.steps, usize::MAX)?);
    }
    Ok(Ok(rating))
}
