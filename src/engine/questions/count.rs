//! Counts the shortest ladders exactly, and lists any page of them without those before it.

use num_bigint::BigUint;

use super::ladder::{NoLadder, shortest};
use crate::engine::budget::{Budget, Reused, Stop};
use crate::engine::graph::{Graph, IdLists};
use crate::engine::search::{Node, Search, ShortestLadders};
use crate::engine::words::{WordList, id};

/// Some of the shortest ladders, in word order, and how many there are in all.
pub struct Page {
    pub steps: usize,
    pub count: BigUint,
    pub paths: Vec<WordList>,
}

/// How many ladders lead on from each node. `None` stands for more than the page's offset, which
/// is all that paging needs to know of a count that may be kilobytes long.
type Counts = Vec<Option<BigUint>>;

/// Up to `limit` of the shortest ladders, from the one at `offset`.
pub fn ladders(
    search: &mut Search,
    (begin, end): (&str, &str),
    offset: &BigUint,
    limit: usize,
) -> Result<Result<Page, NoLadder>, Stop> {
    let ladders = match shortest(search, begin, end)? {
        Ok(ladders) => ladders,
        Err(why) => return Ok(Err(why)),
    };
    let (count, counts) = add_up(
        &ladders,
        (limit > 0).then_some(offset),
        search.budget.max_count_bytes(),
        search.budget,
    )?;
    let left = if count > *offset { &count - offset } else { BigUint::ZERO };
    let wanted = usize::try_from(left).map_or(limit, |left| left.min(limit));

    let mut paths = Vec::new();
    if wanted > 0 {
        let mut cursor = Cursor::new(search, &ladders);
        cursor.descend(&counts, offset.clone())?;
        loop {
            let rest: Vec<_> = cursor.chosen().map(|node| ladders.ids[node]).collect();
            paths.push(search.spell_ladder(begin, &rest, end)?);
            if paths.len() == wanted {
                break;
            }
            cursor.step(&counts)?;
        }
    }
    Ok(Ok(Page { steps: ladders.steps, count, paths }))
}

/// How many ladders there are.
pub fn count(ladders: &ShortestLadders, budget: &Budget) -> Result<BigUint, Stop> {
    Ok(add_up(ladders, None, usize::MAX, budget)?.0)
}

/// Adds up the ladders from the end back to the beginning. A node's count is kept only if paging
/// to `offset` will need it.
fn add_up(
    ladders: &ShortestLadders,
    offset: Option<&BigUint>,
    max_bytes: usize,
    budget: &Budget,
) -> Result<(BigUint, Counts), Stop> {
    let mut readers = vec![0_u32; ladders.ids.len()];
    for &(_, to) in &ladders.arcs {
        readers[to as usize] += 1;
    }
    let mut counts: Counts = vec![Some(BigUint::ZERO); ladders.ids.len()];
    counts[if ladders.steps == 0 { ShortestLadders::BEGIN } else { ShortestLadders::END }] =
        Some(1_u8.into());
    let size = |count: &BigUint| 8 * count.iter_u64_digits().len();
    let mut bytes = 8;
    for &(from, to) in &ladders.arcs {
        let Ok([Some(sum), onward]) = counts.get_disjoint_mut([from as usize, to as usize]) else {
            unreachable!("a count is dropped only after the last arc that uses it");
        };
        let Some(count) = onward else { unreachable!("this arc still uses it") };
        bytes -= size(sum);
        *sum += &*count;
        bytes += size(sum);
        if bytes > max_bytes {
            return Err(Stop::CountTooLarge);
        }
        budget.reserve_peak(Reused::Counts, bytes + bytes / 2)?;
        budget.spend(4 + size(count) / 16)?;
        readers[to as usize] -= 1;
        if readers[to as usize] == 0 && offset.is_none_or(|offset| *count > *offset) {
            bytes -= size(count);
            *onward = None;
        }
    }
    Ok((counts[ShortestLadders::BEGIN].take().unwrap_or_default(), counts))
}

/// One of the shortest ladders, as a stack of choices, from which the next in word order follows.
struct Cursor<'s> {
    graph: &'s dyn Graph,
    budget: &'s Budget<'s>,
    ladders: &'s ShortestLadders,
    arcs: IdLists,
    /// For each step, the choices still to come in reverse word order: the last is the current one.
    choices: Vec<Vec<Node>>,
}

impl<'s> Cursor<'s> {
    fn new(search: &'s Search, ladders: &'s ShortestLadders) -> Self {
        let arcs = IdLists::from_pairs(ladders.ids.len(), ladders.arcs.iter().copied());
        Self {
            graph: &*search.graph,
            budget: search.budget,
            ladders,
            arcs,
            choices: Vec::with_capacity(ladders.steps),
        }
    }

    fn chosen(&self) -> impl DoubleEndedIterator<Item = Node> {
        self.choices.iter().filter_map(|choices| choices.last().copied())
    }

    /// Completes the ladder, passing over the first `skip` ways to do so.
    fn descend(&mut self, counts: &Counts, mut skip: BigUint) -> Result<(), Stop> {
        while self.choices.len() < self.ladders.steps {
            let mut choices =
                self.words_after(self.chosen().next_back().unwrap_or(ShortestLadders::BEGIN));
            self.budget.spend(64 * choices.len())?;
            while let Some(count) = choices.last().and_then(|&node| counts[node].as_ref())
                && *count <= skip
            {
                skip -= count;
                choices.pop();
            }
            self.choices.push(choices);
        }
        Ok(())
    }

    /// Turns to the next ladder, which must exist.
    fn step(&mut self, counts: &Counts) -> Result<(), Stop> {
        while self.choices.pop_if(|choices| choices.len() == 1).is_some() {}
        self.choices.last_mut().and_then(Vec::pop);
        self.descend(counts, BigUint::ZERO)
    }

    fn words_after(&self, node: Node) -> Vec<Node> {
        let graph = self.graph;
        let ids = &self.ladders.ids;
        let mut words = Vec::new();
        for &next in self.arcs.get(id(node)) {
            if ids[next as usize] < graph.first_clique() {
                words.push(next as Node);
            } else {
                words.extend(self.arcs.get(next).iter().map(|&member| member as Node));
            }
        }
        words.sort_unstable_by(|&a, &b| graph.order(ids[b], ids[a]));
        words
    }
}
