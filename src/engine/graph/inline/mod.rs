//! A list that came with its request. It is used once, so it is indexed only as far as the search
//! reaches: a length of word at a time, and a bucket at a time.

mod cliques;
mod list;
mod short_words;
mod tables;

pub use list::InlineList;
