//! Why a move is faulted. A search only suggests where to look: each fact is proved by the solver or the table, or
//! is checked on the board. What one line shows is told only if the other line does not show it too.

mod camp;
mod captures;
mod mates;

pub use camp::why_a_check_fails;
use komadai_family::{Color, Game, Move, Position};
use komadai_rules::VariantId;
use komadai_words::{Arguments, say};
pub(super) use mates::threat;

use super::motifs::king::guards;
use super::motifs::{Motif, Recogniser, SIGNIFICANT_LOSS, Shot, TACTICS, TESUJI, pawns, tactics};
use super::{Comparison, Fact, FactKind, Practice};
use crate::analysis::examiner::Examiner;
use crate::analysis::{PLIES_SHOWN, Valued};
use crate::emoji;
use crate::moves::describe_line;
use crate::tactics::after;
use crate::wording::Voice;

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
    let (missed, allowed, least) = (case.missed_win(), case.allowed_win(examiner), case.least_telling());
    if game.rules().has_check() && (allowed.is_some() || missed.is_some())
        || comparison.played.certain_end() == Some(-2)
    {
        let punishment = case.hanging_piece(least).filter(|_| allowed.is_none());
        // A lion that is caught at once is all that a child needs to hear of.
        let missed = missed.filter(|_| game.rules().has_check());
        return [ending, missed, allowed, punishment].into_iter().flatten().collect();
    }
    let punishment = (case.hisshi(examiner, Line::Played).or_else(|| case.hanging_piece(least)))
        .or_else(|| case.motif(Line::Played, &TACTICS, MOVES_SEARCHED))
        .or_else(|| case.needless_check())
        .or_else(|| case.drop_hole());
    let chance = (case.hisshi(examiner, Line::Best).or_else(|| case.missed_capture(least)))
        .or_else(|| case.motif(Line::Best, &TACTICS, MOVES_SEARCHED));
    let mut facts = Vec::from_iter(
        [ending, missed.clone(), allowed, punishment, chance.filter(|_| missed.is_none())]
            .into_iter()
            .flatten(),
    );
    if facts.is_empty() {
        facts.extend(case.race(examiner).or_else(|| case.plan(examiner, Line::Played)));
        facts.extend(case.plan(examiner, Line::Best));
    }
    if facts.is_empty() {
        facts = case.lesser();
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
        if self.before.rules() == VariantId::Animal { 1 } else { SIGNIFICANT_LOSS }
    }

    fn answer(&self) -> Option<Move> {
        self.comparison.played.moves.get(1).copied()
    }

    /// The moves of that line, and of the other.
    fn lines(&self, line: Line) -> [&[Move]; 2] {
        let [played, best] = [&self.comparison.played, &self.comparison.best].map(shown);
        if line == Line::Played { [played, best] } else { [best, played] }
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
        let position = self.before.after_line(lead);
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

    /// A threat of mate or a tesuji, which gains no material as yet.
    fn plan(&self, examiner: &mut Examiner, line: Line) -> Option<Fact> {
        self.mate_threat(examiner, line).or_else(|| self.motif(line, &TESUJI, MOVES_SEARCHED))
    }

    /// The most that can be said when no idea decides.
    fn lesser(&self) -> Vec<Fact> {
        let either = |recogniser: Recogniser, within| {
            [Line::Played, Line::Best].into_iter().find_map(|line| self.motif(line, &[recogniser], within))
        };
        let pawn = || self.hanging_piece(1).or_else(|| self.missed_capture(1));
        let idea = (self.wrong_piece().or_else(|| self.declined_promotion()))
            .or_else(|| self.ignored_attack())
            .or_else(|| (1..=SIGNIFICANT_LOSS + 1).contains(&self.shortfall()).then(pawn)?)
            .or_else(|| either(pawns::breakthrough, PLIES_SHOWN))
            .or_else(|| either(pawns::rook_pawn_exchange, 2))
            .or_else(|| either(tactics::tempo, 1));
        let material = self
            .material()
            .filter(|material| idea.as_ref().is_none_or(|idea| idea.square() != material.square()));
        let facts = Vec::from_iter(idea.into_iter().chain(material));
        if !facts.is_empty() {
            return facts;
        }
        if self.comparison.best.is_exact() {
            return Vec::from_iter(
                self.best()
                    .and_then(|best| self.tell(FactKind::Positional, "fact-by-the-table", &[best], &[])),
            );
        }
        let positional = || self.fact(FactKind::Positional, say!(self.voice, "fact-positional"), &[]);
        vec![self.kings().unwrap_or_else(positional)]
    }

    /// The side whose moves tell in that line.
    fn winner(&self, line: Line) -> Color {
        if line == Line::Played { !self.before.turn() } else { self.before.turn() }
    }

    /// The first moves in `line` of the side whose moves tell there, up to `within`, with how many come before each.
    fn shots(&self, line: Line, within: usize) -> impl Iterator<Item = (usize, Shot<'_>)> {
        self.shots_in(self.lines(line)[0], line, within)
    }

    fn shots_in<'a>(
        &'a self,
        moves: &'a [Move],
        line: Line,
        within: usize,
    ) -> impl Iterator<Item = (usize, Shot<'a>)> {
        (usize::from(line == Line::Played)..moves.len())
            .step_by(2)
            .take(within)
            .filter_map(move |index| Some((index, Shot::within(self.before, moves, index, self.voice)?)))
    }

    /// Where the same side makes `mv` in the other line, if it does.
    fn twin(&self, line: Line, mv: Move) -> Option<Shot<'_>> {
        let mut shots = self.shots_in(self.lines(line)[1], line, PLIES_SHOWN).map(|(_, shot)| shot);
        shots.find(|shot| shot.mv.promoting(false) == mv.promoting(false))
    }

    /// The earliest motif in `line`, of those that leave its side better off than in the other line.
    fn motif(&self, line: Line, recognisers: &[Recogniser], within: usize) -> Option<Fact> {
        let ([moves, other], victim) = (self.lines(line), !self.winner(line));
        let ends = [moves, other].map(|moves| self.before.after_line(moves));
        let promoted = |end: &Position| {
            end.pieces().filter(|(_, piece)| piece.color != victim && piece.kind.is_promoted()).count()
        };
        let tells = |shot: &Shot, motif: &Motif| match motif.kind {
            FactKind::BrokenCastle => guards(&ends[0], victim).len() < guards(&ends[1], victim).len(),
            FactKind::PawnExchange | FactKind::Tempo => self.shortfall() >= 0,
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
            _ => self.shortfall() >= self.least_telling(),
        };
        self.shots(line, within).find_map(|(index, shot)| {
            let motif = recognisers.iter().find_map(|recognise| {
                let motif = recognise(&shot).filter(|motif| tells(&shot, motif))?;
                // A move that wins a piece in one line may be harmless in the other. A tesuji is one in both.
                let is_the_same = |twin: Shot| !motif.kind.wins_a_piece() || recognise(&twin).is_some();
                (!self.twin(line, shot.mv).is_some_and(is_the_same)).then_some(motif)
            })?;
            self.tell_motif(motif, &moves[..=index])
        })
    }
}

pub(super) fn shown(line: &Valued) -> &[Move] {
    &line.moves[..line.moves.len().min(PLIES_SHOWN)]
}
