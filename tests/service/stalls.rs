//! Limits of the host, and files that never end, hold up nobody.

use std::process::Command;

use serde_json::json;

use crate::common::{Folder, snake};
use crate::harness::{Server, binary};

/// The binary under a shell's `ulimit` with these flags.
fn limited(flags: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.env_clear().args(["-c", &format!("ulimit {flags} && exec \"$0\" \"$@\"")]);
    shell.arg(binary().get_program());
    shell
}

#[test]
fn idle_connections_give_way_before_the_open_files_run_out() {
    let mut command = limited("-n 100");
    let server =
        Server::start(command.arg("--no-builtin").env("WORD_LADDER_LIMITS_HEADER_TIMEOUT", "1h"));
    let _idle: Vec<_> = (0..110).map(|_| server.connect()).collect();
    assert_eq!(server.get("/healthz")["status"], "ok");
    assert!(server.logged("open files").contains("connections=50"));
    assert!(!server.log().contains("can't accept"));
}

/// Root is not held to a limit on threads, so a limit on memory stands in for one: each thread's
/// stack takes a gigabyte of it.
#[cfg(target_os = "linux")]
#[test]
fn a_crowd_is_served_by_however_few_threads_can_start() {
    let mut command = limited("-v 7000000");
    command.env("RUST_MIN_STACK", (1_u32 << 30).to_string()).env("MALLOC_ARENA_MAX", "1");
    command
        .env("WORD_LADDER_LIMITS_RUNNING_SEARCHES", "2")
        .env("WORD_LADDER_LIMITS_QUEUE_TIMEOUT", "1m");
    let folder = Folder::with(&[("a.txt", &snake(2000).join("\n"))]);
    let server =
        Server::start(command.arg("--no-builtin").arg("--dictionaries").arg(folder.path()));
    let words = snake(2000);
    let body = json!({ "pairs": vec![json!({ "begin": words[0], "end": words[1999] }); 5] });
    let mut clients: Vec<_> = (0..40).map(|_| server.connect()).collect();
    for client in &mut clients {
        client.ask("POST /ladder/batch", body.to_string());
    }
    for client in &mut clients {
        assert_eq!(client.reply().status, 200);
    }
    server.reload("ok");
    assert_eq!(server.send("GET /", "").status, 200);
}

#[test]
fn a_named_pipe_stops_no_reload() {
    let folder = Folder::with(&[("a.txt", "cat"), ("other/b.txt", "dog")]);
    let make_pipe = |name| {
        assert!(Command::new("mkfifo").arg(folder.path().join(name)).status().unwrap().success());
    };
    let flags = "--no-builtin --default-dictionary a --dictionaries . --dictionaries other/b.txt";
    let server = Server::start(&mut folder.command(flags));
    make_pipe("pipe.txt");
    make_pipe("a.hidden.txt");
    server.reload("ok");
    assert!(server.logged("pipe.txt").contains("WARN"));

    std::fs::remove_file(folder.path().join("other/b.txt")).unwrap();
    make_pipe("other/b.txt");
    server.reload("failed");
    assert!(server.logged("plain file can be read").contains("b.txt"));
}
