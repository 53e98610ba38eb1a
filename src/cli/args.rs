//! Every command and flag. `--help` and the shell completions are made from these.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum};

use super::outcome::Failure;
use super::output::Output;
use crate::api::{BigNumber, Date, DayLevel, MoveName, Prefer, Span};
use crate::config::{
    CONFIG_VARIABLE, Column, ConfigError, DictionaryPath, DictionarySettings, Format, LogFormat,
    Settings,
};
use crate::dictionary::name_of_file;
use crate::engine::puzzles::Level;
use crate::engine::words::{Move, Vocabulary};

const EXAMPLES: &str = "\
Examples:
  word-ladder                                 serve the built-in lists on 127.0.0.1:8080
  word-ladder --dictionaries lists/           serve a folder of word lists too
  word-ladder solve cold warm                 print one shortest ladder
  word-ladder puzzles --seed 2027 --count 7   print a week of puzzles
  word-ladder rate cold warm                  judge a pair as a puzzle
  word-ladder inspect mine.csv                show what a word file loads as

Flags beat WORD_LADDER_* variables, which beat the config file.
Exit status: 0; 1 for no ladder, too few puzzles or an unhealthy server; 2 for an error.";

/// Finds the shortest ladder between two words, one letter at a time.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub serve: Serve,
}

#[derive(Subcommand)]
pub enum Command {
    /// Serve HTTP; this is the default
    #[command(
        after_help = "Example:\n  word-ladder serve --listen 0.0.0.0:9000 --dictionaries fr=french.txt"
    )]
    Serve(Serve),
    /// Print the shortest ladder between two words
    #[command(after_help = "Examples:\n  word-ladder solve cold warm --all\n  \
        word-ladder solve cold warm --via wood\n  \
        word-ladder solve cat tiger --moves change,add_remove\n  \
        word-ladder solve hit cog --words mine.txt --json")]
    Solve(Solve),
    /// Print fair puzzles, as CSV or JSON
    #[command(after_help = "Example:\n  word-ladder puzzles --seed daily --count 20 --level hard")]
    Puzzles(Puzzles),
    /// Print a calendar of puzzles, as CSV or JSON
    #[command(
        after_help = "Example:\n  word-ladder schedule --seed daily --first-date 2027-01-04 --days 365 --levels easy,medium,hard --output daily.xlsx"
    )]
    Schedule(Schedule),
    /// Print ladders to be solved from their clues, as CSV or JSON
    #[command(
        after_help = "Example:\n  word-ladder chains --dictionary english-junior --count 3 --steps 6"
    )]
    Chains(Chains),
    /// Judge a pair as a puzzle: whether it is fair, and how hard
    #[command(after_help = "Example:\n  word-ladder rate cold warm")]
    Rate(Rate),
    /// Show what a word file loads as
    #[command(after_help = "Example:\n  word-ladder inspect frequencies.csv --column lemma")]
    Inspect(Inspect),
    /// Print a dictionary as a table that a spreadsheet opens, and that loads back whole
    #[command(
        after_help = "Example:\n  word-ladder words --dictionary spanish --output spanish.xlsx"
    )]
    Words(Words),
    /// Ask the local server whether it is well, for an image with no shell
    Healthcheck(Address),
    /// Print the API's description, for a client generator
    Openapi(Config),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(word-ladder completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Config {
    #[arg(long, value_name = "FILE", help = "A TOML file of settings [env: WORD_LADDER_CONFIG]")]
    config: Option<PathBuf>,
}

#[derive(Args)]
pub struct Address {
    /// The server's HOST:PORT [default: 127.0.0.1:8080, or the port in PORT]
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
    #[command(flatten)]
    config: Config,
}

#[derive(Args)]
pub struct Lists {
    /// A word file or a folder of them; may be repeated
    #[arg(long, value_name = "[NAME=]PATH")]
    dictionaries: Vec<DictionaryPath>,
    /// The dictionary to use when none is named [default: english]
    #[arg(long, value_name = "NAME")]
    default_dictionary: Option<String>,
    /// Leave out the built-in english, english-junior and spanish
    #[arg(long)]
    no_builtin: bool,
}

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    address: Address,
    #[command(flatten)]
    lists: Lists,
    /// A table of a game's days, to publish; may be repeated
    #[arg(long, value_name = "[NAME=]FILE")]
    calendars: Vec<DictionaryPath>,
    /// The form of log lines [default: text]
    #[arg(long, value_name = "FORMAT")]
    log_format: Option<LogFormat>,
}

/// How to read a word file, where that can't be worked out.
#[derive(Args)]
#[command(next_help_heading = "Reading a word file")]
pub struct Reading {
    /// Its layout
    #[arg(long)]
    format: Option<Format>,
    /// The words' column: a header, or a number from 1
    #[arg(long)]
    column: Option<Column>,
    /// Its encoding, such as windows-1252
    #[arg(long, value_name = "LABEL")]
    encoding: Option<String>,
}

/// The one dictionary that a command works on.
#[derive(Args)]
pub struct List {
    /// A dictionary's name
    #[arg(long, value_name = "NAME", conflicts_with = "words")]
    pub dictionary: Option<String>,
    /// A word file, or - for standard input
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    /// A built-in dictionary whose tiers, ends and clues the words of that file take
    #[arg(long, value_name = "NAME", requires = "words")]
    pub based_on: Option<String>,
    #[command(flatten)]
    lists: Lists,
    #[command(flatten)]
    config: Config,
    #[command(flatten)]
    pub reading: Reading,
}

/// A dictionary, with the moves and the common words to use in it.
#[derive(Args)]
pub struct Choice {
    /// The moves allowed, with commas between
    #[arg(long, value_name = "LIST", default_value = "change", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(Move::all().map(Move::name)).try_map(MoveName::try_from))]
    pub moves: Vec<MoveName>,
    /// A word file of the common words, in place of the dictionary's own. Without --words, it is
    /// the file that --format, --column and --encoding describe
    #[arg(long, value_name = "FILE")]
    pub common_words: Option<PathBuf>,
    #[command(flatten)]
    pub list: List,
}

#[derive(Args)]
pub struct Words {
    /// Only the words with this many letters
    #[arg(long, value_name = "N")]
    pub letters: Option<NonZeroUsize>,
    /// Which words to print
    #[arg(long, value_name = "V", default_value = "all")]
    pub vocabulary: Vocabulary,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub list: List,
}

#[derive(Args)]
#[command(group(ArgGroup::new("many").multiple(true)))]
pub struct Solve {
    /// The first word, which need not be listed
    pub begin: String,
    /// The last word; with --layers it may be left out
    #[arg(required_unless_present = "layers")]
    pub end: Option<String>,
    /// Which words may stand between the ends [default: standard]
    #[arg(long, value_name = "V")]
    pub vocabulary: Option<Vocabulary>,
    /// Words to keep out of ladders, with commas between, or @FILE
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub exclude: Vec<String>,
    /// Whether to have the fewest steps, or the fewest uncommon words [default: shortest]
    #[arg(long, value_name = "P", conflicts_with_all = ["many", "layers"])]
    pub prefer: Option<Prefer>,
    /// Pass through this word
    #[arg(long, value_name = "WORD", group = "many")]
    pub via: Option<String>,
    /// Take exactly this many steps
    #[arg(long, value_name = "N", group = "many")]
    pub steps: Option<usize>,
    /// Print every such ladder, one a line
    #[arg(long, group = "many")]
    pub all: bool,
    /// Print at most this many ladders [default: 10000 with --all, 100 with --json, else 1]
    #[arg(long, value_name = "N", requires = "many")]
    pub limit: Option<usize>,
    /// Pass over this many ladders first
    #[arg(long, value_name = "N", requires = "many")]
    pub offset: Option<BigNumber>,
    /// Print the layers of the breadth-first search, one a line
    #[arg(long, conflicts_with = "many")]
    pub layers: bool,
    /// Print the answer of /ladder, /ladders, /detours or /layers
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub choice: Choice,
}

#[derive(Args)]
pub struct Puzzles {
    /// Any text; it names one sequence of puzzles [default: random]
    #[arg(long)]
    pub seed: Option<String>,
    /// How many puzzles [default: 1]
    #[arg(long, value_name = "N")]
    pub count: Option<usize>,
    /// How many of the sequence to pass over
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub offset: usize,
    /// Only puzzles of this level
    #[arg(long)]
    pub level: Option<Level>,
    /// Print the answer of /puzzles in place of CSV
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub rules: PuzzleRules,
    #[command(flatten)]
    pub choice: Choice,
}

#[derive(Args)]
pub struct Schedule {
    /// Any text; it names one calendar
    #[arg(long)]
    pub seed: String,
    /// The date of the calendar's first day
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = |text: &str| Date::try_from(text.to_owned()))]
    pub first_date: Date,
    /// How many days to print [default: 7]
    #[arg(long, value_name = "N")]
    pub days: Option<usize>,
    /// How many days to pass over
    #[arg(long, value_name = "N")]
    pub offset: Option<usize>,
    /// The level of each day, as a cycle with commas between [default: medium]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(DayLevel::NAMES).try_map(DayLevel::try_from))]
    pub levels: Option<Vec<DayLevel>>,
    /// How many days a free end must stay away [default: 30 where it can]
    #[arg(long, value_name = "N")]
    pub rest_days: Option<usize>,
    /// Keep three words in a row away as long, and allow no move that only changes an accent
    /// [default: where it can]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub variety: Option<bool>,
    /// A table of days that are settled, with the headings date, begin and end
    #[arg(long, value_name = "FILE")]
    pub keep: Option<PathBuf>,
    /// A table of related ends to draw first, with the headings begin and end
    #[arg(long, value_name = "FILE")]
    pub pairs: Option<PathBuf>,
    /// Print the answer of /schedule in place of CSV
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub rules: PuzzleRules,
    #[command(flatten)]
    pub choice: Choice,
}

/// What `puzzles` and `schedule` both ask of a puzzle.
#[derive(Args)]
pub struct PuzzleRules {
    /// The letters of the free ends [default: 4, or any with --ends]
    #[arg(long, value_name = "N")]
    pub letters: Option<usize>,
    /// The par, such as 5 or 4-6 [default: 3-12 with a level or --ends, else 4]
    #[arg(long, value_name = "N")]
    pub steps: Option<Span>,
    /// Only puzzles with one shortest ladder
    #[arg(long)]
    pub unique: bool,
    /// Fix the first word
    #[arg(long, value_name = "WORD")]
    pub begin: Option<String>,
    /// Fix the last word
    #[arg(long, value_name = "WORD")]
    pub end: Option<String>,
    /// A theme: the words to take the free ends from, with commas between, or @FILE
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub ends: Option<Vec<String>>,
    /// Words that no puzzle may show, with commas between, or @FILE
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub exclude: Vec<String>,
}

#[derive(Args)]
pub struct Chains {
    /// Any text; it chooses the chains [default: random]
    #[arg(long)]
    pub seed: Option<String>,
    /// How many chains, up to 100 [default: 1]
    #[arg(long, value_name = "N")]
    pub count: Option<usize>,
    /// The moves in each, from 2 to 30 [default: 8]
    #[arg(long, value_name = "N")]
    pub steps: Option<usize>,
    /// The letters of its words, such as 4 or 3-5 [default: 3-5, or any with your own words or ends]
    #[arg(long, value_name = "N")]
    pub letters: Option<Span>,
    /// Fix the first word
    #[arg(long, value_name = "WORD")]
    pub begin: Option<String>,
    /// Fix the last word
    #[arg(long, value_name = "WORD")]
    pub end: Option<String>,
    /// Let only neighbours in a chain be one move apart
    #[arg(long)]
    pub unique: bool,
    /// Words not to use, with commas between, or @FILE
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub exclude: Vec<String>,
    /// Change one sound a step, using only these spellings, such as s,a,t,p,i,n,sh
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub graphemes: Option<Vec<String>>,
    /// Print the answer of /chains in place of CSV
    #[arg(long)]
    pub json: bool,
    /// Put the clues in that answer too; CSV always has them
    #[arg(long)]
    pub clues: bool,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub choice: Choice,
}

#[derive(Args)]
#[command(group(ArgGroup::new("file").arg("output").conflicts_with("begin")))]
pub struct Rate {
    /// The first word, which need not be listed
    #[arg(required_unless_present = "pairs")]
    pub begin: Option<String>,
    /// The last word
    #[arg(required_unless_present = "pairs")]
    pub end: Option<String>,
    /// Judge each row of a table of begin and end, and print CSV
    #[arg(long, value_name = "FILE", conflicts_with_all = ["begin", "json"])]
    pub pairs: Option<PathBuf>,
    /// Print the answer of /rate
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub choice: Choice,
}

#[derive(Args)]
pub struct Inspect {
    /// A word file, or - for standard input
    pub file: PathBuf,
    /// Print the answer of /dictionaries/NAME
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub config: Config,
    #[command(flatten)]
    pub reading: Reading,
}

/// Lets a flag take a type of the engine, which knows nothing of the command line.
macro_rules! value_enum {
    ($($kind:ty),*) => {$(
        impl ValueEnum for $kind {
            fn value_variants<'a>() -> &'a [Self] {
                &Self::ALL
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(self.name().into())
            }
        }
    )*};
}

value_enum!(Level, Vocabulary);

impl Config {
    pub fn settings(&self) -> Result<Settings, ConfigError> {
        Settings::load(self.file().as_deref())
    }

    fn file(&self) -> Option<PathBuf> {
        let named = std::env::var_os(CONFIG_VARIABLE).filter(|path| !path.is_empty());
        self.config.clone().or(named.map(PathBuf::from))
    }
}

impl Address {
    pub fn settings(self) -> Result<Settings, ConfigError> {
        let mut settings = self.config.settings()?;
        match self.listen {
            Some(listen) => settings.listen = listen,
            None => settings.take_port_from_environment()?,
        }
        Ok(settings)
    }
}

impl Lists {
    fn apply(&self, mut settings: Settings) -> Settings {
        if !self.dictionaries.is_empty() {
            settings.dictionary_paths.clone_from(&self.dictionaries);
        }
        if let Some(name) = &self.default_dictionary {
            settings.default_dictionary.clone_from(name);
        }
        settings.no_builtin |= self.no_builtin;
        settings
    }
}

impl Serve {
    pub fn config_file(&self) -> Option<PathBuf> {
        self.address.config.file()
    }

    pub fn has_json_logs(&self) -> bool {
        let otherwise = || Settings::asks_for_json_logs(self.config_file().as_deref());
        self.log_format.map_or_else(otherwise, |format| format == LogFormat::Json)
    }

    pub fn settings(self) -> Result<Settings, Failure> {
        let mut settings = self.lists.apply(self.address.settings()?);
        let mut named = HashSet::new();
        for DictionaryPath { name, path } in self.calendars {
            let name = name.unwrap_or_else(|| name_of_file(&path));
            if !named.insert(name.clone()) {
                return Err(format!("two calendars are named {name}; give one as NAME=FILE").into());
            }
            settings.calendars.entry(name).or_default().path = Some(path);
        }
        settings.log_format = self.log_format.unwrap_or(settings.log_format);
        Ok(settings)
    }
}

impl Solve {
    /// The last word, which only --layers does without.
    pub fn end(&self) -> String {
        self.end.clone().unwrap_or_default()
    }
}

impl List {
    pub fn settings(&self) -> Result<Settings, ConfigError> {
        self.config.settings().map(|settings| self.lists.apply(settings))
    }
}

impl Reading {
    pub fn is_given(&self) -> bool {
        self.format.is_some() || self.column.is_some() || self.encoding.is_some()
    }

    pub fn apply(&self, settings: &mut DictionarySettings) {
        settings.format = self.format.or(settings.format);
        settings.column = self.column.clone().or(settings.column.take());
        settings.encoding = self.encoding.clone().or(settings.encoding.take());
    }
}
