//! The files of a game: tables of pairs, and published calendars of dated pairs.

mod dates;
mod published;
mod tables;

pub use published::{Published, PublishedCalendar, PublishedDay};
pub use tables::{DatedPair, read_days, read_pairs};
