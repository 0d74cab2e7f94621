use std::sync::Arc;

use komadai_engine::Network;
use komadai_family::Game;
use komadai_players::{Analyser, Computer, Networks};
use komadai_rules::VariantId;
use komadai_tablebase::Table;
use komadai_words::Language;
use serde::Serialize;

use crate::wording::Voice;
use crate::{Error, GameRecord};

/// How far a host has come with the solution of Animal Shogi.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Readiness {
    /// Whether exact questions can be asked.
    pub ready: bool,
    /// How much is solved.
    pub percent: u8,
}

impl Readiness {
    /// The coach has its table.
    pub const READY: Readiness = Readiness { ready: true, percent: 100 };

    /// This fraction is solved.
    pub fn solving(fraction: f64) -> Readiness {
        Readiness { ready: false, percent: (100.0 * fraction) as u8 }
    }
}

/// Answers the questions that need thought, or the solution of Animal Shogi. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Coach {
    pub(crate) computer: Computer,
    /// Whether analysis should wait for a table that it does not have.
    pub(crate) expects_table: bool,
    pub(crate) analyser: Option<Arc<dyn Analyser>>,
    language: Language,
}

impl Default for Coach {
    fn default() -> Coach {
        Coach::from_networks(Network::built_in)
    }
}

impl Coach {
    /// A coach with no solution: search plays Animal Shogi, and nothing exact can be asked.
    pub fn new() -> Coach {
        Coach::default()
    }

    /// As [`Coach::new`], for a host that does not carry the built-in networks. It is asked for one only when a
    /// search needs it.
    pub fn from_networks(networks: Networks) -> Coach {
        Coach {
            computer: Computer { table: None, networks },
            expects_table: true,
            analyser: None,
            language: Language::default(),
        }
    }

    /// This coach, with no solution and none to wait for, so that search also analyses and reviews Animal Shogi.
    pub fn without_table(self) -> Coach {
        Coach { computer: Computer { table: None, ..self.computer }, expects_table: false, ..self }
    }

    /// This coach, knowing the solution of Animal Shogi.
    pub fn with_table(mut self, table: impl Into<Arc<Table>>) -> Coach {
        self.computer.table = Some(table.into());
        self
    }

    /// This coach, leaving the searches of analysis and review to `analyser`, if there is one.
    pub fn with_analyser(mut self, analyser: Option<Arc<dyn Analyser>>) -> Coach {
        self.analyser = analyser;
        self
    }

    /// This coach, answering in `language`.
    pub fn speaking(mut self, language: Language) -> Coach {
        self.language = language;
        self
    }

    /// What it plays with.
    pub fn computer(&self) -> &Computer {
        &self.computer
    }

    /// The language that it answers in.
    pub fn language(&self) -> Language {
        self.language
    }

    pub(crate) fn voice(&self, game: &Game) -> Voice {
        Voice::from_start(self.language, game.start())
    }

    /// The table, and the game that an exact question is about.
    pub(crate) fn solved(&self, record: &GameRecord) -> Result<(&Table, Game), Error> {
        if record.variant != VariantId::Animal {
            return Err(Error::OnlyAnimal);
        }
        let game = record.replay()?;
        Ok((self.computer.table.as_deref().ok_or(Error::NotSolvedYet)?, game))
    }
}
