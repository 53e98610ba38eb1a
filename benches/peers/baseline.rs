//! The least that an axum server can do. The benchmark starts itself again to be this server.

use std::borrow::Cow;
use std::process::Command;

use axum::Router;
use axum::body::Bytes;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use serde::Deserialize;

use crate::harness::Server;

pub const ARGUMENT: &str = "serve-baseline";

#[derive(Deserialize)]
struct Word<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Deserialize)]
struct Search<'a> {
    #[serde(borrow)]
    words: Vec<Word<'a>>,
}

pub fn start() -> Server {
    Server::start(Command::new(std::env::current_exe().unwrap()).arg(ARGUMENT))
}

#[tokio::main]
pub async fn serve() {
    let parse = async |body: Bytes| {
        let search: Search = serde_json::from_str(str::from_utf8(&body).unwrap()).unwrap();
        search.words.last().unwrap().0.to_string()
    };
    let methods = post(parse).layer(DefaultBodyLimit::disable()).get(async || "{}");
    // The limit for a service of our shape, which searches on a blocking pool.
    let hop = async || tokio::task::spawn_blocking(|| "{}").await.unwrap();
    let router = Router::new().route("/ladder", methods).route("/blocking/ladder", get(hop));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("{}", listener.local_addr().unwrap());
    axum::serve(listener.tap_io(|stream| stream.set_nodelay(true).unwrap()), router).await.unwrap();
}
