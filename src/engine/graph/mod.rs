//! Words as a graph whose edges are moves.
//!
//! There are two sources of neighbours behind one [`Graph`] trait: an [`Index`], which is built
//! ahead of time, and an [`InlineList`], which indexes only what a search reaches.

mod bucket_table;
mod hashed_words;
mod id_lists;
mod index;
mod inline;
mod interface;

pub use hashed_words::scramble;
pub use id_lists::IdLists;
pub use index::{Accents, Index, WordSet, Workers, on_all_cores};
pub use inline::InlineList;
pub use interface::Graph;
