//! What each thing that a player types does to the game. Every method returns the text to show.

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use komadai_api::{Scoresheet, respell_time_control};
use komadai_coach::{Coach, DeclarationView, Language, Voice};
use komadai_family::{
    Color, DeclarationRule, EndError, Game, Move, Notation, ParseMoveError, Reason, Verdict,
};
use komadai_players::{Action, Host, Level, THINKING_LIMIT, draw_at_move_limit};
use komadai_records::{Cause, Writer};

use crate::{drawing, records, saving};

pub(super) struct Computer {
    pub(super) color: Color,
    pub(super) level: &'static Level,
    pub(super) seed: u32,
}

pub(super) struct Table {
    game: Game,
    coach: Coach,
    computer: Option<Computer>,
    rule: DeclarationRule,
    notation: Notation,
    flipped: bool,
    /// When the game began, as a record has it.
    started: String,
    /// How long each move took, and when the side to move got the move.
    milliseconds: Vec<Option<u32>>,
    turn_began: Instant,
}

impl Table {
    pub(super) fn new(
        game: Game,
        coach: Coach,
        computer: Option<Computer>,
        rule: DeclarationRule,
        notation: Notation,
    ) -> Self {
        let flipped = computer.as_ref().is_some_and(|computer| computer.color == Color::Black);
        let started = jiff::Zoned::now().strftime("%Y/%m/%d %T").to_string();
        let (milliseconds, turn_began) = (Vec::new(), Instant::now());
        Table { game, coach, computer, rule, notation, flipped, started, milliseconds, turn_began }
    }

    pub(super) fn drawing(&self) -> String {
        drawing::game(&self.game, self.notation, self.rule, self.flipped)
    }

    pub(super) fn legal_moves(&self) -> String {
        drawing::legal_moves(&self.game, self.notation)
    }

    pub(super) fn sfen(&self) -> String {
        self.game.position().to_string()
    }

    pub(super) fn flip(&mut self) -> String {
        self.flipped = !self.flipped;
        self.drawing()
    }

    pub(super) fn play(&mut self, text: &str) -> Result<String> {
        let mv = match self.game.parse_move(text) {
            Err(fault @ ParseMoveError::Unreadable(_)) => bail!("{fault}, nor a command (try help)"),
            other => other.map_err(Cause::Move)?,
        };
        Ok(self.make(mv) + &self.carry_on())
    }

    pub(super) fn save(&self, path: &Path) -> Result<String> {
        let format = saving::format_named_by(path).context("name a file such as game.kif or game.csa")?;
        let [black, white] = Color::ALL.map(|side| match &self.computer {
            Some(computer) if computer.color == side => format!("Komadai level {}", computer.level.number),
            Some(_) => "Player".to_owned(),
            None => format!("Player {}", side.index() + 1),
        });
        let (players, started) = ([Some(black.as_str()), Some(white.as_str())], Some(self.started.as_str()));
        let sheet = Scoresheet { players, started, clocks: Some(None), milliseconds: &self.milliseconds };
        let mut games = [sheet.record(&self.game)?];
        respell_time_control(&mut games[0], format);
        let writer = Writer::new(&games, format)?;
        let losses = saving::save(path, |file| writer.write_to(file))?;
        let losses = records::describe_losses(&losses, format).map(|losses| format!(", but {losses}"));
        Ok(format!("Saved as {}{}.", records::name_of(path), losses.unwrap_or_default()))
    }

    pub(super) fn hint(&self) -> Result<String> {
        ensure!(self.game.outcome().is_none(), EndError::GameOver);
        let hint = self.coach.hint_in(&self.game, self.rule, &mut thinking_time())?;
        let written = hint.described.map(|mv| match self.notation {
            Notation::Usi => mv.played.usi,
            Notation::Japanese => mv.japanese,
            _ => mv.western,
        });
        Ok(format!("{}: {} {}", written.as_deref().unwrap_or("declare"), hint.advice, hint.reason)
            .trim_end()
            .into())
    }

    /// Lets the computer act if it is its turn, and draws the board.
    pub(super) fn carry_on(&mut self) -> String {
        let action = self.computer.as_ref().filter(|_| self.is_computers_turn()).and_then(|computer| {
            let seed = u64::from(computer.seed) << 32 | self.game.moves().len() as u64;
            self.coach.computer().play(computer.level, &self.game, self.rule, seed, &mut thinking_time())
        });
        let said = match action {
            None => String::new(),
            Some(Action::Play(mv)) => self.make(mv),
            Some(_) => {
                self.game.declare(self.rule).map(|_| "The computer declares.\n".into()).unwrap_or_default()
            }
        };
        format!("{said}\n{}", self.drawing())
    }

    /// Takes back what the person last did, and the computer's answer with it.
    pub(super) fn undo(&mut self) -> Result<String> {
        let chosen = [Reason::Resignation, Reason::Declaration, Reason::Impasse];
        if !self.is_computers_turn() && self.game.outcome().is_some_and(|end| chosen.contains(&end.reason)) {
            let mut resumed = Game::from(self.game.start().clone());
            self.game.moves().try_for_each(|mv| resumed.play(mv))?;
            self.game = resumed;
            return Ok(self.drawing());
        }
        let plies = if self.computer.is_some() && !self.is_computers_turn() { 2 } else { 1 };
        ensure!(self.game.moves().len() >= plies, "you have no move to take back");
        (0..plies).for_each(|_| _ = self.game.undo());
        self.milliseconds.truncate(self.game.moves().len());
        self.turn_began = Instant::now();
        Ok(self.drawing())
    }

    pub(super) fn resign(&mut self) -> Result<String> {
        self.game.resign(self.game.position().turn())?;
        Ok(self.drawing())
    }

    /// A declaration that would fail, and so lose, is refused.
    pub(super) fn declare(&mut self) -> Result<String> {
        ensure!(self.game.rules().description().ending.impasse, EndError::NoImpasse);
        let position = self.game.position();
        let voice = Voice::new(Language::English, position.rules());
        let standing = DeclarationView::of(position, position.turn(), self.rule, voice);
        let standing = standing.context("your king has not entered the enemy camp")?;
        if standing.verdict == Verdict::Fail {
            bail!("{}", standing.summary.trim_end_matches('.'));
        }
        self.game.declare(self.rule)?;
        Ok(self.drawing())
    }

    pub(super) fn agree_impasse(&mut self) -> Result<String> {
        let winner = self.game.position().impasse().and_then(|impasse| impasse.outcome().winner);
        let computer_loses = self.computer.as_ref().is_some_and(|computer| winner == Some(!computer.color));
        ensure!(!computer_loses, "the computer would lose on the count, and plays on");
        self.game.agree_impasse()?;
        Ok(self.drawing())
    }

    fn is_computers_turn(&self) -> bool {
        self.computer.as_ref().is_some_and(|computer| computer.color == self.game.position().turn())
    }

    /// Plays a legal move, and says so.
    fn make(&mut self, mv: Move) -> String {
        let (number, mover) = (self.game.position().move_number(), self.game.position().turn());
        let text = self.game.write_move(mv, self.notation).expect("the move is legal");
        self.game.play(mv).expect("the move is legal");
        let taken = std::mem::replace(&mut self.turn_began, Instant::now()).elapsed();
        self.milliseconds.push(taken.as_millis().try_into().ok());
        let plies = self.game.moves().len();
        draw_at_move_limit(&mut self.game, plies);
        format!("{number}. {mover} plays {text}\n")
    }
}

fn thinking_time() -> impl Host {
    let started = Instant::now();
    move || started.elapsed() >= THINKING_LIMIT
}
