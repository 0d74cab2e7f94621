//! Facts about pieces that are lost, or could have been won.

use std::cmp::Reverse;

use komadai_family::{Color, Move, Position};
use komadai_words::{Arguments, say};

use super::{Case, Line, MOVES_SEARCHED};
use crate::review::material::{Exchange, balance, winnings, wins_on};
use crate::review::motifs::{SIGNIFICANT_LOSS, moves_of_piece};
use crate::review::{Fact, FactKind};
use crate::tactics::{captured_value, worth};

impl Case<'_> {
    /// How much more material the best line ends with.
    pub(super) fn shortfall(&self) -> i32 {
        let [played, best] = self.lines(Line::Played).map(|moves| balance(self.before, moves));
        best - played
    }

    /// To be taken back is not to hang, and nor is it this move's fault if the best move leaves the piece to be taken too.
    pub(super) fn hanging_piece(&self, least: i32) -> Option<Fact> {
        let [moves, best] = self.lines(Line::Played);
        let paid =
            |mv: Move| if mv.to() == self.played.to() { captured_value(self.before, self.played) } else { 0 };
        let instead = self.best().map(|best| self.before.after(best));
        let is_profitable = |&index: &usize| {
            let mv = moves[index];
            let is_still_there =
                |instead: &Position| instead.validate(mv).is_ok() && winnings(instead, mv) >= least;
            let is_lost_anyway = mv.to() != self.played.to()
                && (wins_on(self.before, best, mv.to()) || instead.as_ref().is_some_and(is_still_there));
            self.after.validate(mv).is_ok()
                && self.after.piece_at(mv.to()) == self.before.after_line(&moves[..index]).piece_at(mv.to())
                && winnings(&self.after, mv) - paid(mv) >= least
                && !is_lost_anyway
        };
        // The capture may come after a check or an exchange in between, but can be made at once.
        let capture = moves[(1..moves.len()).step_by(2).take(2).find(is_profitable)?];
        let is_free =
            paid(capture) == 0 && winnings(&self.after, capture) == captured_value(&self.after, capture);
        let bought = self
            .before
            .piece_at(capture.to())
            .filter(|_| paid(capture) > 0)
            .map(|piece| self.voice.kind(piece.kind));
        let key = match bought {
            Some(_) => "fact-bad-trade",
            None if is_free => "fact-hanging",
            None => "fact-bad-exchange",
        };
        // A piece that is offered, in a line that wins as much back, is a sacrifice.
        let is_lost = capture.to() != self.played.to() || self.shortfall() >= least;
        let mover = self.voice.side(self.before.turn());
        is_lost.then(|| {
            self.tell(
                FactKind::HangingPiece,
                key,
                &[self.played, capture],
                &[("mover", &mover), ("bought", &bought.unwrap_or_default())],
            )
        })?
    }

    pub(super) fn missed_capture(&self, least: i32) -> Option<Fact> {
        let [best, played] = self.lines(Line::Best);
        let is_better = |&mv: &Move| {
            // A tokin comes into the hand as a pawn, but its owner loses a gold.
            let is_promoted = self.before.piece_at(mv.to()).is_some_and(|piece| piece.kind.is_promoted());
            winnings(self.before, mv) - winnings(self.before, self.played).max(0)
                >= if is_promoted { 1 } else { least }
                && !wins_on(self.before, played, mv.to())
                && balance(self.before, best) > 0
        };
        self.tell(
            FactKind::MissedCapture,
            "fact-missed-capture",
            &[best.first().copied().filter(is_better)?],
            &[],
        )
    }

    /// The better move takes a piece out of an attack that was there already, and after the move played it is taken.
    pub(super) fn ignored_attack(&self) -> Option<Fact> {
        let ([moves, best], passed) = (self.lines(Line::Played), self.before.passed()?);
        let square = self.best()?.from().filter(|&from| wins_on(self.before, moves, from))?;
        let is_threat = |mv: &Move| mv.to() == square && winnings(&passed, *mv) > 0;
        let index =
            moves.iter().position(|mv| mv.to() == square).filter(|&index| index < 2 * MOVES_SEARCHED)?;
        let is_saved = !moves_of_piece(square, best).1 && self.shortfall() > 0;
        (is_saved && passed.legal_moves().iter().any(is_threat))
            .then(|| self.tell(FactKind::HangingPiece, "fact-left-attacked", &moves[..=index], &[]))?
    }

    /// The exchanges of `line` that go against the mover if it is the line played, or for the mover if it is the
    /// best, and that the other line has no match for. Each comes with what it nets.
    fn telling_exchanges(&self, line: Line) -> Vec<(i32, Line, Exchange)> {
        let winner = self.winner(line);
        let [own, others] = self.lines(line).map(|moves| Exchange::along(self.before, moves));
        // A piece that is taken in return for its like, on another square, is not won either.
        let paid = own.iter().map(|exchange| -exchange.net(winner));
        let mut matches = Vec::from_iter(others.iter().map(|other| other.net(winner)).chain(paid));
        let mut is_matched =
            |net| matches.iter().position(|&it| it == net).map(|twin| matches.remove(twin)).is_some();
        let with_net = own.into_iter().map(|exchange| (exchange.net(winner), line, exchange));
        with_net.filter(|&(net, ..)| net > 0 && !is_matched(net)).collect()
    }

    /// The capture or the exchange that does most to leave the two lines with different material.
    pub(super) fn material(&self) -> Option<Fact> {
        let points = Some(self.shortfall()).filter(|&points| points >= SIGNIFICANT_LOSS)?;
        let exchanges = [Line::Played, Line::Best].into_iter().flat_map(|line| self.telling_exchanges(line));
        let (net, line, Exchange { taken, .. }) = exchanges.min_by_key(|it| Reverse(it.0))?;
        let winner = self.winner(line);
        let (index, _) =
            *taken.iter().filter(|it| it.1.color != winner).min_by_key(|it| Reverse(worth(it.1.kind)))?;
        let listed = |color: Color| {
            let names = taken.iter().filter(|it| it.1.color == color).map(|it| self.voice.kind(it.1.kind));
            names.reduce(|first, second| say!(self.voice, "and-piece", first = first, second = second))
        };
        let is_near = net >= SIGNIFICANT_LOSS && taken[0].0 < 2 * MOVES_SEARCHED;
        let (kind, what) = match listed(winner) {
            Some(_) => (if is_near { FactKind::LosingExchange } else { FactKind::Material }, "exchange"),
            None => (FactKind::Material, "material"),
        };
        let key = format!("fact-{what}-{}", if line == Line::Played { "lost" } else { "missed" });
        let [won, given] = [!winner, winner].map(|color| listed(color).unwrap_or_default());
        let mover = self.voice.side(self.before.turn());
        let named: Arguments = &[("mover", &mover), ("points", &points), ("won", &won), ("given", &given)];
        self.tell(kind, &key, &self.lines(line)[0][..=index], named)
    }

    /// The better move drops a cheaper piece on the same square.
    pub(super) fn wrong_piece(&self) -> Option<Fact> {
        let best = self.best().filter(|best| best.to() == self.played.to())?;
        let [spent, enough] = [self.played, best].map(|drop| self.before.rules().dropped(drop));
        let spent = spent.filter(|&spent| enough.is_some_and(|enough| worth(enough) < worth(spent)))?;
        self.tell(FactKind::WrongPiece, "fact-wrong-piece", &[best], &[("spent", &self.voice.kind(spent))])
    }

    /// The better move is the same one, with promotion.
    pub(super) fn declined_promotion(&self) -> Option<Fact> {
        let best = self.best().filter(|best| best.is_promotion() && best.promoting(false) == self.played)?;
        let promoted = self.voice.kind(self.before.after(best).piece_at(best.to())?.kind);
        self.tell(FactKind::Promotion, "fact-declined", &[best], &[("promoted", &promoted)])
    }
}
