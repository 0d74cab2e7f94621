//! One game, from `START` to its result. The server is the referee: a move counts when the server has echoed it.

use std::time::{Duration, Instant};

use komadai_coach::resume_after_repetition;
use komadai_engine::Action;
use komadai_family::{Color, Game, Move, Outcome, Reason};
use komadai_records::{Ending, Record, Recorder, Step, csa_move};

use super::connection::{Connection, Lost};
use super::player::Player;
use super::summary::{Summary, Timing};
use crate::progress;

/// What the server may say before the result.
const REASONS: [(&str, Reason); 8] = [
    ("#RESIGN", Reason::Resignation),
    ("#TIME_UP", Reason::Timeout),
    ("#ILLEGAL_MOVE", Reason::Foul),
    ("#ILLEGAL_ACTION", Reason::Foul),
    ("#SENNICHITE", Reason::Repetition),
    ("#OUTE_SENNICHITE", Reason::PerpetualCheck),
    ("#JISHOGI", Reason::Declaration),
    ("#MAX_MOVES", Reason::MoveLimit),
];

pub(super) struct Played {
    pub(super) record: Record,
    /// In words.
    pub(super) result: String,
}

struct Table<'a> {
    summary: &'a Summary,
    started: String,
    game: Game,
    /// Each move, with what the server charged for it.
    moves: Vec<(Move, Duration)>,
    timings: [Timing; 2],
}

/// `keep` is given the record after each move, so that a program that is interrupted loses none.
pub(super) fn play(
    connection: &mut Connection,
    player: &mut Player,
    summary: &Summary,
    keep: &dyn Fn(&Record),
) -> Played {
    let mut table = Table::new(summary);
    player.begin_game(summary);
    let outcome = table.play_out(connection, player, keep);
    let (ending, result) = match outcome {
        Ok(Some(outcome)) => (Ending::Result(outcome), outcome.to_string()),
        Ok(None) => (Ending::Interrupted, "the server stopped the game".into()),
        Err(lost) => (Ending::Interrupted, lost.to_string()),
    };
    Played { record: table.record(ending), result }
}

impl Table<'_> {
    fn new(summary: &Summary) -> Table<'_> {
        let started = jiff::Zoned::now().strftime("%Y/%m/%d %H:%M:%S").to_string();
        let game = Game::from(summary.so_far.start().clone());
        let mut table = Table { summary, started, game, moves: Vec::new(), timings: summary.timings };
        for node in summary.so_far.main_line() {
            if let Step::Move(mv) = node.step() {
                table.note(mv, node.time().map_or(0, |time| time.as_secs() as u32));
            }
        }
        // Servers differ on whether the moves that they give earn increments, so none is counted on.
        for (timing, first) in table.timings.iter_mut().zip(summary.timings) {
            timing.clock.remaining = timing.clock.remaining.min(first.clock.remaining);
        }
        table
    }

    /// A record refuses a step only past its limits, or an ending after another, and is then kept without it.
    fn record(&self, ending: Ending) -> Record {
        let Summary { id, names, so_far, .. } = self.summary;
        let mut recorder = Recorder::new(so_far.start().clone());
        _ = recorder.header("棋戦", id);
        _ = recorder.header("開始日時", &self.started);
        Color::ALL.into_iter().for_each(|color| _ = recorder.player(color, &names[color.index()]));
        for &(mv, spent) in &self.moves {
            if recorder.play(mv).is_ok() {
                recorder.time(spent);
            }
        }
        _ = recorder.end(ending);
        recorder.finish()
    }

    /// `None` if the server stops the game with no result.
    fn play_out(
        &mut self,
        connection: &mut Connection,
        player: &mut Player,
        keep: &dyn Fn(&Record),
    ) -> Result<Option<Outcome>, Lost> {
        let (us, mut since) = (self.summary.us, connection.heard_at);
        // After its own move, and after anything that ends the game, it must only listen.
        let (mut is_listening, mut reason) = (false, None);
        loop {
            is_listening |= self.summary.move_limit.is_some_and(|most| self.moves.len() >= most as usize);
            if !is_listening && self.game.position().turn() == us {
                is_listening = self.take_turn(connection, player, since)?;
            } else if !is_listening {
                player.ponder(&self.game, connection);
            }
            let line = connection.receive()?;
            let mut statements = line.split(',').map(str::trim);
            let ended = |winner, otherwise| Ok(Some(Outcome { winner, reason: reason.unwrap_or(otherwise) }));
            match statements.next().unwrap_or_default() {
                "#WIN" => return ended(Some(us), Reason::Adjudication),
                "#LOSE" => return ended(Some(!us), Reason::Adjudication),
                "#DRAW" => return ended(None, Reason::Adjudication),
                "#CENSORED" if reason.is_some() => return ended(None, Reason::MoveLimit),
                "#CENSORED" | "#CHUDAN" => return Ok(None),
                word if word.starts_with(['+', '-']) => {
                    let mv = self.read_move(word);
                    let units = statements.find_map(|it| it.strip_prefix('T')?.parse().ok());
                    match mv {
                        Some(mv) => self.note(mv, units.unwrap_or(0)),
                        None => progress::warn(format_args!("the server's move {word:?} is not legal")),
                    }
                    keep(&self.record(Ending::Interrupted));
                    (is_listening, since) = (mv.is_none(), connection.heard_at);
                }
                "%TORYO" | "%KACHI" => is_listening = true,
                word => {
                    if let Some(&(_, named)) = REASONS.iter().find(|&&(name, _)| name == word) {
                        (reason, is_listening) = (Some(named), true);
                    }
                }
            }
        }
    }

    /// Says whether it has sent anything. It does not if the server speaks first, as when its time has run out.
    fn take_turn(
        &self,
        connection: &mut Connection,
        player: &mut Player,
        since: Instant,
    ) -> Result<bool, Lost> {
        let action = player.choose(&self.game, self.timings[self.summary.us.index()], since, connection);
        if connection.has_news(Duration::ZERO) {
            return Ok(false);
        }
        let line = action.and_then(|action| match action {
            Action::Play(mv) => csa_move(self.game.position(), mv),
            _ => Some("%KACHI".into()),
        });
        connection.send(line.as_deref().unwrap_or("%TORYO")).map(|()| true)
    }

    /// `None` if it is not legal.
    fn read_move(&self, text: &str) -> Option<Move> {
        let is_it = |&mv: &Move| csa_move(self.game.position(), mv).as_deref() == Some(text);
        self.game.legal_moves().into_iter().find(is_it)
    }

    fn note(&mut self, mv: Move, units: u32) {
        let spent = self.timings[self.game.position().turn().index()].charge(units);
        _ = self.game.play(mv);
        resume_after_repetition(&mut self.game);
        self.moves.push((mv, spent));
    }
}
