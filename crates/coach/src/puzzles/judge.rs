//! Judging a player's moves by the solver or the table, so that any move that still wins in time is right. A
//! puzzle's main line only decides between moves that are equally good, as its themes are that line's.

use komadai_engine::Host;
use komadai_rules::{Animal, Color, EndError, Game, Move, Variant, with_variant};
use komadai_tablebase::Value;
use komadai_words::say;
use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::animal::{best_defence, forced_win, rank_moves};
use crate::mates::{Outlook, best_answer, quickest, solver};
use crate::view::describe_next;
use crate::{Coach, Error, GameRecord, PlayedMove, Scene};

/// A puzzle as far as it has been played.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PuzzleAttempt {
    /// Which puzzle.
    pub id: String,
    /// Both sides' moves, in USI or any other notation.
    #[serde(default)]
    pub moves: Vec<String>,
}

/// How an attempt stands after the player's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    /// It has won.
    Solved,
    /// It still wins in time.
    OnCourse,
    /// It gives no check, as every move of a mate problem must.
    NoCheck,
    /// It does not win in time.
    Refuted,
}

/// What is made of the player's move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Judgement {
    /// How the attempt stands.
    pub standing: Standing,
    /// The stubbornest defence to a right move, or the one that refutes a wrong move.
    pub reply: Option<PlayedMove>,
    /// That in words.
    pub message: String,
    /// The position after the player's move, and then after any reply. A move that gives no check has none.
    pub scenes: Vec<Scene>,
}

/// The move to play, given away in steps.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PuzzleHint {
    /// The move.
    #[serde(rename = "move")]
    pub described: PlayedMove,
    /// Sentences that name its piece, then its square, and then the whole move.
    pub steps: [String; 3],
}

/// An attempt whose moves fit its puzzle.
struct Stage {
    record: GameRecord,
    /// How many moves are left.
    left: u8,
    main_line: &'static str,
}

impl Stage {
    fn of(attempt: &PuzzleAttempt, to_move: Color) -> Result<Stage, Error> {
        let (puzzle, moves) = (Puzzle::named(&attempt.id)?, attempt.moves.clone());
        let left =
            usize::from(puzzle.plies).checked_sub(moves.len()).filter(|_| moves.len() % 2 == to_move.index());
        let record = GameRecord { start: Some(puzzle.sfen.into()), moves, ..GameRecord::new(puzzle.variant) };
        Ok(Stage { record, left: left.ok_or(Error::OutOfTurn)? as u8, main_line: puzzle.line })
    }

    /// The main line's next move, if `game` has kept to it.
    fn usual_move<V: Variant>(&self, game: &Game<V>) -> Option<Move> {
        let mut line = self.main_line.split(' ');
        let has_kept_to_it = game.moves().all(|mv| line.next() == Some(&mv.to_string()));
        game.parse_move(line.next().filter(|_| has_kept_to_it)?).ok()
    }
}

impl Coach {
    /// Judges the last move of `attempt`, which is the player's.
    pub fn judge_puzzle(&self, attempt: &PuzzleAttempt, host: &mut dyn Host) -> Result<Judgement, Error> {
        let stage = Stage::of(attempt, Color::White)?;
        with_variant!(stage.record.variant, V => self.judge_in::<V>(&stage, host))
    }

    /// A move that wins in time from where `attempt` stands.
    pub fn puzzle_hint(&self, attempt: &PuzzleAttempt, host: &mut dyn Host) -> Result<PuzzleHint, Error> {
        let stage = Stage::of(attempt, Color::Black)?;
        with_variant!(stage.record.variant, V => self.hint_at::<V>(&stage, host))
    }

    fn judge_in<V: Variant>(&self, stage: &Stage, host: &mut dyn Host) -> Result<Judgement, Error> {
        let Stage { ref record, left, .. } = *stage;
        let mut game = record.replay::<V>()?;
        let voice = self.voice(V::ID);
        let scene = |game: &Game<V>| Scene::of(game, record.declaration_rule, self.language());
        let without_reply =
            |standing, message, scenes| Ok(Judgement { standing, reply: None, message, scenes });
        if V::HAS_CHECK && !game.position().in_check() {
            return without_reply(Standing::NoCheck, say!(voice, "mate-no-check"), Vec::new());
        }
        if let Some(outcome) = game.outcome() {
            let standing =
                if outcome.winner == Some(Color::Black) { Standing::Solved } else { Standing::Refuted };
            return without_reply(standing, voice.ending(game.position(), outcome), vec![scene(&game)]);
        }
        let (reply, outlook) = if V::HAS_CHECK {
            best_answer(game.position(), left, host)?
        } else if self.table.is_none() {
            best_defence(&mut game.clone(), left)
        } else {
            self.best_animal_answer(record, left)?
        };
        let (mv, before) = (stage.usual_move(&game).unwrap_or(reply), scene(&game));
        let reply = describe_next(&game, mv, voice);
        game.play(mv).expect("the reply is legal");
        let standing =
            if matches!(outlook, Outlook::WinIn(_)) { Standing::OnCourse } else { Standing::Refuted };
        let message = outlook.in_words(&reply.spoken, voice);
        Ok(Judgement { standing, reply: Some(reply), message, scenes: vec![before, scene(&game)] })
    }

    fn best_animal_answer(&self, record: &GameRecord, left: u8) -> Result<(Move, Outlook), Error> {
        let (reply, value) = self.best_animal_move(record)?;
        let outlook = match value {
            Value::Loss(plies) if plies <= left => Outlook::WinIn(plies - 1),
            Value::Loss(_) => Outlook::NotInTime,
            _ => Outlook::Never,
        };
        Ok((reply, outlook))
    }

    fn best_animal_move(&self, record: &GameRecord) -> Result<(Move, Value), Error> {
        let (table, mut game): (_, Game<Animal>) = self.solved(record)?;
        Ok(rank_moves(table, &mut game)?.first().copied().ok_or(EndError::GameOver)?)
    }

    fn hint_at<V: Variant>(&self, stage: &Stage, host: &mut dyn Host) -> Result<PuzzleHint, Error> {
        let Stage { ref record, left, .. } = *stage;
        let game = record.replay::<V>()?;
        let position = game.position();
        let mv = if V::HAS_CHECK {
            quickest(&mut solver(), position, left, host)?.map(|line| line[0])
        } else if self.table.is_none() {
            forced_win(&mut game.clone(), left)
        } else {
            let (mv, value) = self.best_animal_move(record)?;
            matches!(value, Value::Win(plies) if plies <= left).then_some(mv)
        };
        let mv = stage.usual_move(&game).or(mv).ok_or(Error::OffCourse)?;
        let voice = self.voice(V::ID);
        let (described, advice) = (describe_next(&game, mv, voice), voice.advice(position, mv, None));
        let piece = if mv.from().is_some() { "hint-standing" } else { "hint-held" };
        let whole = match described.western.chars().last() {
            Some('+') if V::HAS_CHECK => voice.then(advice, say!(voice, "hint-promote")),
            Some('=') => voice.then(advice, say!(voice, "hint-decline")),
            _ => advice,
        };
        let steps =
            [voice.about(piece, position, mv, &[]), voice.about("hint-square", position, mv, &[]), whole];
        Ok(PuzzleHint { described, steps })
    }
}
