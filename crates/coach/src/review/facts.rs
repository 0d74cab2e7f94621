//! Why a move is faulted. A search only suggests where to look: each fact is proved by the solver or the table, or
//! is checked on the board. What one line shows is told only if the other line does not show it too.

use std::cmp::Reverse;

use komadai_family::{Color, Game, Move, Position, Square};
use komadai_rules::VariantId;
use komadai_words::{Arguments, say};

use super::material::{balance, winnings, wins_on};
use super::motifs::king::{besieged, guards, room};
use super::motifs::{Motif, Recogniser, Shot, TACTICS, TELLING_LOSS, TESUJI, career, depth};
use super::{Comparison, Fact, FactKind, Practice};
use crate::analysis::examiner::Examiner;
use crate::analysis::{PLIES_SHOWN, Valued};
use crate::emoji;
use crate::moves::describe_line;
use crate::tactics::{after, booty, worth};
use crate::wording::Voice;

/// Of the squares beside a king.
const TELLING_SQUARES: usize = 2;
/// A motif is sought in this many of a side's moves. Further on, the line is too uncertain.
const MOVES_SEARCHED: usize = 3;

/// At least one fact.
pub(super) fn explain(
    comparison: &Comparison,
    examiner: &mut Examiner,
    game: &Game,
    voice: Voice,
) -> Vec<Fact> {
    let (before, played) = (game.position(), comparison.played.moves[0]);
    let case = Case {
        comparison,
        before,
        after: before.after(played),
        played,
        previous: game.moves().next_back(),
        voice,
    };
    let ending =
        after(&mut game.clone(), played, |game| Some(voice.ending(game.position(), game.outcome()?)));
    let ending = ending.map(|text| case.fact(FactKind::Ending, text, &[]));
    let (missed, allowed) = (case.missed_win(), case.allowed_win(examiner));
    if game.rules().has_check() && (allowed.is_some() || missed.is_some())
        || comparison.played.certain_end() == Some(-2)
    {
        let punishment = case.hanging_piece().filter(|_| allowed.is_none());
        return [ending, missed, allowed, punishment].into_iter().flatten().collect();
    }
    let punishment = (case.hisshi(examiner, Line::Played).or_else(|| case.hanging_piece()))
        .or_else(|| case.motif(Line::Played, &TACTICS))
        .or_else(|| case.needless_check())
        .or_else(|| case.drop_hole());
    let chance = (case.hisshi(examiner, Line::Best).or_else(|| case.missed_capture()))
        .or_else(|| case.motif(Line::Best, &TACTICS));
    let mut facts = Vec::from_iter(
        [ending, missed.clone(), allowed, punishment, chance.filter(|_| missed.is_none())]
            .into_iter()
            .flatten(),
    );
    if facts.is_empty() {
        facts.extend(case.mate_threat(examiner, Line::Played).or_else(|| case.motif(Line::Played, &TESUJI)));
        facts.extend(case.mate_threat(examiner, Line::Best).or_else(|| case.motif(Line::Best, &TESUJI)));
    }
    if facts.is_empty() {
        let lesser = case.wrong_piece().or_else(|| case.material()).or_else(|| case.kings());
        facts.push(
            lesser.unwrap_or_else(|| case.fact(FactKind::Positional, say!(voice, "fact-positional"), &[])),
        );
    }
    facts
}

/// Where a fact is found: in what the other side does after the move, or in what the mover could have done.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    Played,
    Best,
}

struct Case<'a> {
    comparison: &'a Comparison,
    before: &'a Position,
    after: Position,
    played: Move,
    previous: Option<Move>,
    voice: Voice,
}

impl Case<'_> {
    fn best(&self) -> Option<Move> {
        self.comparison.best.moves.first().copied()
    }

    /// With so few pieces, even a chick tells in Animal Shogi.
    fn least_telling(&self) -> i32 {
        if self.before.rules() == VariantId::Animal { 1 } else { TELLING_LOSS }
    }

    fn answer(&self) -> Option<Move> {
        self.comparison.played.moves.get(1).copied()
    }

    /// The moves of that line, and of the other.
    fn lines(&self, line: Line) -> [&[Move]; 2] {
        let [played, best] = [&self.comparison.played, &self.comparison.best].map(shown);
        if line == Line::Played { [played, best] } else { [best, played] }
    }

    fn position_after(&self, moves: &[Move]) -> Position {
        moves.iter().fold(self.before.clone(), |position, &mv| position.after(mv))
    }

    /// A fact that is seen after `moves`.
    fn fact(&self, kind: FactKind, text: String, moves: &[Move]) -> Fact {
        let is_missed = moves.first().is_some_and(|&first| first != self.played);
        let moves = describe_line(self.before, self.previous, moves.iter().copied(), self.voice);
        let (rules, voice) = (self.before.rules(), self.voice);
        let words =
            |term| [voice.say(&format!("term-{term}"), &[]), voice.say(&format!("meaning-{term}"), &[])];
        let term = kind.term().filter(|_| rules.has_check()).map(words);
        Fact {
            kind,
            text,
            is_missed,
            moves,
            arrows: Vec::new(),
            term,
            practice: Practice::of(kind, is_missed, rules, voice),
        }
    }

    /// The message `key` about the last of `moves`, which it can also write as `move`.
    fn tell(&self, kind: FactKind, key: &str, moves: &[Move], more: Arguments) -> Option<Fact> {
        let (&mv, lead) = moves.split_last()?;
        let mut fact = self.fact(kind, String::new(), moves);
        let written = Vec::from_iter(fact.moves.iter().map(|mv| self.voice.notation_of(mv)));
        // The move just played is not written again.
        let lead_up = written[usize::from(!fact.is_missed).min(lead.len())..lead.len()].join(" ");
        let position = self.position_after(lead);
        let [icon, prey] = [position.moved_kind(mv), position.piece_at(mv.to()).map(|piece| piece.kind)]
            .map(|kind| String::from_iter(kind.and_then(emoji)));
        let named: Arguments =
            &[("move", &written[lead.len()]), ("lead", &lead_up), ("icon", &icon), ("prey", &prey)];
        fact.text = self.voice.about(key, &position, mv, &[named, more].concat());
        Some(fact)
    }

    /// A motif at the last of `moves`. The sentence says whose move that is, and how it is reached.
    fn tell_motif(&self, Motif { kind, phrase, arrows }: Motif, moves: &[Move]) -> Option<Fact> {
        let (kind, key) = match (moves[0] == self.played, moves.len() <= 2) {
            (true, true) => (kind, "fact-allowed-now"),
            (true, false) => (kind, "fact-allowed-later"),
            (false, is_now) => {
                let kind = if kind == FactKind::Fork { FactKind::MissedFork } else { kind };
                (kind, if is_now { "fact-missed-now" } else { "fact-missed-later" })
            }
        };
        let arrows = arrows.into_iter().map(|(from, to)| [from, to].map(|at| at.to_string())).collect();
        Some(Fact { arrows, ..self.tell(kind, key, moves, &[("motif", &phrase)])? })
    }

    /// The moves of `line` in which a motif may be, with how many come before each: those that the other line lacks.
    fn shots(&self, line: Line) -> impl Iterator<Item = (usize, Shot<'_>)> {
        let [moves, other] = self.lines(line);
        let turns = (usize::from(line == Line::Played)..moves.len()).step_by(2).take(MOVES_SEARCHED);
        turns
            .filter(move |&index| {
                !other.iter().any(|mv| mv.promoting(false) == moves[index].promoting(false))
            })
            .filter_map(move |index| {
                Some((index, Shot::of(self.position_after(&moves[..index]), &moves[index..], self.voice)?))
            })
    }

    /// The earliest motif in `line`, of those that leave its side better off than in the other line.
    fn motif(&self, line: Line, recognisers: &[Recogniser]) -> Option<Fact> {
        let ([moves, other], us) = (self.lines(line), self.before.turn());
        let [played, best] = self.lines(Line::Played).map(|moves| balance(self.before, moves));
        let victim = if line == Line::Played { us } else { !us };
        let ends = [moves, other].map(|moves| self.position_after(moves));
        let promoted = |end: &Position| {
            end.pieces().filter(|(_, piece)| piece.color != victim && piece.kind.is_promoted()).count()
        };
        let tells = |shot: &Shot, motif: &Motif| match motif.kind {
            FactKind::BrokenCastle => guards(&ends[0], victim).len() < guards(&ends[1], victim).len(),
            FactKind::Promotion | FactKind::OpenFile | FactKind::DanglingPawn => {
                promoted(&ends[0]) > promoted(&ends[1])
            }
            // These have no gain to check, so the pieces that they are about must be there already.
            FactKind::JoiningPawn | FactKind::StrikingPawn | FactKind::FocalPawn | FactKind::EdgeAttack => {
                let mut squares =
                    motif.arrows.iter().flat_map(|&(from, to)| [from, to]).filter(|&at| at != shot.mv.to());
                squares.all(|at| {
                    shot.before.piece_at(at) == self.after.piece_at(at)
                        || shot.before.piece_at(at) == self.before.piece_at(at)
                })
            }
            _ => best - played >= self.least_telling(),
        };
        self.shots(line).find_map(|(index, shot)| {
            let motif = recognisers
                .iter()
                .filter_map(|recognise| recognise(&shot))
                .find(|motif| tells(&shot, motif))?;
            self.tell_motif(motif, &moves[..=index])
        })
    }

    fn missed_win(&self) -> Option<Fact> {
        let Some(best) = self.best() else {
            let text = say!(self.voice, "fact-declaration", side = self.voice.side(self.before.turn()));
            return Some(Fact { is_missed: true, ..self.fact(FactKind::MissedDeclaration, text, &[]) });
        };
        let plies = self.comparison.best.certain_end().filter(|&plies| {
            plies > 0 && (self.comparison.missed_mate || !self.before.rules().has_check())
        })?;
        let key = if self.before.rules().has_check() { "fact-missed-mate" } else { "fact-missed-win" };
        self.tell(FactKind::MissedMate, key, &[best], &[("plies", &plies)])
    }

    fn allowed_win(&self, examiner: &mut Examiner) -> Option<Fact> {
        let plies = -self.comparison.played.certain_end().filter(|&plies| plies < 0)? - 1;
        let own = threat(examiner, self.before, self.played);
        let (kind, key) = match () {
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
    fn hisshi(&self, examiner: &mut Examiner, line: Line) -> Option<Fact> {
        let (index, shot) = self.shots(line).next().filter(|(index, _)| *index < 2)?;
        let motif = shot.motif(FactKind::Hisshi, "motif-hisshi", &[], Vec::new());
        let is_hisshi =
            examiner.is_hisshi(&shot.after) && (line == Line::Played || !examiner.is_hisshi(&self.after));
        is_hisshi.then(|| self.tell_motif(motif, &self.lines(line)[0][..=index]))?
    }

    /// To be taken back is not to hang, and nor is it this move's fault if the best line loses the piece too.
    fn hanging_piece(&self) -> Option<Fact> {
        let [moves, best] = self.lines(Line::Played);
        let paid = |mv: Move| if mv.to() == self.played.to() { booty(self.before, self.played) } else { 0 };
        let is_profitable = |&index: &usize| {
            let mv = moves[index];
            let is_lost_anyway = mv.to() != self.played.to() && wins_on(self.before, best, mv.to());
            self.after.validate(mv).is_ok()
                && self.after.piece_at(mv.to()) == self.position_after(&moves[..index]).piece_at(mv.to())
                && winnings(&self.after, mv) - paid(mv) >= self.least_telling()
                && !is_lost_anyway
        };
        // The capture may come after a check or an exchange in between, but can be made at once.
        let capture = moves[(1..moves.len()).step_by(2).take(2).find(is_profitable)?];
        let is_free = paid(capture) == 0 && winnings(&self.after, capture) == booty(&self.after, capture);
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
        let is_lost = capture.to() != self.played.to()
            || balance(self.before, best) - balance(self.before, moves) >= self.least_telling();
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

    /// The piece that moved has left a square of its own camp, or stopped guarding it, and a piece dropped there tells.
    fn drop_hole(&self) -> Option<Fact> {
        let (us, from) = (self.before.turn(), self.played.from()?);
        let (index, shot) = self
            .shots(Line::Played)
            .next()
            .filter(|(index, shot)| *index == 1 && shot.mv.from().is_none())?;
        let (hole, instead) = (shot.mv.to(), self.before.after(self.best()?));
        let is_covered =
            |position: &Position| position.piece_at(hole).is_some() || position.is_attacked(hole, us);
        let was_its_duty = hole == from || self.before.attacks_from(from).contains(&hole);
        let next = *career(hole, &shot.line[1..]).0.first()?;
        let tells =
            next.is_promotion() || shot.after.piece_at(next.to()).is_some_and(|piece| piece.color == us);
        let is_at_home = depth(self.before, hole, us) <= self.before.rules().description().zone_ranks();
        (was_its_duty && is_at_home && tells && !is_covered(&self.after) && is_covered(&instead))
            .then_some(())?;
        let motif = shot.motif(
            FactKind::DropHole,
            "motif-hole",
            &[("first", &shot.name(self.before, from))],
            vec![(hole, next.to())],
        );
        self.tell_motif(motif, &self.lines(Line::Played)[0][..=index])
    }

    fn needless_check(&self) -> Option<Fact> {
        let flight =
            self.answer().filter(|_| self.best().is_some_and(|best| !self.before.after(best).in_check()))?;
        let text = chase(self.before, self.played, flight, self.voice)?;
        Some(self.fact(FactKind::NeedlessCheck, text, &[self.played, flight]))
    }

    fn missed_capture(&self) -> Option<Fact> {
        let [best, played] = self.lines(Line::Best);
        let is_better = |&mv: &Move| {
            winnings(self.before, mv) - winnings(self.before, self.played).max(0) >= self.least_telling()
                && !wins_on(self.before, played, mv.to())
        };
        self.tell(
            FactKind::MissedCapture,
            "fact-missed-capture",
            &[best.first().copied().filter(is_better)?],
            &[],
        )
    }

    /// The most valuable piece that one line takes and the other does not.
    fn material(&self) -> Option<Fact> {
        let [played, best] = self.lines(Line::Played).map(|moves| balance(self.before, moves));
        let points = Some(best - played).filter(|&points| points >= TELLING_LOSS)?;
        let captures = |moves: &[Move], by: Color| -> Vec<(usize, i32, Square)> {
            let taken = |index: usize| {
                let position = self.position_after(&moves[..index]);
                let piece = position
                    .piece_at(moves[index].to())
                    .filter(|piece| position.turn() == by && piece.color != by)?;
                Some((index, worth(piece.kind), moves[index].to()))
            };
            (0..moves.len()).filter_map(taken).collect()
        };
        let telling = |(line, by)| {
            let [moves, other] = self.lines(line);
            let (mut own, others) = (captures(moves, by), captures(other, by));
            for (_, worth, _) in others {
                own.iter().position(|it| it.1 == worth).map(|twin| own.remove(twin));
            }
            own.into_iter().map(move |(index, worth, _)| (worth, line, &moves[..=index]))
        };
        let us = self.before.turn();
        let (_, line, moves) = [(Line::Played, !us), (Line::Best, us)]
            .into_iter()
            .flat_map(telling)
            .min_by_key(|it| Reverse(it.0))?;
        let key = if line == Line::Played { "fact-material-lost" } else { "fact-material-missed" };
        self.tell(FactKind::Material, key, moves, &[("mover", &self.voice.side(us)), ("points", &points)])
    }

    /// The first threat of mate in `line`, if the other line has none by that side so soon.
    fn mate_threat(&self, examiner: &mut Examiner, line: Line) -> Option<Fact> {
        let [moves, other] = self.lines(line);
        let mut first_threat = |moves: &[Move]| {
            let mut turns = (usize::from(line == Line::Played)..moves.len()).step_by(2).take(MOVES_SEARCHED);
            turns.find_map(|index| {
                Some((index, threat(examiner, &self.position_after(&moves[..index]), moves[index])?))
            })
        };
        let (index, plies) = first_threat(moves)?;
        first_threat(other).is_none_or(|(later, _)| later > index).then_some(())?;
        let kind = if line == Line::Played { FactKind::MateThreat } else { FactKind::MissedThreat };
        let shot = Shot::of(self.position_after(&moves[..index]), &moves[index..], self.voice)?;
        self.tell_motif(shot.motif(kind, "motif-threat", &[("plies", &plies)], Vec::new()), &moves[..=index])
    }

    /// The better move drops a cheaper piece on the same square.
    fn wrong_piece(&self) -> Option<Fact> {
        let best = self.best().filter(|best| best.to() == self.played.to())?;
        let [spent, enough] = [self.played, best].map(|drop| self.before.rules().dropped(drop));
        let spent = spent.filter(|&spent| enough.is_some_and(|enough| worth(enough) < worth(spent)))?;
        self.tell(FactKind::WrongPiece, "fact-wrong-piece", &[best], &[("spent", &self.voice.kind(spent))])
    }

    fn kings(&self) -> Option<Fact> {
        let (lines, us) = (self.lines(Line::Best), self.before.turn());
        let ends = lines.map(|moves| self.position_after(moves));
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
    let is_flight = checked.in_check() && flight.from() == checked.king(them) && booty(&checked, flight) == 0;
    let (had, has) = (room(before, them), room(&checked.after(flight), them));
    (is_flight && has > had).then(|| {
        say!(voice, "fact-needless-check", flight = voice.written(&checked, flight), had = had, has = has)
    })
}

/// Why a `check` in a puzzle fails to its `answer`, in the review's words, if the board shows a reason.
pub fn why_a_check_fails(before: &Position, check: Move, answer: Move, voice: Voice) -> Option<String> {
    let checked = before.after(check);
    let is_gift = answer.to() == check.to()
        && booty(before, check) == 0
        && !checked.after(answer).is_attacked(check.to(), before.turn());
    chase(before, check, answer, voice)
        .or_else(|| is_gift.then(|| voice.about("fact-unsupported", before, check, &[])))
}

pub(super) fn shown(line: &Valued) -> &[Move] {
    &line.moves[..line.moves.len().min(PLIES_SHOWN)]
}

/// The length of the mate that `mv` threatens, if it is legal.
pub(super) fn threat(examiner: &mut Examiner, position: &Position, mv: Move) -> Option<usize> {
    let passed = position.validate(mv).ok().and_then(|()| position.after(mv).passed())?;
    Some(examiner.mate(&passed)?.moves.len())
}
