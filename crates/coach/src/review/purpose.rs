//! What a good move does, for the review's better move and for hints.

use komadai_family::{Move, Position, Square};
use komadai_words::{Arguments, say};

use super::facts::threat;
use super::material::winnings;
use super::motifs::{SIGNIFICANT_LOSS, Shot, TACTICS, TESUJI};
use crate::analysis::Valued;
use crate::analysis::examiner::Examiner;
use crate::tactics::{captured_value, worth};
use crate::wording::Voice;

/// The most that the side to move nets by a capture on `square`.
fn best_capture(position: &Position, square: Square) -> Option<i32> {
    let captures = position.legal_moves().into_iter().filter(|capture| capture.to() == square);
    captures.map(|capture| winnings(position, capture)).max()
}

/// A clause such as "protects the gold on 4h", if the board shows a point to the move. `feared` is what the other side
/// does after a worse one.
pub(super) fn of(shot: &Shot, feared: Option<Move>, examiner: &mut Examiner) -> Option<String> {
    let (Shot { before, mv, after, voice, .. }, us) = (shot, shot.before.turn());
    let tell = |key, more: Arguments| Some(voice.about(key, before, *mv, more));
    // A check hides what the other side could do.
    let passed = before.passed().filter(|_| !after.in_check());
    let was_loose =
        |at| passed.as_ref().and_then(|passed| best_capture(passed, at)) >= Some(SIGNIFICANT_LOSS);
    let is_safe = |at| best_capture(after, at) <= Some(0);
    let worth_on = |at| after.piece_at(at).map(|piece| worth(piece.kind));
    let reached = |color| {
        let squares = after.attacks_from(mv.to()).into_iter();
        squares.filter(move |&at| {
            after.piece_at(at).is_some_and(|piece| piece.color == color && !piece.kind.royal)
        })
    };
    let way_in = feared.filter(|it| it.from().is_none() || it.is_promotion()).map(Move::to);
    let way_in = way_in.filter(|&at| before.piece_at(at).is_none());

    if passed.as_ref().is_some_and(|passed| examiner.mate(passed).is_some()) && examiner.is_safe(after) {
        tell("purpose-defends", &[])
    } else if captured_value(before, *mv) > 0 {
        tell("purpose-takes", &[])
    } else if let Some(plies) = threat(examiner, before, *mv) {
        tell("purpose-threatens", &[("plies", &plies)])
    } else if mv.from().is_some_and(was_loose) && is_safe(mv.to()) {
        tell("purpose-saves", &[])
    } else if let Some(at) = reached(us).find(|&at| was_loose(at) && is_safe(at)) {
        tell("purpose-protects", &[("first", &shot.name(after, at))])
    } else if let Some(at) = way_in.filter(|&at| !before.is_attacked(at, us) && after.is_attacked(at, us)) {
        tell("purpose-guards", &[("square", &voice.square(at))])
    } else {
        let prey =
            reached(!us).filter(|&at| worth_on(at) > worth_on(mv.to())).max_by_key(|&at| worth_on(at))?;
        tell("purpose-attacks", &[("first", &shot.name(after, prey))])
    }
}

/// A sentence that says why the first move of `line` is worth playing, if the board shows that.
pub(crate) fn reason(
    before: &Position,
    line: &Valued,
    examiner: &mut Examiner,
    voice: Voice,
) -> Option<String> {
    if let Some(plies) = line.certain_end().filter(|&plies| plies > 0) {
        return Some(say!(voice, "reason-mate", plies = plies));
    }
    let shot = Shot::of(before.clone(), &line.moves, voice)?;
    if winnings(before, shot.mv) >= SIGNIFICANT_LOSS {
        return Some(say!(voice, "reason-material"));
    }
    match TACTICS.iter().chain(&TESUJI).find_map(|recognise| recognise(&shot)) {
        Some(motif) => Some(say!(voice, "reason-motif", motif = motif.phrase)),
        // The advice has said what the move takes.
        None if captured_value(before, shot.mv) > 0 => None,
        None => Some(say!(voice, "reason-purpose", purpose = of(&shot, None, examiner)?)),
    }
}
