//! Words, their neighbours and every algorithm over them. Nothing here does I/O.
//!
//! The modules are floors: each uses only those listed after it.

pub mod puzzles;

pub mod questions;

pub mod search;

pub mod graph;

pub mod words;

pub mod budget;
