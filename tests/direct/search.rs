//! The search itself, on the example that `docs/architecture.md` follows.

use super::common::HIT_COG;
use crate::engine::budget::{Budget, SizeLimits, Stop, Supervisor};
use crate::engine::graph::InlineList;
use crate::engine::search::{Search, Side};
use crate::engine::words::{Folding, Id, Moves, WordList};

fn on_hit_cog(budget: &Budget, check: impl FnOnce(&mut Search)) {
    let words: WordList = HIT_COG.into_iter().collect();
    let list = InlineList::new(&words, Folding::default(), Moves::CHANGE, budget).unwrap();
    check(&mut Search::inline(list, budget));
}

fn sorted(search: &Search, words: &[Id]) -> String {
    let mut keys: Vec<_> = words.iter().map(|&word| search.graph.key(word)).collect();
    keys.sort_unstable();
    keys.join(" ")
}

#[test]
fn it_spreads_a_layer_at_a_time_from_a_word_that_is_not_listed() {
    on_hit_cog(&Budget::unlimited(), |search| {
        let hit = search.origin("hit").unwrap();
        search.start(Side::Begin, &hit);
        for expected in ["hot", "dot lot", "dog log", "cog", ""] {
            let layer = search.next_layer(Side::Begin).unwrap().to_vec();
            assert_eq!(sorted(search, &layer), expected);
        }
    });
}

#[test]
fn the_shortest_ladders_hold_only_words_that_lie_on_one() {
    on_hit_cog(&Budget::unlimited(), |search| {
        let (hit, dog) = (search.origin("hit").unwrap(), search.find("dog").unwrap().unwrap());
        let ladders = search.connect(&hit, dog).unwrap().unwrap();
        assert_eq!((ladders.steps, ladders.arcs.len()), (3, 3));
        assert_eq!(sorted(search, &ladders.ids[1..]), "dog dot hot");

        search.exclude(&["dot"].into_iter().collect()).unwrap();
        let ladders = search.connect(&hit, dog).unwrap().unwrap();
        assert_eq!(search.spell(&search.best(&ladders)).unwrap().join(" "), "hot lot log dog");
    });
}

#[test]
fn a_budget_that_says_stop_ends_a_run_of_searches() {
    struct Strict;
    impl Supervisor for Strict {
        fn may_go_on(&self) -> Result<(), Stop> {
            Err(Stop::OutOfTime)
        }

        fn claim(&self, _: usize) -> Result<(), Stop> {
            Ok(())
        }
    }
    on_hit_cog(&Budget::new(SizeLimits::NONE, &Strict), |search| {
        let (hit, cog) = (search.origin("hit").unwrap(), search.find("cog").unwrap().unwrap());
        let stop = (0..10_000).find_map(|_| search.connect(&hit, cog).err());
        assert_eq!(stop, Some(Stop::OutOfTime));
    });
}
