//! What only the real binary and real sockets show. It is one test binary, so that it links once.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;
mod harness;

mod bounds;
mod catalog;
mod commands;
mod lifecycle;
mod manual;
mod observability;
mod settings;
