//! Playing a learner's answers through one step of a lesson.

use komadai_coach::{Language, PlacedPiece};
use komadai_engine::Host;
use komadai_family::{Move, Square};
use komadai_words::say;

use super::board::{Board, Ruling};
use super::building::Building;
use super::goal::{Choice, Goal, kind, square, squares};
use super::line::Line;
use super::stars::Stars;
use super::{AnswerKind, Course, Progress, Step, StepView, threats, winning};
use crate::Error;

/// A goal, with how much of it is left.
enum Task<'a> {
    Stars(Stars),
    Build(Building),
    Line(Line<'a>),
    Win {
        plies: u8,
    },
    /// A goal that one move decides.
    OneMove(&'a Goal),
    Tap {
        left: Vec<Square>,
        found: Vec<Square>,
    },
    Quiz {
        choices: &'a [Choice],
        answer: &'a str,
        chosen: Option<&'a Choice>,
    },
    Read,
}

pub(super) struct Exercise<'a> {
    step: &'a Step,
    board: Board,
    task: Task<'a>,
    pub(super) ruling: Ruling,
}

impl<'a> Exercise<'a> {
    pub(super) fn new(step: &'a Step, course: &Course, language: Language) -> Self {
        let (board, rules) = (Board::of(step, course, language), course.variant);
        let position = board.game.position();
        let tap = |mut left: Vec<Square>| {
            left.sort_by_key(|square| (square.file(), square.rank()));
            left.dedup();
            Task::Tap { left, found: Vec::new() }
        };
        let task = match &step.goal {
            None => Task::Read,
            Some(Goal::Stars { piece, squares: names, within }) => Task::Stars(Stars {
                piece: kind(rules, piece),
                left: squares(names),
                within: *within,
                moves_made: 0,
            }),
            Some(Goal::Build { places, within }) => Task::Build(Building::new(places, position, *within)),
            Some(Goal::Line(moves)) => Task::Line(Line::new(moves)),
            Some(Goal::Win(plies)) => Task::Win { plies: *plies },
            Some(Goal::Squares(names)) => tap(squares(names)),
            Some(Goal::Pieces(id)) => tap(position
                .pieces()
                .filter(|(_, it)| it.kind == kind(rules, id))
                .map(|(at, _)| at)
                .collect()),
            Some(Goal::Reach(from)) => {
                let moves = position.legal_moves().into_iter().filter(|mv| mv.from() == Some(square(from)));
                tap(moves.map(Move::to).collect())
            }
            Some(Goal::Quiz { answer, choices, .. }) => Task::Quiz { choices, answer, chosen: None },
            Some(goal) => Task::OneMove(goal),
        };
        let ruling = if step.goal.is_some() { Ruling::Onward(String::new()) } else { Ruling::Right };
        Exercise { step, board, task, ruling }
    }

    pub(super) fn answer(&mut self, text: &str, number: usize, host: &mut dyn Host) -> Result<Ruling, Error> {
        let (voice, board) = (self.board.voice, &mut self.board);
        board.frames.drain(..board.frames.len() - 1);
        let mv =
            board.game.parse_move(text).map_err(|cause| komadai_coach::Error::Move { ply: number, cause });
        Ok(match &mut self.task {
            Task::Stars(stars) => stars.answer(board, mv?),
            Task::Build(building) => building.answer(board, mv?),
            Task::Line(line) => line.answer(board, mv?),
            Task::Win { plies } => {
                winning::win(board, mv?, std::mem::replace(plies, plies.saturating_sub(2)), host)?
            }
            Task::OneMove(goal) => judge_move(goal, board, mv?, host)?,
            Task::Tap { left, found } => {
                let tapped: Square = text.parse().map_err(|_| Error::NoAnswer)?;
                found.extend(left.extract_if(.., |&mut wanted| wanted == tapped));
                match left.len() {
                    _ if !found.contains(&tapped) => Ruling::Wrong(self.explain_tap(tapped)),
                    0 => Ruling::Right,
                    count => Ruling::Onward(say!(voice, "lesson-found", count = count)),
                }
            }
            Task::Quiz { choices, answer, chosen } => {
                let choice =
                    text.parse().ok().and_then(|index: usize| choices.get(index)).ok_or(Error::NoAnswer)?;
                *chosen = Some(choice);
                if choice.value == *answer {
                    Ruling::Right
                } else {
                    Ruling::Wrong(choice.why.get(voice.language()).into())
                }
            }
            Task::Read => return Err(Error::NoAnswer),
        })
    }

    fn explain_tap(&self, tapped: Square) -> String {
        let (game, voice) = (&self.board.game, self.board.voice);
        match (&self.step.goal, game.position().piece_at(tapped)) {
            (Some(Goal::Reach(from)), _)
                if let Err(rule) = game.validate(Move::board(square(from), tapped, false)) =>
            {
                voice.refusal(&rule.into())
            }
            (Some(Goal::Pieces(_)), Some(piece)) => {
                say!(voice, "lesson-tapped-piece", kind = voice.kind(piece.kind))
            }
            (Some(Goal::Pieces(_)), None) => say!(voice, "lesson-tapped-nothing"),
            _ => say!(voice, "lesson-tapped-square", square = voice.square(tapped)),
        }
    }

    fn hint(&self, host: &mut dyn Host) -> Result<Option<String>, Error> {
        let game = &self.board.game;
        let mv = match &self.task {
            Task::Stars(stars) => stars.route(game.position()).map(|route| route[0]),
            Task::Build(building) => building.next_move(game.position()),
            Task::Win { plies } => winning::winning_move(&mut game.clone(), *plies, host)?,
            Task::OneMove(goal) => right_move(goal, &self.board, host)?,
            Task::Line(line) => line.next_move(&self.board),
            Task::Tap { left, .. } => return Ok(left.first().map(Square::to_string)),
            Task::Quiz { choices, answer, .. } => {
                return Ok(choices
                    .iter()
                    .position(|choice| choice.value == *answer)
                    .map(|index| index.to_string()));
            }
            Task::Read => None,
        };
        Ok(mv.map(|mv| mv.to_string()))
    }

    fn praise(&self) -> String {
        let voice = self.board.voice;
        let own = match self.task {
            Task::Read => return String::new(),
            Task::Quiz { chosen: Some(choice), .. } => Some(&choice.why),
            _ => self.step.praise.as_ref(),
        };
        let right = say!(voice, "lesson-right");
        own.map_or(right.clone(), |own| voice.then(right, own.get(voice.language())))
    }

    pub(super) fn view(self, host: &mut dyn Host) -> Result<StepView, Error> {
        let (progress, message, hint) = match &self.ruling {
            Ruling::Onward(message) => (Progress::Open, message.clone(), self.hint(host)?),
            Ruling::Right => (Progress::Done, self.praise(), None),
            Ruling::Wrong(message) => (Progress::Wrong, message.clone(), None),
        };
        let (language, position) = (self.board.voice.language(), self.board.game.position());
        let names = |squares: &[Square]| Vec::from_iter(squares.iter().map(Square::to_string));
        let mut view = StepView {
            text: self.step.text.get(language).into(),
            picture: self.step.picture.clone(),
            answer_kind: AnswerKind::Move,
            choices: Vec::new(),
            frames: self.board.frames,
            marked: names(&squares(&self.step.marked)),
            stars: Vec::new(),
            ghosts: Vec::new(),
            progress,
            message,
            hint,
        };
        match self.task {
            Task::Stars(stars) => view.stars = names(&stars.left),
            // A child cannot be told a square's name.
            Task::OneMove(Goal::Move(wish)) if self.board.is_for_children && progress != Progress::Done => {
                view.stars.extend(wish.to.clone());
            }
            Task::Build(building) => {
                let unfilled =
                    building.places.into_iter().filter(|&(piece, at)| position.piece_at(at) != Some(piece));
                view.ghosts =
                    unfilled.map(|(piece, at)| PlacedPiece { square: at.to_string(), piece }).collect();
            }
            Task::Tap { found, .. } => (view.answer_kind, view.stars) = (AnswerKind::Square, names(&found)),
            Task::Quiz { choices, .. } => {
                view.answer_kind = AnswerKind::Choice;
                view.choices = choices.iter().map(|choice| choice.text.get(language).into()).collect();
            }
            Task::Read => view.answer_kind = AnswerKind::Nothing,
            Task::Win { .. } | Task::Line(_) | Task::OneMove(_) => {}
        }
        Ok(view)
    }
}

fn right_move(goal: &Goal, board: &Board, host: &mut dyn Host) -> Result<Option<Move>, Error> {
    for mv in board.game.legal_moves() {
        if let Ruling::Right = judge_move(goal, &mut board.clone(), mv, host)? {
            return Ok(Some(mv));
        }
    }
    Ok(None)
}

fn judge_move(goal: &Goal, board: &mut Board, mv: Move, host: &mut dyn Host) -> Result<Ruling, Error> {
    let learner = board.game.position().turn();
    let fault = match goal {
        Goal::Gain { points, plies } => return Ok(winning::gain(board, mv, *points, *plies)),
        Goal::Defend => return Ok(threats::defend(board, mv, host)?),
        Goal::Threaten => return Ok(threats::threaten(board, mv, host)?),
        Goal::Hisshi => return Ok(threats::hisshi(board, mv, host)?),
        Goal::Move(wish) => wish.fault(board.game.position(), mv, board.voice),
        _ => None,
    };
    board.play(mv);
    let has_lost = board.game.outcome().is_some_and(|outcome| outcome.winner == Some(!learner));
    let fault = fault.or_else(|| board.ending().filter(|_| has_lost)).or_else(|| board.punishment());
    Ok(fault.map_or(Ruling::Right, Ruling::Wrong))
}
