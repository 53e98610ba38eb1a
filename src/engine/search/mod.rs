//! Breadth-first search, and the graph of shortest ladders that it leaves behind.
//!
//! This floor knows nothing of questions: it gives distances and ladders between ids.

mod bfs;
mod bounds;
mod filter;
mod scratch;
mod shortest;
mod state;
mod subgraph;

pub use bfs::Meeting;
pub use bounds::Remainder;
pub use scratch::{PooledScratch, Scratch, Side};
pub use shortest::{Node, ShortestLadders};
pub use state::{Origin, Search};
pub use subgraph::Subgraph;
