//! Facts that the mate solver proves.

use komadai_family::{Move, Position};
use komadai_words::{Arguments, say};

use super::{Case, Line, MOVES_SEARCHED};
use crate::analysis::examiner::Examiner;
use crate::review::comparison::SHORT_WIN;
use crate::review::motifs::Shot;
use crate::review::{Fact, FactKind};

/// A move that lands this near a king is aimed at it.
const ATTACKING_RANGE: u8 = 3;

impl Case<'_> {
    pub(super) fn missed_win(&self) -> Option<Fact> {
        let Some(best) = self.best() else {
            let text = say!(self.voice, "fact-declaration", side = self.voice.side(self.before.turn()));
            return Some(Fact { is_missed: true, ..self.fact(FactKind::MissedDeclaration, text, &[]) });
        };
        let plies = self.comparison.best.certain_end().filter(|_| self.comparison.missed_mate)?;
        let key = if self.before.rules().has_check() { "fact-missed-mate" } else { "fact-missed-win" };
        self.tell(FactKind::MissedMate, key, &[best], &[("plies", &plies)])
    }

    pub(super) fn allowed_win(&self, examiner: &mut Examiner) -> Option<Fact> {
        let plies = -self.comparison.played.certain_end().filter(|&plies| plies < 0)? - 1;
        // The table knows of wins that no child could be shown.
        (self.before.rules().has_check() || plies <= SHORT_WIN).then_some(())?;
        let own = threat(examiner, self.before, self.played);
        let (kind, key) = match () {
            _ if self.after.king(self.before.turn()) == Some(self.answer()?.to()) => {
                (FactKind::AllowedMate, "fact-king-caught")
            }
            _ if !self.before.rules().has_check() => (FactKind::AllowedMate, "fact-allowed-win"),
            _ if own.is_some() => (FactKind::MatingRace, "fact-race"),
            _ if self.before.passed().is_some_and(|passed| examiner.mate(&passed).is_some()) => {
                (FactKind::IgnoredThreat, "fact-ignored-threat")
            }
            _ => (FactKind::AllowedMate, "fact-allowed-mate"),
        };
        let (mover, own) = (self.voice.side(self.before.turn()), own.unwrap_or(0));
        self.tell(
            kind,
            key,
            &[self.played, self.answer()?],
            &[("plies", &plies), ("mover", &mover), ("own", &own)],
        )
    }

    /// A move of `line` after which no reply lifts the threat of mate.
    pub(super) fn hisshi(&self, examiner: &mut Examiner, line: Line) -> Option<Fact> {
        let (index, shot) = self.shots(line, 1).find(|(_, shot)| self.twin(line, shot.mv).is_none())?;
        let motif = shot.motif(FactKind::Hisshi, "motif-hisshi", &[], Vec::new());
        let is_hisshi =
            examiner.is_hisshi(&shot.after) && (line == Line::Played || !examiner.is_hisshi(&self.after));
        is_hisshi.then(|| self.tell_motif(motif, &self.lines(line)[0][..=index]))?
    }

    /// The first threat of mate in `line`, if the other line has none by that side so soon.
    pub(super) fn mate_threat(&self, examiner: &mut Examiner, line: Line) -> Option<Fact> {
        let [moves, other] = self.lines(line);
        let mut first_threat = |moves: &[Move]| {
            let mut turns = (usize::from(line == Line::Played)..moves.len()).step_by(2).take(MOVES_SEARCHED);
            turns.find_map(|index| {
                Some((index, threat(examiner, &self.before.after_line(&moves[..index]), moves[index])?))
            })
        };
        let (index, plies) = first_threat(moves)?;
        first_threat(other).is_none_or(|(later, _)| later > index).then_some(())?;
        let kind = if line == Line::Played { FactKind::MateThreat } else { FactKind::MissedThreat };
        let shot = Shot::within(self.before, moves, index, self.voice)?;
        self.tell_motif(shot.motif(kind, "motif-threat", &[("plies", &plies)], Vec::new()), &moves[..=index])
    }

    /// The move goes for the king, and one more would threaten mate, but the other side's threat comes first. A run of
    /// checks counts as one move, as it leaves the other side no time.
    pub(super) fn race(&self, examiner: &mut Examiner) -> Option<Fact> {
        let (us, answer) = (self.before.turn(), self.answer()?);
        let king = self.before.king(!us)?;
        let is_aimed = |mv: &Move| mv.to().distance(king) <= ATTACKING_RANGE;
        let undisturbed = self.after.passed().filter(|_| is_aimed(&self.played))?;
        let plies = threat(examiner, &self.after, answer)?;
        let is_slower = examiner.is_safe(&undisturbed) && examiner.is_safe(&self.after.after(answer));
        let instead = self.before.after(self.best()?);
        let is_avoided =
            self.lines(Line::Best)[0].get(1).is_none_or(|&mv| threat(examiner, &instead, mv).is_none());
        (is_slower && is_avoided).then_some(())?;
        let mut follow_ups = undisturbed.legal_moves().into_iter().filter(is_aimed);
        let next = follow_ups
            .find(|&mv| undisturbed.after(mv).passed().is_some_and(|it| examiner.has_short_mate(&it)))?;
        let (mover, next) = (self.voice.side(us), self.voice.written(&undisturbed, next));
        let named: Arguments = &[("plies", &plies), ("mover", &mover), ("next", &next)];
        self.tell(FactKind::MatingRace, "fact-slower", &[self.played, answer], named)
    }
}

/// The length of the mate that `mv` threatens, if it is legal.
pub(in crate::review) fn threat(examiner: &mut Examiner, position: &Position, mv: Move) -> Option<usize> {
    let passed = position.validate(mv).ok().and_then(|()| position.after(mv).passed())?;
    Some(examiner.mate(&passed)?.moves.len())
}
