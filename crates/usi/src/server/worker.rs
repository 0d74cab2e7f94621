//! Carries out the client's commands, one after another.

use std::sync::Arc;
use std::sync::mpsc::Receiver;

use komadai_family::Rules;
use komadai_players::Computer;
use komadai_rules::VariantId;
use komadai_tablebase::Table;

use super::Voice;
use super::player::Player;
use super::settings::Settings;
use super::signals::Signals;

pub(super) enum Job {
    Introduce,
    GetReady,
    Set { name: String, value: String },
    SetUp(Option<String>),
    Search(Arc<Signals>),
    Forget,
    Refusal(String),
}

pub(super) struct Worker<'a> {
    voice: Voice<'a>,
    animal_table: &'a dyn Fn() -> Option<Table>,
    settings: Settings,
    player: Player,
    /// `None` until the table has been looked for in this game.
    computer: Option<Computer>,
}

impl<'a> Worker<'a> {
    pub(super) fn new(
        first_variant: Rules,
        voice: Voice<'a>,
        animal_table: &'a dyn Fn() -> Option<Table>,
    ) -> Self {
        let (settings, player) = (Settings::new(first_variant), Player::new(first_variant));
        Worker { voice, animal_table, settings, player, computer: None }
    }

    pub(super) fn run(mut self, jobs: Receiver<Job>) {
        for job in jobs {
            if let Err(fault) = self.carry_out(job) {
                self.voice.note(fault);
            }
        }
    }

    fn carry_out(&mut self, job: Job) -> Result<(), String> {
        match job {
            Job::Introduce => {
                self.voice.say(concat!("id name Komadai ", env!("CARGO_PKG_VERSION")));
                self.voice.say("id author the Komadai project");
                self.settings.declarations().for_each(|line| self.voice.say(line));
                self.voice.say("usiok");
            }
            Job::GetReady => {
                self.prepare();
                self.voice.say("readyok");
            }
            Job::Set { name, value } => {
                let endings = |settings: &Settings| (settings.move_limit, settings.declaration_rule);
                let (variant, old_endings) = (self.settings.variant, endings(&self.settings));
                self.settings.set(&name, &value)?;
                if endings(&self.settings) != old_endings {
                    self.player.forget();
                }
                if self.settings.variant != variant {
                    (self.player, self.computer) = (Player::new(self.settings.variant), None);
                }
            }
            Job::SetUp(text) => self.player.set_up(text.as_deref())?,
            Job::Search(signals) if signals.is_for_mate => {
                let answer = self.player.solve_mate(self.settings.hash_megabytes, &signals, self.voice);
                signals.answer_when_allowed(|| self.voice.say(answer));
            }
            Job::Search(signals) => {
                let computer = self.prepare();
                let answer = self.player.think(&self.settings, &computer, &signals, self.voice);
                signals.answer_when_allowed(|| self.voice.say(answer));
            }
            Job::Forget => {
                self.player.forget();
                self.computer = None;
            }
            Job::Refusal(fault) => return Err(fault),
        }
        Ok(())
    }

    /// The slow set-up, which a client that sends no `isready` pays for at its first `go`.
    fn prepare(&mut self) -> Computer {
        self.settings.check_network().unwrap_or_else(|fault| self.voice.note(fault));
        self.settings.read_book().unwrap_or_else(|fault| self.voice.note(fault));
        while !self.player.size_table(self.settings.hash_megabytes) && self.settings.hash_megabytes > 1 {
            let (asked, half) = (self.settings.hash_megabytes, self.settings.hash_megabytes / 2);
            self.voice.note(format_args!("there is no memory for {asked} MB of hash; trying {half}"));
            self.settings.hash_megabytes = half;
        }
        let find_computer = || match self.settings.variant.bitboard_variant() {
            Some(VariantId::Animal) => (self.animal_table)()
                .map(|table| Computer { table: Some(table.into()), ..Computer::default() })
                .unwrap_or_else(|| {
                    self.voice
                        .note("search plays Animal Shogi; after `komadai animal solve` the solution does");
                    Computer::default()
                }),
            _ => Computer::default(),
        };
        self.computer.get_or_insert_with(find_computer).clone()
    }
}
