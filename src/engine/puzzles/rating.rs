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
    /// The steps of the shortest ladder through common words, if there is one.
    pub common_steps: Option<usize>,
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
    let mut steps_in = |vocabulary| {
        let ladders = search.with_vocabulary(vocabulary, |search| search.connect(&origin, goal))?;
        Ok::<_, Stop>(ladders.map(|ladders| ladders.steps))
    };
    let common_steps = steps_in(Vocabulary::Common)?;
    let fair = common_steps.is_some() && common_steps == steps_in(Vocabulary::All)?;
    let key = search.key(begin);
    let effort = common_steps
        .map(|steps| Player::default().effort(search, (&origin, &key), goal, steps, usize::MAX));
    Ok(Ok(Rating {
        effort: effort.transpose()?,
        path: search.spell_ladder(begin, &search.best(&ladders), end)?,
        count: count(&ladders, search.budget)?,
        common_steps,
        fair,
    }))
}
