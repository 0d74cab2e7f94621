//! The options that a client can set.

use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use komadai_engine::{Network, NetworkError};
use komadai_family::{DeclarationRule, Rules};
use komadai_players::{Book, BookError, MAX_PLIES};

use crate::ALIASES;
use crate::lines::quoted;

/// An option that is a whole number.
struct Spin {
    name: &'static str,
    default: u32,
    min: u32,
    max: u32,
}

const HASH: Spin = Spin { name: "USI_Hash", default: 64, min: 1, max: 65_536 };
const THREADS: Spin = Spin { name: "Threads", default: 1, min: 1, max: 256 };
const MULTI_PV: Spin = Spin { name: "MultiPV", default: 1, min: 1, max: 600 };
/// Every number above a game's ladder means full strength, which leaves the ladders room to grow. 0 is the novice.
const LEVEL: Spin = Spin { name: "Level", default: 30, min: 0, max: 30 };
const MOVE_LIMIT: Spin = Spin { name: "MaxMovesToDraw", default: 0, min: 0, max: 20 * MAX_PLIES as u32 };
const NETWORK_DELAY: Spin = Spin { name: "NetworkDelay", default: 100, min: 0, max: 10_000 };

impl Spin {
    fn declaration(&self) -> String {
        let Spin { name, default, min, max } = self;
        format!("option name {name} type spin default {default} min {min} max {max}")
    }

    fn read(&self, value: &str) -> Result<u32, String> {
        let Spin { name, min, max, .. } = self;
        let number = value.parse().ok().filter(|number| (*min..=*max).contains(number));
        number.ok_or_else(|| format!("{name} is a whole number from {min} to {max}, not {}", quoted(value)))
    }
}

/// What `EvalFile` asks for.
enum Evaluation {
    BuiltIn,
    HandWritten,
    File(Arc<Network>),
}

impl Evaluation {
    fn read(value: &str) -> Result<Evaluation, String> {
        // A path that is copied from a file manager may come in quotation marks.
        match value.trim_matches('"') {
            "" | "<empty>" => Ok(Evaluation::BuiltIn),
            word if word.eq_ignore_ascii_case("none") => Ok(Evaluation::HandWritten),
            path => match File::open(path).map_err(NetworkError::from).and_then(Network::read) {
                Ok(network) => Ok(Evaluation::File(Arc::new(network))),
                Err(fault) => Err(format!("EvalFile {} is refused: {fault}", quoted(path))),
            },
        }
    }
}

pub(super) struct Settings {
    pub(super) variant: Rules,
    /// The game that the engine began with. It may come from a file, and then stands in for any other of its id.
    first: Rules,
    pub(super) hash_megabytes: usize,
    pub(super) threads: usize,
    pub(super) lines: usize,
    pub(super) level: u8,
    pub(super) declaration_rule: DeclarationRule,
    pub(super) move_limit: Option<u32>,
    pub(super) network_delay: Duration,
    evaluation: Evaluation,
    uses_book: bool,
    /// With none, the book is the built-in one.
    book_file: Option<PathBuf>,
    /// What was last read, and for which game.
    book: Option<(Rules, Option<Arc<Book>>)>,
}

impl Settings {
    pub(super) fn new(variant: Rules) -> Settings {
        Settings {
            variant,
            first: variant,
            hash_megabytes: HASH.default as usize,
            threads: THREADS.default as usize,
            lines: MULTI_PV.default as usize,
            level: LEVEL.default as u8,
            declaration_rule: DeclarationRule::default(),
            move_limit: None,
            network_delay: Duration::from_millis(NETWORK_DELAY.default.into()),
            evaluation: Evaluation::BuiltIn,
            uses_book: true,
            book_file: None,
            book: None,
        }
    }

    /// The `option` lines that answer `usi`.
    pub(super) fn declarations(&self) -> impl Iterator<Item = String> + use<> {
        let (first, mut ids) = (self.first.id(), Vec::from_iter(Rules::all().into_iter().map(Rules::id)));
        if !ids.contains(&first) {
            ids.push(first);
        }
        let variants: String = ids.iter().map(|id| format!(" var {id}")).collect();
        let others = [
            "option name USI_Ponder type check default false".to_owned(),
            format!("option name USI_Variant type combo default {first}{variants}"),
            "option name DeclarationRule type combo default 27 var 27 var 24".to_owned(),
            "option name EvalFile type filename default <empty>".to_owned(),
            "option name USI_OwnBook type check default true".to_owned(),
            "option name BookFile type filename default <empty>".to_owned(),
        ];
        let spins = [HASH, THREADS, MULTI_PV, LEVEL, MOVE_LIMIT, NETWORK_DELAY];
        spins.map(|spin| spin.declaration()).into_iter().chain(others)
    }

    /// Options come in any order, so only when play begins can a network be found to be for another game.
    pub(super) fn check_network(&mut self) -> Result<(), String> {
        let other = match &self.evaluation {
            Evaluation::File(network) if self.variant != network.variant() => network.variant(),
            _ => return Ok(()),
        };
        self.evaluation = Evaluation::BuiltIn;
        Err(format!(
            "EvalFile is refused: it is for {other}, and the game is {}; the built-in one plays",
            self.variant
        ))
    }

    /// Reads the book, unless that has been done for this game. A file that is refused gives way to the built-in one.
    pub(super) fn read_book(&mut self) -> Result<(), String> {
        let variant = self.variant;
        if !self.uses_book || self.book.as_ref().is_some_and(|&(rules, _)| rules == variant) {
            return Ok(());
        }
        self.book = Some((variant, Book::built_in(variant)));
        let Some(path) = &self.book_file else { return Ok(()) };
        // As YaneuraOu has it.
        if path.as_os_str() == "no_book" {
            self.book = Some((variant, None));
            return Ok(());
        }
        let read = File::open(path)
            .map_err(BookError::from)
            .and_then(|file| Book::read(variant, BufReader::new(file)));
        let book = read
            .map_err(|fault| format!("BookFile {} is refused: {fault}", quoted(&path.to_string_lossy())))?;
        self.book = Some((variant, Some(book.into())));
        Ok(())
    }

    pub(super) fn book(&self) -> Option<&Book> {
        self.book.as_ref().filter(|_| self.uses_book)?.1.as_deref()
    }

    /// `None` is the hand-written evaluation.
    pub(super) fn network(&self) -> Option<Arc<Network>> {
        match &self.evaluation {
            Evaluation::BuiltIn => self.variant.bitboard_variant().and_then(Network::built_in),
            Evaluation::HandWritten => None,
            Evaluation::File(network) => Some(network.clone()),
        }
    }

    /// A refused value changes nothing. Clients differ in letter case and in the prefixes `USI_` and `UCI_`.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let lowered = name.to_ascii_lowercase();
        match lowered.trim_start_matches("usi_").trim_start_matches("uci_") {
            "hash" => self.hash_megabytes = HASH.read(value)? as usize,
            "threads" => self.threads = THREADS.read(value)? as usize,
            "multipv" => self.lines = MULTI_PV.read(value)? as usize,
            "level" => self.level = LEVEL.read(value)? as u8,
            "maxmovestodraw" => self.move_limit = Some(MOVE_LIMIT.read(value)?).filter(|&limit| limit > 0),
            "networkdelay" => self.network_delay = Duration::from_millis(NETWORK_DELAY.read(value)?.into()),
            "evalfile" => self.evaluation = Evaluation::read(value)?,
            "ownbook" => {
                let parsed = value.to_ascii_lowercase().parse();
                self.uses_book =
                    parsed.map_err(|_| format!("USI_OwnBook is true or false, not {}", quoted(value)))?;
            }
            "bookfile" => {
                let path = Some(value.trim_matches('"')).filter(|path| !["", "<empty>"].contains(path));
                (self.book_file, self.book) = (path.map(PathBuf::from), None);
            }
            // It is the client that decides to ponder.
            "ponder" => {}
            "variant" => {
                let id = ALIASES.iter().find(|(_, alias)| *alias == value).map_or(value, |&(id, _)| id);
                let named = |id: &str| {
                    if id.eq_ignore_ascii_case(self.first.id()) { Ok(self.first) } else { id.parse() }
                };
                self.variant = named(value)
                    .or_else(|_| named(id))
                    .map_err(|games| format!("{games}, not {}", quoted(value)))?;
            }
            "declarationrule" => {
                self.declaration_rule = match value {
                    "27" => DeclarationRule::Points27,
                    "24" => DeclarationRule::Points24,
                    _ => return Err(format!("DeclarationRule is 27 or 24, not {}", quoted(value))),
                }
            }
            _ => return Err(format!("{} is not an option", quoted(name))),
        }
        Ok(())
    }
}
