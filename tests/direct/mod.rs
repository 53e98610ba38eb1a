//! Tests that need no process: they call `api`, the reader and the search, or the router by `oneshot`.

#[path = "../common/mod.rs"]
mod common;
mod oracle;
mod reader;
mod site;
mod trial;

mod accents;
mod builtin_clues;
mod builtin_words;
mod caching;
mod calendar;
mod chains;
mod detours;
mod errors;
mod games;
mod ladder;
mod lexicon;
mod live_calendars;
mod misreadings;
mod own_lists;
mod properties;
mod published;
mod puzzles;
mod questions;
mod rating;
mod related;
mod search;
mod shapes;
mod sounds;
mod spec;
mod variety;
mod word_file_properties;
mod word_files;
mod workbooks;
