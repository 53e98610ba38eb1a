//! The command line. Each command has a file; this one chooses among them and ends the process.

mod args;
mod chains;
mod healthcheck;
mod inspect;
mod local;
mod outcome;
mod output;
mod progress;
mod puzzles;
mod rate;
mod schedule;
mod serve;
mod solve;
mod table;
mod words;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::args::{Cli, Command};
use self::outcome::{Outcome, tell};

/// Runs the `word-ladder` command with this process's arguments.
#[must_use]
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let mut out = io::stdout();
    let command = cli.command.unwrap_or(Command::Serve(cli.serve));
    let has_json_logs = matches!(&command, Command::Serve(args) if args.has_json_logs());
    let outcome = match command {
        Command::Serve(args) => serve::run(args),
        Command::Solve(args) => solve::run(&args, &mut out),
        Command::Puzzles(args) => puzzles::run(args, &mut out),
        Command::Schedule(args) => schedule::run(&args, &mut out),
        Command::Chains(args) => chains::run(args, &mut out),
        Command::Rate(args) => rate::run(&args, &mut out),
        Command::Inspect(args) => inspect::run(&args, &mut out),
        Command::Words(args) => words::run(&args, &mut out),
        Command::Healthcheck(args) => healthcheck::run(args),
        Command::Openapi(config) => openapi(&config, &mut out),
        Command::Completions { shell } => completions(shell, &mut out),
    };
    match outcome {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        // The reader, such as `head`, has all that it wants.
        Err(error) if is_broken_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) if has_json_logs => {
            let timestamp = jiff::Timestamp::now().to_string();
            let message = error.to_string();
            tell(
                serde_json::json!({ "timestamp": timestamp, "level": "ERROR", "message": message }),
            );
            ExitCode::from(2)
        }
        Err(error) => {
            tell(format_args!("error: {error}"));
            ExitCode::from(2)
        }
    }
}

fn openapi(config: &args::Config, out: &mut impl Write) -> Outcome {
    writeln!(out, "{:#}", crate::http::openapi(&config.settings()?.limits))?;
    Ok(true)
}

fn completions(shell: clap_complete::Shell, out: &mut impl Write) -> Outcome {
    // clap_complete panics when a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "word-ladder", &mut script);
    out.write_all(&script)?;
    Ok(true)
}

fn is_broken_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
