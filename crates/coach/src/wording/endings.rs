use komadai_family::{Color, Impasse, Outcome, Position, Reason};
use komadai_players::MAX_PLIES;
use komadai_words::say;

use super::Voice;

impl Voice {
    /// Why the game ended in `position`.
    pub fn ending(self, position: &Position, outcome: Outcome) -> String {
        let key = match (outcome.reason, outcome.winner) {
            (Reason::Impasse, _) if let Some(impasse) = position.impasse() => {
                return self.impasse_count(&impasse);
            }
            (Reason::MoveLimit, _) => return say!(self, "ending-move-limit", count = MAX_PLIES),
            (Reason::Repetition, None) => "ending-repetition-draw",
            (Reason::Declaration, None) => "ending-declaration-draw",
            (Reason::BareKing, None) => "ending-bare-kings",
            (Reason::Abandonment, None) => "ending-abandoned-draw",
            (Reason::Adjudication, None) => "ending-adjudicated-draw",
            (_, None) => "ending-agreement",
            (Reason::Abandonment, _) => "ending-abandoned",
            (Reason::Adjudication, _) => "ending-adjudicated",
            (Reason::Checkmate, _) => "ending-checkmate",
            (Reason::NoMoves, _) => "ending-no-moves",
            (Reason::Repetition, _) => "ending-repetition",
            (Reason::PerpetualCheck, _) => "ending-perpetual-check",
            (Reason::LionCaptured, _) => "ending-lion",
            (Reason::KingCaptured, _) => "ending-king-captured",
            (Reason::Check, _) => "ending-check",
            (Reason::BareKing, _) => "ending-bare-king",
            (Reason::PerpetualAttack, _) => "ending-perpetual-attack",
            (Reason::Try, _) => "ending-try",
            (Reason::Timeout, _) => "ending-timeout",
            (Reason::Resignation, _) => "ending-resignation",
            (Reason::Declaration, Some(winner)) if winner == position.turn() => "ending-declaration",
            (Reason::Declaration, _) => "ending-false-declaration",
            _ => "ending-foul",
        };
        let winner = outcome.winner.unwrap_or(position.turn());
        let [winner, loser, mover] = [winner, !winner, position.turn()].map(|color| self.side(color));
        say!(
            self,
            key,
            winner = winner,
            loser = loser,
            mover = mover,
            count = position.rules().description().ending.repetitions
        )
    }

    pub(crate) fn impasse_count(self, impasse: &Impasse) -> String {
        let [black, white] = Color::ALL.map(|color| impasse.points(color));
        let [first, second] = Color::ALL.map(|color| self.side(color));
        let count = say!(self, "impasse-count", first = first, black = black, second = second, white = white);
        match impasse.outcome().winner {
            Some(winner) => say!(self, "impasse-win", count = count, winner = self.side(winner)),
            None => say!(self, "impasse-draw", count = count),
        }
    }
}
