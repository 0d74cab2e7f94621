//! Exercises that are no puzzles: a position in which the player once went wrong, and a line of an opening.

use komadai_coach::{Coach, Mark, Voice, read_start};
use komadai_engine::Host;
use komadai_family::{EndError, Game, Position, Rules};
use komadai_players::openings::{Line, Opening};
use komadai_words::{Language, say};
use serde::{Deserialize, Serialize};

use crate::puzzles::judge::{Stage, hint_at};
use crate::puzzles::tactics::{answer, refutation, review};
use crate::{Error, Judgement, PuzzleHint, Standing};

/// Something to practise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Drill {
    /// A position from one of the player's games.
    Fault {
        /// Which game.
        variant: Rules,
        /// The position before the fault.
        sfen: String,
        /// The move that was played, in USI.
        played: String,
        /// Whether it missed a mate, which is then to be played to its end.
        missed_mate: bool,
    },
    /// A line of the repertoire.
    Opening {
        /// `OPENING/LINE`.
        line: String,
    },
}

/// A drill as far as it has been played.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct DrillAttempt {
    /// Which drill.
    pub drill: Drill,
    /// Both sides' moves, in USI.
    #[serde(default)]
    pub moves: Vec<String>,
}

/// How a drill begins.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DrillView {
    /// The name under which the schedule knows it.
    pub key: String,
    /// The position, with the player to move.
    pub sfen: String,
    /// What is asked.
    pub task: String,
    /// What counts as a solution.
    pub brief: String,
}

fn line_named(name: &str) -> Result<(&'static Opening, &'static Line), Error> {
    let find = |(opening, id)| {
        Opening::named(opening).and_then(|it| Some((it, it.lines.iter().find(|line| line.id == id)?)))
    };
    name.split_once('/').and_then(find).ok_or(Error::NoSuchLine)
}

/// How many moves of `line` are made before the player's first. A trap is drilled from where it is sprung.
fn lead_in(opening: &Opening, line: &Line) -> usize {
    line.trap.unwrap_or_else(|| usize::from(opening.game(line).start().turn() != line.side))
}

impl Drill {
    /// The name under which the schedule knows it. A position is one drill, however often it was reached.
    pub(crate) fn key(&self) -> String {
        match self {
            Drill::Fault { sfen, .. } => Vec::from_iter(sfen.split(' ').take(3)).join(" "),
            Drill::Opening { line } => line.clone(),
        }
    }

    /// Its position, and the moves that follow if they are fixed.
    fn start(&self) -> Result<(Position, Vec<&'static str>), Error> {
        match self {
            Drill::Fault { variant, sfen, .. } => {
                Ok((read_start(*variant, sfen, true).map_err(komadai_coach::Error::Position)?, Vec::new()))
            }
            Drill::Opening { line } => {
                let (opening, line) = line_named(line)?;
                let (game, made) = (opening.game(line), lead_in(opening, line));
                let start = game.start().after_line(&Vec::from_iter(game.moves().take(made)));
                Ok((start, line.moves.split_whitespace().skip(made).collect()))
            }
        }
    }
}

impl DrillAttempt {
    fn stage(&self, is_players_turn: bool) -> Result<Stage<'static>, Error> {
        let (start, line) = self.drill.start()?;
        let most = if line.is_empty() { u8::MAX } else { line.len() as u8 };
        Stage::new(start, most, line, &self.moves, is_players_turn)
    }
}

/// Sets a drill up.
pub fn drill(drill: &Drill, language: Language) -> Result<DrillView, Error> {
    let (start, _) = drill.start()?;
    let voice = Voice::new(language, start.rules());
    let (task, brief) = match drill {
        Drill::Fault { played, missed_mate, .. } => {
            let mv =
                start.parse_move(played).map_err(|cause| komadai_coach::Error::Move { ply: 1, cause })?;
            let (what, played) =
                (if *missed_mate { "missed-mate" } else { "fault" }, voice.written(&start, mv));
            (
                voice.say(&format!("task-{what}"), &[]),
                voice.say(&format!("brief-{what}"), &[("played", &played)]),
            )
        }
        Drill::Opening { line } => {
            let (opening, line) = line_named(line)?;
            let task = say!(
                voice,
                "task-line",
                opening = opening.name.get(language),
                line = line.name.get(language)
            );
            (task, voice.say(if line.trap.is_some() { "brief-trap" } else { "brief-line" }, &[]))
        }
    };
    Ok(DrillView { key: drill.key(), sfen: start.to_string(), task, brief })
}

/// Judges the last move of `attempt`, which is the player's.
pub fn judge_drill(coach: &Coach, attempt: &DrillAttempt, host: &mut dyn Host) -> Result<Judgement, Error> {
    let stage = attempt.stage(false)?;
    let (game, voice) = (&stage.game, Voice::new(coach.language(), stage.game.rules()));
    let conclude =
        |standing, reply, key| Ok(Judgement::new(coach, game, standing, reply, &voice.say(key, &[])));
    if let Drill::Opening { line } = &attempt.drill
        && stage.has_kept_to_the_line()
    {
        return Ok(onward(coach, &stage, line_named(line)?));
    }
    let review = review(coach, game, host)?;
    match &attempt.drill {
        _ if review.judgement > Mark::Good => Ok(refutation(coach, game, &review)),
        Drill::Opening { .. } => conclude(Standing::Aside, None, "drill-aside"),
        // The rest of the game showed it to be a fault, even if a look at this move alone does not.
        Drill::Fault { played, .. } if attempt.moves == [played.clone()] => {
            conclude(Standing::Refuted, answer(game, &review), "drill-same")
        }
        Drill::Fault { missed_mate: true, .. }
            if review.best.value.is_mate && !review.played.value.is_mate =>
        {
            conclude(Standing::Aside, None, "drill-no-mate")
        }
        Drill::Fault { missed_mate, .. } => {
            let is_winning = review.played.value.is_mate || !game.rules().has_check();
            match answer(game, &review).filter(|&mv| *missed_mate && is_winning && !ends_it(game, mv)) {
                Some(reply) => conclude(Standing::OnCourse, Some(reply), "drill-onward"),
                None => conclude(Standing::Solved, None, "drill-right"),
            }
        }
    }
}

fn ends_it(game: &Game, mv: komadai_family::Move) -> bool {
    komadai_coach::tactics::after(&mut game.clone(), mv, |game| game.outcome().is_some())
}

/// The line's reply, with its notes on that and on the player's move.
fn onward(coach: &Coach, stage: &Stage, (opening, line): (&Opening, &Line)) -> Judgement {
    let (language, reply) = (coach.language(), stage.usual_move());
    let (voice, ply) =
        (Voice::new(language, Rules::default()), lead_in(opening, line) + stage.game.moves().len());
    let [own, theirs] = [ply, ply + 1].map(|ply| line.note(ply).map_or("", |note| note.get(language)));
    let standing = if reply.is_some() { Standing::OnCourse } else { Standing::Solved };
    let judgement = Judgement::new(coach, &stage.game, standing, reply, theirs);
    let rest = if reply.is_some() { judgement.message.clone() } else { say!(voice, "drill-line-done") };
    Judgement { message: voice.then(own, rest).trim().into(), ..judgement }
}

/// The move to play from where `attempt` stands.
pub fn drill_hint(coach: &Coach, attempt: &DrillAttempt, host: &mut dyn Host) -> Result<PuzzleHint, Error> {
    let stage = attempt.stage(true)?;
    let game = &stage.game;
    if let Some(mv) = stage.usual_move() {
        return Ok(hint_at(coach, game, mv));
    }
    // The move that the review holds up beside any other is one that it passes.
    let mut tried = game.clone();
    let any = *game.legal_moves().first().ok_or(komadai_coach::Error::from(EndError::GameOver))?;
    tried.play(any).expect("it is legal");
    let best =
        review(coach, &tried, host)?.best.moves.first().and_then(|mv| game.parse_move(&mv.played.usi).ok());
    Ok(hint_at(coach, game, best.ok_or(Error::OffCourse)?))
}
