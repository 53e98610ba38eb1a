//! Counts the shortest ladders exactly, and lists any page of them without those before it.

use num_bigint::BigUint;

use super::arena::Rows;
use super::budget::Stop;
use super::graph::id;
use super::layers::{Layers, Node};
use super::solver::{NoLadder, Path, Solver};

/// Which ladders to list, in word order, and how much that may cost.
pub struct Page {
    pub offset: BigUint,
    pub limit: usize,
    pub most_words: usize,
    pub most_text_bytes: usize,
    pub most_count_bytes: usize,
}

impl Page {
    /// Lists nothing.
    pub(super) const COUNT_ONLY: Self = Self {
        offset: BigUint::ZERO,
        limit: 0,
        most_words: 0,
        most_text_bytes: 0,
        most_count_bytes: usize::MAX,
    };
}

pub struct Ladders<'a> {
    pub steps: usize,
    pub count: BigUint,
    pub paths: Vec<Path<'a>>,
}

/// How many ladders lead on from each node. `None` stands for more than the page's offset, which
/// is all that paging needs to know of a count that may be kilobytes long.
type Counts = Vec<Option<BigUint>>;

impl<'a> Solver<'a, '_> {
    pub fn ladders(
        &mut self,
        begin: &'a str,
        end: &'a str,
        page: &Page,
    ) -> Result<Result<Ladders<'a>, NoLadder<'a>>, Stop> {
        let layers = match self.layers(begin, end)? {
            Ok(layers) => layers,
            Err(why) => return Ok(Err(why)),
        };
        let (count, counts) = self.count(&layers, page)?;
        let left = if count > page.offset { &count - &page.offset } else { BigUint::ZERO };
        let wanted = usize::try_from(left).map_or(page.limit, |left| left.min(page.limit));
        if wanted.saturating_mul(layers.steps + 1) > page.most_words {
            return Err(Stop::AnswerTooLong);
        }

        let mut paths = Vec::with_capacity(wanted);
        if wanted > 0 {
            let mut room = page.most_text_bytes;
            let mut cursor = Cursor::new(self, &layers);
            cursor.descend(&counts, page.offset.clone())?;
            loop {
                let middle = cursor.chosen().take(layers.steps.saturating_sub(1));
                let path = self.path(begin, middle.map(|node| layers.ids[node]), end, layers.steps);
                let bytes: usize = path.iter().map(|word| word.len()).sum();
                room = room.checked_sub(bytes).ok_or(Stop::AnswerTooLong)?;
                self.budget.spend(8 * layers.steps + bytes)?;
                paths.push(path);
                if paths.len() == wanted {
                    break;
                }
                cursor.step(&counts)?;
            }
        }
        Ok(Ok(Ladders { steps: layers.steps, count, paths }))
    }

    /// Adds up the ladders from the end back to the beginning.
    pub(super) fn count(&self, layers: &Layers, page: &Page) -> Result<(BigUint, Counts), Stop> {
        let mut readers = vec![0_u32; layers.ids.len()];
        for &(_, to) in &layers.arcs {
            readers[to as usize] += 1;
        }
        let mut counts: Counts = vec![Some(BigUint::ZERO); layers.ids.len()];
        counts[if layers.steps == 0 { Layers::BEGIN } else { Layers::END }] = Some(1_u8.into());
        let size = |count: &BigUint| 8 * count.iter_u64_digits().len();
        let mut bytes = 8;
        for &(from, to) in &layers.arcs {
            let Ok([Some(sum), onward]) = counts.get_disjoint_mut([from as usize, to as usize])
            else {
                unreachable!("a count is dropped only after the last arc that uses it");
            };
            let Some(count) = onward else { unreachable!("this arc still uses it") };
            bytes -= size(sum);
            *sum += &*count;
            bytes += size(sum);
            if bytes > page.most_count_bytes {
                return Err(Stop::CountTooLarge);
            }
            self.budget.spend(4 + size(count) / 16)?;
            readers[to as usize] -= 1;
            if readers[to as usize] == 0 && (page.limit == 0 || *count > page.offset) {
                bytes -= size(count);
                *onward = None;
            }
        }
        Ok((counts[Layers::BEGIN].take().unwrap_or_default(), counts))
    }
}

/// One ladder of a layered graph, which turns to the next like an odometer.
struct Cursor<'s, 'a> {
    solver: &'s Solver<'a, 's>,
    layers: &'s Layers,
    arcs: Rows,
    /// For each step, the choices still to come in reverse word order: the last is the current one.
    choices: Vec<Vec<Node>>,
}

impl<'s, 'a> Cursor<'s, 'a> {
    fn new(solver: &'s Solver<'a, 's>, layers: &'s Layers) -> Self {
        let arcs = Rows::from_pairs(layers.ids.len(), layers.arcs.iter().copied());
        Self { solver, layers, arcs, choices: Vec::with_capacity(layers.steps) }
    }

    fn chosen(&self) -> impl DoubleEndedIterator<Item = Node> {
        self.choices.iter().filter_map(|choices| choices.last().copied())
    }

    /// Completes the ladder, passing over the first `skip` ways to do so.
    fn descend(&mut self, counts: &Counts, mut skip: BigUint) -> Result<(), Stop> {
        while self.choices.len() < self.layers.steps {
            let mut choices = self.words_after(self.chosen().next_back().unwrap_or(Layers::BEGIN));
            self.solver.budget.spend(64 * choices.len())?;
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
        let (graph, ids) = (&self.solver.graph, &self.layers.ids);
        let mut words = Vec::new();
        for &next in self.arcs.get(id(node)) {
            if ids[next as usize] < graph.first_group() {
                words.push(next as Node);
            } else {
                words.extend(self.arcs.get(next).iter().map(|&member| member as Node));
            }
        }
        words.sort_unstable_by(|&a, &b| graph.order(ids[b], ids[a]));
        words
    }
}
