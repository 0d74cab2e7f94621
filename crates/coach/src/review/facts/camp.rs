//! Facts about the kings and their camps that need no solver.

use komadai_family::{Color, Move, Position};
use komadai_words::say;

use super::{Case, Line};
use crate::review::motifs::king::{besieged, room};
use crate::review::motifs::{Shot, depth, moves_of_piece};
use crate::review::{Fact, FactKind};
use crate::tactics::captured_value;
use crate::wording::Voice;

/// Of the squares beside a king.
const TELLING_SQUARES: usize = 2;

impl Case<'_> {
    /// The piece that moved has left a square of its own camp, or stopped guarding it, and a piece dropped there tells.
    pub(super) fn drop_hole(&self) -> Option<Fact> {
        let (us, from, instead) = (self.before.turn(), self.played.from()?, self.before.after(self.best()?));
        let is_in_the_hole = |(_, shot): &(usize, Shot)| {
            let hole = shot.mv.to();
            let is_covered =
                |position: &Position| position.piece_at(hole).is_some() || position.is_attacked(hole, us);
            let was_its_duty = hole == from || self.before.attacks_from(from).contains(&hole);
            let is_at_home = depth(self.before, hole, us) <= self.before.rules().description().zone_ranks();
            shot.mv.from().is_none()
                && self.twin(Line::Played, shot.mv).is_none()
                && was_its_duty
                && is_at_home
                && !is_covered(&self.after)
                && is_covered(&instead)
        };
        let (index, shot) = self.shots(Line::Played, 2).find(is_in_the_hole)?;
        let tells = |next: &&Move| {
            next.is_promotion() || shot.after.piece_at(next.to()).is_some_and(|piece| piece.color == us)
        };
        let next = *moves_of_piece(shot.mv.to(), &shot.line[1..]).0.first().filter(tells)?;
        let (name, arrows) = (shot.name(self.before, from), vec![(shot.mv.to(), next.to())]);
        let motif = shot.motif(FactKind::DropHole, "motif-hole", &[("first", &name)], arrows);
        self.tell_motif(motif, &self.lines(Line::Played)[0][..=index])
    }

    pub(super) fn needless_check(&self) -> Option<Fact> {
        let flight =
            self.answer().filter(|_| self.best().is_some_and(|best| !self.before.after(best).in_check()))?;
        let text = chase(self.before, self.played, flight, self.voice)?;
        Some(self.fact(FactKind::NeedlessCheck, text, &[self.played, flight]))
    }

    pub(super) fn kings(&self) -> Option<Fact> {
        let (lines, us) = (self.lines(Line::Best), self.before.turn());
        let ends = lines.map(|moves| self.before.after_line(moves));
        let fact = |king: Color, kind, key: &str| {
            let [best, played] = ends.each_ref().map(|end| besieged(end, king));
            let is_worse =
                if king == us { played >= best + TELLING_SQUARES } else { best >= played + TELLING_SQUARES };
            let text = say!(self.voice, key, side = self.voice.side(us), best = best, played = played);
            is_worse.then(|| self.fact(kind, text, lines[1]))
        };
        fact(us, FactKind::ExposedKing, "fact-exposed")
            .or_else(|| fact(!us, FactKind::SlackenedAttack, "fact-slackened"))
    }
}

/// A sentence about a `check` from which the king steps to where it has more room, if it does.
fn chase(before: &Position, check: Move, flight: Move, voice: Voice) -> Option<String> {
    let (checked, them) = (before.after(check), !before.turn());
    let is_flight =
        checked.in_check() && flight.from() == checked.king(them) && captured_value(&checked, flight) == 0;
    let (had, has) = (room(before, them), room(&checked.after(flight), them));
    (is_flight && has > had).then(|| {
        say!(voice, "fact-needless-check", flight = voice.written(&checked, flight), had = had, has = has)
    })
}

/// Why a `check` in a puzzle fails to its `answer`, in the review's words.
pub fn why_a_check_fails(before: &Position, check: Move, answer: Move, voice: Voice) -> String {
    let checked = before.after(check);
    let (is_taken, is_by_the_king) =
        (answer.to() == check.to(), answer.from() == checked.king(checked.turn()));
    let can_take_back = checked.after(answer).is_attacked(check.to(), before.turn());
    chase(before, check, answer, voice).unwrap_or_else(|| match (is_taken, is_by_the_king) {
        (true, true) => voice.about("fact-unsupported", before, check, &[]),
        (true, false) => voice.about(
            if can_take_back { "fact-outnumbered" } else { "fact-guarded" },
            &checked,
            answer,
            &[],
        ),
        (false, true) => voice.about("fact-way-out", &checked, answer, &[]),
        (false, false) => voice.about("fact-blocked", &checked, answer, &[]),
    })
}
