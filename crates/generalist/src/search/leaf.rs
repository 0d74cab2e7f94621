//! What settles a node before anything is searched, and the evaluation of one that is not settled.

use komadai_family::Verdict;

use super::Search;
use crate::eval::to_score;
use crate::table::{Bound, Entry};
use crate::{MAX_PLY, Score};

/// Lazy evaluation: without drops, one move seldom changes the positional terms by more than this.
const LAZY_MARGIN: i32 = 250;

impl Search<'_, '_> {
    /// The score, if the rules end the game here or nothing below could matter to the window.
    #[inline(always)]
    pub(super) fn settled<const PV: bool>(&mut self, alpha: Score, beta: Score) -> Option<Score> {
        let (us, ply) = (self.board().turn(), self.path.ply());
        if let Some(outcome) = self.board().decided().or_else(|| self.path.repetition()) {
            return Some(Score::of_outcome(outcome, us, ply));
        }
        let board = self.board();
        if self.options.move_limit.is_some_and(|limit| board.move_number() > limit) {
            return Some(if board.has_legal_move() { Score::DRAW } else { -Score::win_at(ply) });
        }
        let takes_king =
            !self.nature.has_check && board.king(!us).is_some_and(|king| board.is_attacked(king, us));
        if takes_king || self.declaration() == Verdict::Win {
            return Some(Score::win_at(ply + 1));
        }
        // Whoever only lost pieces in a cycle had a better choice at its start. That bounds the score and proves no
        // result, so it is not used where the exact score or a mate is being sought.
        if !PV && self.nature.has_drops && !beta.is_decided() && !alpha.is_decided() {
            match self.path.gain_in_cycle() {
                0 => {}
                gain => return Some(if gain > 0 { beta } else { alpha }),
            }
        }
        if ply >= MAX_PLY {
            return Some(to_score(self.path.material()));
        }
        // Mate distance pruning.
        let (worst, best) = (-Score::win_at(ply), Score::win_at(ply + 1));
        (worst >= beta).then_some(worst).or((best <= alpha).then_some(best))
    }

    #[inline(always)]
    pub(super) fn declaration(&self) -> Verdict {
        let (board, us) = (self.board(), self.board().turn());
        let declaration = (self.nature.has_impasse && board.king_entered(us)).then(|| board.declaration(us));
        declaration.flatten().map_or(Verdict::Fail, |it| it.verdict(self.options.declaration_rule))
    }

    /// The score with no move to make: a loss, unless a declaration draws.
    #[inline(always)]
    pub(super) fn score_without_moves(&self) -> Score {
        if self.declaration() == Verdict::Draw { Score::DRAW } else { -Score::win_at(self.path.ply()) }
    }

    /// A score that the evaluation is all but sure to reach, where that can be told from material.
    #[inline(always)]
    pub(super) fn lazy_bound(&self) -> Option<Score> {
        let estimate = self.path.material() + self.frames[self.path.ply()].positional;
        (!self.nature.has_drops && !self.path.in_check()).then(|| to_score(estimate - LAZY_MARGIN))
    }

    pub(super) fn evaluate(&mut self) -> Score {
        let positional = self.evaluator.positional(self.path.board(), self.values);
        self.frame().positional = positional;
        to_score(self.path.material() + positional)
    }

    /// The static evaluation, unless in check; or, as an error, the score of a win in one. It also leaves the corrected
    /// evaluation in the frame.
    #[inline(always)]
    pub(super) fn static_eval_or_win(&mut self, entry: Option<Entry>) -> Result<Option<Score>, Score> {
        let eval = match entry.and_then(|entry| entry.eval) {
            _ if self.path.in_check() => None,
            Some(known) => Some(known),
            None => {
                let eval = self.evaluate();
                self.find_win().map_or(Ok(Some(eval)), Err)?
            }
        };
        self.frame().eval = eval.map(|eval| eval.shifted(self.history.correction(self.board())));
        Ok(eval)
    }

    #[inline(always)]
    fn find_win(&mut self) -> Option<Score> {
        let board = self.path.board_mut();
        let mv = match &self.nature {
            nature if nature.check_wins => self.mates.winning_check(board),
            nature if nature.has_check && nature.has_drops => {
                self.mates.mate_in_one(board, self.values, &self.evaluator.attacks)
            }
            _ => None,
        }?;
        let ply = self.path.ply();
        let score = Score::win_at(ply + 1);
        let entry = Entry { best: Some(mv), score, eval: None, depth: MAX_PLY as i32, bound: Bound::Exact };
        self.table.store(self.path.key(), ply, entry);
        self.frame().line.clear();
        self.frame().line.push(mv);
        Some(score)
    }
}
