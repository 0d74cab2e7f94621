//! Setting a move beside the best one, and marking it.

use std::ops::Range;

use crate::tactics::after;
use komadai_engine::Score;
use komadai_family::{Color, EndError, Game, Move, Rules};

use super::facts::shown;
use super::material::balance;
use super::{Look, Mark};
use crate::Error;
use crate::analysis::Valued;
use crate::analysis::examiner::{Examiner, OWN_NAME};

/// A move that seems to be faulty is searched again with this many times the nodes.
const SECOND_LOOK: u64 = 3;
/// If it is then no blunder, and no clear loss of material bears the fault out, it and the better move then get this many times each.
pub(super) const THIRD_LOOK: u64 = 8;
/// In a whole game the next move's search values a move, so its own needs only one part in this many of the nodes.
const GLIMPSE: u64 = 6;
/// In pawns.
const CLEAR_LOSS: i32 = 4;

/// The chances that a move loses to earn each mark.
pub(super) const INACCURACY: f32 = 0.07;
pub(super) const MISTAKE: f32 = 0.15;
pub(super) const BLUNDER: f32 = 0.25;
const SHORT_OF_A_MARK: f32 = 0.01;
/// A win that a player can be expected to see, or to see coming, in plies.
pub(super) const SHORT_WIN: i32 = 7;
/// The receiver of a large handicap keeps nearly all their chances even after giving a bishop away, and its giver has
/// few to lose. To lose this many hundredths of a pawn is a mistake all the same, while the score means something.
const SQUANDERED: i32 = 1200;
const MEANINGFUL: Range<i32> = -3000..8000;

/// A move beside the best one.
#[derive(Clone)]
pub(super) struct Comparison {
    pub(super) best: Valued,
    pub(super) played: Valued,
    pub(super) missed_mate: bool,
    is_handicap: bool,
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
        look: Option<Look>,
    ) -> Result<Comparison, Error> {
        if game.outcome().is_some() {
            return Err(EndError::GameOver.into());
        }
        let mate = examiner.mate(game.position());
        if let Some(best) = &mate
            && let Some(played) = examiner.mate_by(game.position(), mv)
        {
            // A second look means that the rest of the game lost sight of this mate, which is no loss of this move's.
            let best = if matches!(look, Some(Look::Second(_))) { &played } else { best }.clone();
            return Ok(Comparison::new(game, best, played, OWN_NAME.into()).settled());
        }
        let nodes = if let Some(Look::Second(hindsight)) = look { hindsight.share_of(nodes) } else { nodes };
        let mut found = match look {
            Some(Look::First) => Comparison::by_search(examiner, game, mv, [nodes, nodes / GLIMPSE])?,
            Some(Look::Second(_)) => Comparison::by_search(examiner, game, mv, [SECOND_LOOK * nodes; 2])?,
            None => Comparison::by_search(examiner, game, mv, [nodes; 2])?,
        };
        if look.is_none() && found.seems_faulty() && !found.best.is_exact() {
            found = Comparison::by_search(examiner, game, mv, [SECOND_LOOK * nodes; 2])?;
        }
        let hindsight = match look {
            Some(Look::Second(hindsight)) if !found.played.is_exact() => Some(hindsight.chances),
            _ => None,
        };
        let is_borne_out = |found: &Comparison| {
            hindsight.is_none_or(|it| found.clone().in_hindsight(game, it).seems_faulty())
        };
        if look != Some(Look::First) && mate.is_none() && found.is_doubtful(game) && is_borne_out(&found) {
            found.look_closer(examiner, game, THIRD_LOOK * nodes)?;
        }
        // A win that needs a quiet move can be as quick as the mate by checks.
        let quiet_win =
            found.played.score.plies_to_end().filter(|&plies| plies > 0 && !game.position().lacks_a_king());
        let mate = mate.filter(|mate| quiet_win.is_none_or(|plies| Some(plies) > mate.certain_end()));
        if let Some(chances) = hindsight {
            found = found.in_hindsight(game, chances);
        }
        let mut proved = found.played.clone();
        examiner.prove(game.position(), &mut proved);
        // The series has one value for the position, so a mate that the rest of the game does not bear out is left.
        if hindsight.is_none() || proved.chances(found.rules) == found.played.chances(found.rules) {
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
        [for_the_best, nodes]: [u64; 2],
    ) -> Result<Comparison, Error> {
        let mut survey = examiner.survey(game, 1, for_the_best, u8::MAX)?;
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

    /// Whether it seems a fault on the search's word alone.
    fn is_doubtful(&self, game: &Game) -> bool {
        let [best, played] = [&self.best, &self.played].map(|line| balance(game.position(), shown(line)));
        let is_clear = best - played >= CLEAR_LOSS || self.lost() >= BLUNDER;
        self.lost() >= INACCURACY && !is_clear && !self.best.is_exact() && !self.played.score.is_lost()
    }

    /// Searches the position after each of the two moves. The best of many values is apt to be too high, and this
    /// takes that luck out.
    fn look_closer(&mut self, examiner: &mut Examiner, game: &mut Game, nodes: u64) -> Result<(), Error> {
        for line in [&mut self.best, &mut self.played] {
            if let Some(&mv) = line.moves.first() {
                let answer = after(game, mv, |game| examiner.survey(game, 1, nodes, u8::MAX));
                *line = answer?.lines.swap_remove(0).after(mv);
            }
        }
        Ok(())
    }

    /// Values the move at Black's `chances` after it, as the rest of the game has shown them. The better move has not
    /// been tested so, and may only seem better for that. So the mark gets no worse than the search itself saw, and
    /// the rest of the loss falls to earlier moves.
    fn in_hindsight(mut self, game: &Game, chances: f32) -> Comparison {
        let (seen, is_seen) = (self.lost(), self.seems_faulty());
        let own = if game.position().turn() == Color::Black { chances } else { 1.0 - chances };
        self.played.revalue(own, self.rules);
        let next_mark = [INACCURACY, MISTAKE, BLUNDER].into_iter().find(|&mark| seen < mark);
        if let Some(most) = next_mark.map(|mark| mark - SHORT_OF_A_MARK).filter(|&most| self.lost() > most) {
            self.best.revalue(own + most, self.rules);
        }
        if self.best.moves.first() == self.played.moves.first() || self.seems_faulty() && !is_seen {
            self.best = self.played.clone();
        }
        self
    }

    pub(super) fn new(game: &Game, best: Valued, played: Valued, source: String) -> Comparison {
        let is_handicap =
            game.rules().handicaps().iter().any(|handicap| handicap.sfen == game.start().to_string());
        Comparison { best, played, missed_mate: false, is_handicap, rules: game.rules(), source }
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
        self.is_handicap && MEANINGFUL.contains(&best) && best - played >= SQUANDERED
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The mark for 7g7f beside `best`, where the search gives them these chances and the game then shows `hindsight`.
    fn mark(best: &str, chances: [f32; 2], hindsight: f32) -> Mark {
        let game = Game::new(Rules::default());
        let [best, played] = [(best, chances[0]), ("7g7f", chances[1])].map(|(usi, chances)| {
            let mut line = Valued::searched(Score::DRAW, vec![game.parse_move(usi).unwrap()]);
            line.revalue(chances, game.rules());
            line
        });
        Comparison::new(&game, best, played, String::new()).in_hindsight(&game, hindsight).settled().mark()
    }

    #[test]
    fn a_move_gets_the_milder_of_the_searchs_mark_and_the_games() {
        assert_eq!(mark("2g2f", [0.6, 0.3], 0.1), Mark::Blunder);
        assert_eq!(mark("2g2f", [0.6, 0.3], 0.5), Mark::Inaccuracy);
        assert_eq!(mark("2g2f", [0.6, 0.5], 0.1), Mark::Inaccuracy);
        assert_eq!(mark("2g2f", [0.6, 0.58], 0.1), Mark::Good);
        assert_eq!(mark("7g7f", [0.6, 0.6], 0.1), Mark::Best);
    }
}
