//! Judging a player's moves by the solver or the table, so that any move that still wins in time is right. A
//! puzzle's main line, which they have proved, decides between moves that are equally good, as its themes are that line's.

use komadai_coach::{Coach, PlayedMove, Scene, Voice, describe_next, emoji, read_start, why_a_check_fails};
use komadai_engine::Host;
use komadai_family::{EndError, Game, Move, Position};
use komadai_players::animal::rank_moves;
use komadai_tablebase::Value;
use komadai_words::say;
use serde::{Deserialize, Serialize};

use super::book::{best_answer, winning_check};
use super::{Aim, OwnPuzzle, Puzzle, tactics};
use crate::exhaustive::{best_defence, forced_win};
use crate::mates::Outlook;
use crate::{Error, childrens_course};

/// A puzzle as far as it has been played.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PuzzleAttempt {
    /// Which puzzle.
    pub id: String,
    /// Both sides' moves, in USI or any other notation.
    #[serde(default)]
    pub moves: Vec<String>,
}

/// A player's own puzzle as far as it has been played.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct OwnAttempt {
    /// The puzzle, as [`own_puzzle`](crate::own_puzzle) gave it.
    pub puzzle: OwnPuzzle,
    /// Both sides' moves, in USI.
    #[serde(default)]
    pub moves: Vec<String>,
}

/// How an attempt stands after the player's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// It has won.
    Solved,
    /// It still wins in time.
    OnCourse,
    /// It gives no check, as every move of a mate problem must.
    NoCheck,
    /// It is sound, but is not the opening's move or the mate that is asked for, and is to be taken back.
    Aside,
    /// It does not win in time.
    Refuted,
}

/// What is made of the player's move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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

impl Judgement {
    /// Of the last move of `game`. The message is `words`, after the `reply` if there is one.
    pub(crate) fn new(
        coach: &Coach,
        game: &Game,
        standing: Standing,
        reply: Option<Move>,
        words: &str,
    ) -> Judgement {
        let (voice, mut game) = (Voice::new(coach.language(), game.rules()), game.clone());
        let mut scenes = vec![Scene::of(&game, Default::default(), coach.language())];
        let described = reply.map(|mv| describe_next(&game, mv, voice));
        if let Some(mv) = reply {
            game.play(mv).expect("the reply is legal");
            scenes.push(Scene::of(&game, Default::default(), coach.language()));
        }
        // A child sees the reply on the board, and cannot read its squares.
        let told = described.as_ref().filter(|_| childrens_course(game.rules()).is_none());
        let message = told.map_or(words.into(), |reply| voice.then(&reply.spoken, words));
        Judgement { standing, reply: described, message: message.trim().into(), scenes }
    }
}

/// The move to play, given away in steps.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PuzzleHint {
    /// The move.
    #[serde(rename = "move")]
    pub described: PlayedMove,
    /// Sentences that name its piece, then its square, and then the whole move.
    pub steps: [String; 3],
}

/// An attempt whose moves fit its puzzle.
pub(crate) struct Stage<'a> {
    pub(crate) game: Game,
    /// How many moves are left.
    pub(crate) left: u8,
    main_line: Vec<&'a str>,
}

impl<'a> Stage<'a> {
    fn built_in(PuzzleAttempt { id, moves }: &PuzzleAttempt, is_players_turn: bool) -> Result<Self, Error> {
        let puzzle = Puzzle::named(id)?;
        let start = read_start(puzzle.variant, puzzle.sfen, false).expect("puzzles are valid positions");
        Stage::new(start, puzzle.plies, puzzle.line().collect(), moves, is_players_turn)
    }

    fn own(OwnAttempt { puzzle, moves }: &'a OwnAttempt, is_players_turn: bool) -> Result<Self, Error> {
        let main_line = puzzle.line.iter().map(String::as_str).collect();
        Stage::new(puzzle.start()?, puzzle.limit(moves), main_line, moves, is_players_turn)
    }

    pub(crate) fn new(
        start: Position,
        plies: u8,
        main_line: Vec<&'a str>,
        moves: &[String],
        is_players_turn: bool,
    ) -> Result<Self, Error> {
        let left = usize::from(plies)
            .checked_sub(moves.len())
            .filter(|_| moves.len().is_multiple_of(2) == is_players_turn);
        let (left, mut game) = (left.ok_or(Error::OutOfTurn)? as u8, Game::from(start));
        for (ply, text) in (1..).zip(moves) {
            let played = game.parse_move(text).and_then(|mv| Ok(game.play(mv)?));
            played.map_err(|cause| komadai_coach::Error::Move { ply, cause })?;
        }
        Ok(Stage { game, left, main_line })
    }

    /// The best move and its value, if the game is Animal Shogi and `coach` has its solution.
    fn solved(&self, coach: &Coach) -> Result<Option<(Move, Value)>, komadai_coach::Error> {
        let (Some(table), Some(mut game)) = (&coach.computer().table, self.game.on_bitboards()) else {
            return Ok(None);
        };
        let &(mv, value) = rank_moves(table, &mut game)?.first().ok_or(EndError::GameOver)?;
        Ok(Some((mv.into(), value)))
    }

    /// Whether every move so far is the main line's.
    pub(crate) fn has_kept_to_the_line(&self) -> bool {
        self.game.moves().zip(&self.main_line).all(|(mv, usual)| *usual == mv.to_string())
    }

    /// The main line's next move, if the game has kept to it.
    pub(crate) fn usual_move(&self) -> Option<Move> {
        let next = self.main_line.get(self.game.moves().len()).filter(|_| self.has_kept_to_the_line())?;
        self.game.parse_move(next).ok()
    }
}

/// Judges the last move of `attempt`, which is the player's.
pub fn judge_puzzle(coach: &Coach, attempt: &PuzzleAttempt, host: &mut dyn Host) -> Result<Judgement, Error> {
    let stage = Stage::built_in(attempt, false)?;
    match Puzzle::named(&attempt.id)?.aim() {
        Aim::Mate => judge(coach, stage, host),
        aim => tactics::judge(coach, &stage, aim, host),
    }
}

/// A move that wins in time from where `attempt` stands.
pub fn puzzle_hint(coach: &Coach, attempt: &PuzzleAttempt, host: &mut dyn Host) -> Result<PuzzleHint, Error> {
    hint(coach, &Stage::built_in(attempt, true)?, host)
}

/// As [`judge_puzzle`], in a player's own.
pub fn judge_own(coach: &Coach, attempt: &OwnAttempt, host: &mut dyn Host) -> Result<Judgement, Error> {
    judge(coach, Stage::own(attempt, false)?, host)
}

/// As [`puzzle_hint`], in a player's own.
pub fn own_hint(coach: &Coach, attempt: &OwnAttempt, host: &mut dyn Host) -> Result<PuzzleHint, Error> {
    hint(coach, &Stage::own(attempt, true)?, host)
}

fn judge(coach: &Coach, stage: Stage, host: &mut dyn Host) -> Result<Judgement, Error> {
    let (game, left, voice) = (&stage.game, stage.left, Voice::new(coach.language(), stage.game.rules()));
    let without_reply = |standing, words: String| Ok(Judgement::new(coach, game, standing, None, &words));
    if game.rules().has_check() && !game.position().in_check() {
        let message = say!(voice, "mate-no-check");
        return Ok(Judgement { standing: Standing::NoCheck, reply: None, message, scenes: Vec::new() });
    }
    if let Some(outcome) = game.outcome() {
        let standing =
            if outcome.winner == Some(game.start().turn()) { Standing::Solved } else { Standing::Refuted };
        return without_reply(standing, voice.ending(game.position(), outcome));
    }
    let (best, outlook) = match stage.solved(coach)? {
        Some((mv, Value::Loss(plies))) if plies <= left => (mv, Outlook::WinIn(plies - 1)),
        Some((mv, Value::Loss(_))) => (mv, Outlook::NotInTime),
        Some((mv, _)) => (mv, Outlook::Never),
        None if let Some(usual) = stage.usual_move().filter(|_| game.rules().has_check()) => {
            (usual, Outlook::WinIn((stage.main_line.len() - game.moves().len() - 1) as u8))
        }
        None if game.rules().has_check() => match best_answer(game.position(), left, host)? {
            Some(best) => best,
            None => return without_reply(Standing::Solved, say!(voice, "mate-futile")),
        },
        None => best_defence(&mut game.clone(), left),
    };
    let mv = stage.usual_move().unwrap_or(best);
    let standing = if matches!(outlook, Outlook::WinIn(_)) { Standing::OnCourse } else { Standing::Refuted };
    let mut earlier = game.clone();
    let why =
        earlier.undo().filter(|_| standing == Standing::Refuted).map(|own| match game.rules().has_check() {
            true if childrens_course(game.rules()).is_some() => String::new(),
            true => why_a_check_fails(earlier.position(), own, mv, voice),
            false => why_a_try_fails(game, mv, voice),
        });
    let judgement = Judgement::new(coach, game, standing, Some(mv), &why.unwrap_or_default());
    Ok(Judgement { message: outlook.in_words(&judgement.message, voice), ..judgement })
}

/// What the `reply` does about the threat to the lion, in pictures.
fn why_a_try_fails(game: &Game, reply: Move, voice: Voice) -> String {
    let position = game.position();
    let [icon, prey] = [position.moved_kind(reply), position.piece_at(reply.to()).map(|piece| piece.kind)]
        .map(|kind| kind.and_then(emoji));
    match (icon, prey) {
        (Some(icon), Some(prey)) => format!("{icon} ➜ {prey}"),
        _ if reply.from() == position.king(position.turn()) => say!(voice, "lion-runs"),
        _ => String::new(),
    }
}

fn hint(coach: &Coach, stage: &Stage, host: &mut dyn Host) -> Result<PuzzleHint, Error> {
    let (game, left, position) = (&stage.game, stage.left, stage.game.position());
    let winning = match stage.solved(coach)? {
        Some((mv, value)) => matches!(value, Value::Win(plies) if plies <= left).then_some(mv),
        None if stage.usual_move().is_some() => None,
        None if game.rules().has_check() => winning_check(position, left, host)?,
        None => forced_win(&mut game.clone(), left),
    };
    Ok(hint_at(coach, game, stage.usual_move().or(winning).ok_or(Error::OffCourse)?))
}

/// A hint to play the legal move `mv`.
pub(crate) fn hint_at(coach: &Coach, game: &Game, mv: Move) -> PuzzleHint {
    let (position, voice) = (game.position(), Voice::new(coach.language(), game.rules()));
    let (described, advice) = (describe_next(game, mv, voice), voice.advice(position, mv, None));
    let piece = if mv.from().is_some() { "hint-standing" } else { "hint-held" };
    let whole = match described.western.chars().last() {
        Some('+') if game.rules().has_check() => voice.then(advice, say!(voice, "hint-promote")),
        Some('=') => voice.then(advice, say!(voice, "hint-decline")),
        _ => advice,
    };
    let steps = [voice.about(piece, position, mv, &[]), voice.about("hint-square", position, mv, &[]), whole];
    PuzzleHint { described, steps }
}
