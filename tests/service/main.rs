//! Tests of the real binary, through real sockets. They are one test binary, so that it links once.
#![cfg(unix)]

mod harness;
mod oracle;

mod bounds;
mod catalog;
mod commands;
mod errors;
mod games;
mod ladder;
mod lifecycle;
mod manual;
mod observability;
mod properties;
mod puzzles;
mod settings;
mod shapes;
mod spec;
mod word_file_properties;
mod word_files;
