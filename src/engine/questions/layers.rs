//! The breadth-first search from one word, layer by layer.

use serde::Serialize;

use crate::engine::budget::Stop;
use crate::engine::search::{Search, Side};
use crate::engine::words::WordList;

/// Why a layer is the last. The first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LastLayer {
    End,
    MaxSteps,
    Exhausted,
}

/// Layer n is every allowed word n steps from `begin`, in word order.
pub fn layers(
    search: &mut Search,
    begin: &str,
    end: Option<&str>,
    max_steps: Option<usize>,
) -> Result<(Vec<WordList>, LastLayer), Stop> {
    let goal = end.map(|end| search.find(end)).transpose()?.flatten();
    search.filter.admitted[0] = goal;
    let origin = search.origin(begin)?;
    search.start(Side::Begin, &origin);
    let mut layers = vec![search.spell_from(begin, &[])?];
    let mut has_end = end.is_some_and(|end| search.key(end) == search.key(begin));
    loop {
        if has_end {
            return Ok((layers, LastLayer::End));
        } else if Some(layers.len() - 1) == max_steps {
            return Ok((layers, LastLayer::MaxSteps));
        }
        let mut layer = search.next_layer(Side::Begin)?.to_vec();
        if layer.is_empty() {
            return Ok((layers, LastLayer::Exhausted));
        }
        search.budget.spend(32 * layer.len())?;
        // An index's ids are nearly in word order, and the second sort is quick on sorted runs.
        layer.sort_unstable();
        layer.sort_by(|&a, &b| search.graph.order(a, b));
        has_end = goal.is_some_and(|goal| layer.contains(&goal));
        layers.push(search.spell(&layer)?);
    }
}
