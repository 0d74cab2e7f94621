//! Setting a move beside the best one, and marking it.

use crate::tactics::after;
use komadai_engine::Score;
use komadai_family::{Color, EndError, Game, Move, Rules};

use super::{Look, Mark, Sequel};
use crate::Error;
use crate::analysis::Valued;
use crate::analysis::examiner::{Examiner, OWN_NAME};

/// A move that seems to be faulty is searched again with this many times the nodes.
pub(super) const SECOND_LOOK: u64 = 3;

/// The chances that a move loses to earn each mark.
pub(super) const INACCURACY: f32 = 0.07;
pub(super) const MISTAKE: f32 = 0.15;
pub(super) const BLUNDER: f32 = 0.25;
/// A win that a player can be expected to see, or to see coming, in plies.
const SHORT_WIN: i32 = 7;
/// The receiver of a large handicap keeps nearly all their chances even after giving a bishop away. To lose this
/// many hundredths of a pawn is a mistake all the same, while the score is low enough to mean something.
const SQUANDERED: i32 = 1200;
const OVERWHELMING: i32 = 6500;

/// A move beside the best one.
pub(super) struct Comparison {
    pub(super) best: Valued,
    pub(super) played: Valued,
    pub(super) missed_mate: bool,
    is_receiving_handicap: bool,
    rules: Rules,
    /// Who says so.
    pub(super) source: String,
}

impl Comparison {
    pub(super) fn of(
        examiner: &mut Examiner,
        game: &mut Game,
        mv: Move,
        nodes: u64,
        look: Option<&Look>,
    ) -> Result<Comparison, Error> {
        if game.outcome().is_some() {
            return Err(EndError::GameOver.into());
        }
        let mate = examiner.mate(game.position());
        if let Some(best) = &mate
            && let Some(played) = examiner.mate_by(game.position(), mv)
        {
            return Ok(Comparison::new(game, best.clone(), played, OWN_NAME.into()).settled());
        }
        let mut found = match look {
            Some(Look::Second(sequel)) => {
                Comparison::with_sequel(examiner, game, mv, SECOND_LOOK * nodes, sequel)?
            }
            _ => Comparison::by_search(examiner, game, mv, nodes)?,
        };
        if look.is_none() && found.seems_faulty() && !found.best.is_exact() {
            found = Comparison::by_search(examiner, game, mv, SECOND_LOOK * nodes)?;
        }
        let mut proved = found.played.clone();
        examiner.prove(game.position(), &mut proved);
        // The series has one value for the position, so a mate that the rest of the game does not bear out is left.
        if !matches!(look, Some(Look::Second(_)))
            || proved.chances(found.rules) == found.played.chances(found.rules)
        {
            found.played = proved;
        }
        // In a composed problem nothing counts but the mate.
        let is_problem = game.position().lacks_a_king();
        match mate {
            Some(mate) => found.best = mate,
            None if is_problem || found.best.moves.first() == Some(&mv) => found.best = found.played.clone(),
            // To allow a mate is no fault if the best move does too.
            None if found.played.certain_end().is_some() || found.best.score.plies_to_end().is_some() => {
                examiner.prove(game.position(), &mut found.best);
            }
            None => {}
        }
        let is_in_sight = |plies: i32| plies > 0 && (game.rules().has_check() || plies <= SHORT_WIN);
        found.missed_mate = found.best.certain_end().is_some_and(is_in_sight)
            && found.played.certain_end().is_none_or(|plies| plies < 0);
        let mut found = found.settled();
        if found.mark() > Mark::Good {
            [&mut found.best, &mut found.played].into_iter().for_each(|line| examiner.extend(game, line));
        }
        Ok(found)
    }

    /// The move is searched no deeper than the best was, so that the two values can be compared.
    fn by_search(
        examiner: &mut Examiner,
        game: &mut Game,
        mv: Move,
        nodes: u64,
    ) -> Result<Comparison, Error> {
        let mut survey = examiner.survey(game, 1, nodes, u8::MAX)?;
        let best = survey.lines.swap_remove(0);
        let played = match best.moves.first() == Some(&mv) {
            true => best.clone(),
            false => {
                let answer =
                    after(game, mv, |game| examiner.survey(game, 1, nodes, survey.depth.saturating_sub(1)));
                answer?.lines.swap_remove(0).after(mv)
            }
        };
        Ok(Comparison::new(game, best, played, survey.source))
    }

    /// The move is worth what the `sequel` says, and is set beside the best of the others.
    fn with_sequel(
        examiner: &mut Examiner,
        game: &mut Game,
        mv: Move,
        nodes: u64,
        sequel: &Sequel,
    ) -> Result<Comparison, Error> {
        let played = after(game, mv, |game| Valued::known(game, sequel.chances, &sequel.moves)).after(mv);
        let survey = examiner.survey(game, 2, nodes, u8::MAX)?;
        if survey.lines[0].is_exact() {
            return Comparison::by_search(examiner, game, mv, nodes);
        }
        let other = survey.lines.into_iter().find(|line| line.moves.first() != Some(&mv));
        let mut found = Comparison::new(game, other.unwrap_or_else(|| played.clone()), played, survey.source);
        // The move has been followed further than the other, which may only seem better for being seen less far.
        if found.seems_faulty()
            && let Some(&first) = found.best.moves.first()
        {
            let answer = after(game, first, |game| examiner.survey(game, 1, nodes, u8::MAX));
            found.best = answer?.lines.swap_remove(0).after(first);
        }
        Ok(found)
    }

    pub(super) fn new(game: &Game, best: Valued, played: Valued, source: String) -> Comparison {
        let is_receiving_handicap = game.position().turn() == Color::Black
            && game.rules().handicaps().iter().any(|handicap| handicap.sfen == game.start().to_string());
        Comparison { best, played, missed_mate: false, is_receiving_handicap, rules: game.rules(), source }
    }

    fn seems_faulty(&self) -> bool {
        self.lost() >= INACCURACY || self.squanders_handicap()
    }

    /// A move that turns out no worse than the one found is the best.
    fn settled(self) -> Comparison {
        let is_best = self.played.score >= self.best.score && !self.missed_mate;
        Comparison { best: if is_best { self.played.clone() } else { self.best }, ..self }
    }

    pub(super) fn lost(&self) -> f32 {
        (self.best.chances(self.rules) - self.played.chances(self.rules)).max(0.0)
    }

    fn squanders_handicap(&self) -> bool {
        let (best, played) = (self.best.score.centipawns(), self.played.score.centipawns());
        self.is_receiving_handicap && (0..OVERWHELMING).contains(&best) && best - played >= SQUANDERED
    }

    /// Animal Shogi's first player is lost from the start, so there a fault is to give up half of the time left.
    fn hastens_defeat(&self) -> bool {
        let ends = self.best.certain_end().zip(self.played.certain_end()).filter(|_| self.best.is_exact());
        ends.is_some_and(|(best, played)| best < -SHORT_WIN && 2 * played >= best)
    }

    pub(super) fn mark(&self) -> Mark {
        let can_hold_out = self.best.score > Score::DRAW || self.best.score.plies_to_end().is_none();
        let allows_mate = can_hold_out
            && self.played.certain_end().is_some_and(|plies| (-SHORT_WIN - 1..0).contains(&plies));
        let is_short = self.best.certain_end().is_some_and(|plies| plies <= SHORT_WIN);
        match self.lost() {
            BLUNDER.. => Mark::Blunder,
            MISTAKE.. => Mark::Mistake,
            _ if self.missed_mate && is_short || self.squanders_handicap() => Mark::Mistake,
            INACCURACY.. => Mark::Inaccuracy,
            _ if self.missed_mate || allows_mate || self.hastens_defeat() => Mark::Inaccuracy,
            _ if self.best.moves.first() == self.played.moves.first() => Mark::Best,
            _ => Mark::Good,
        }
    }
}
