//! Judging what is no mate. The solver settles defences and hisshi, and any other move that the review would pass is right.

use komadai_coach::mates::{solver, until_stopped};
use komadai_coach::{Coach, Mark, ReviewedMove, Voice};
use komadai_engine::Host;
use komadai_family::{Game, Move};
use komadai_rules::VariantId;
use komadai_tsume::{LONGEST, Solved};
use komadai_words::say;

use super::judge::Stage;
use super::{Aim, Judgement, Standing};
use crate::{Error, childrens_course};

/// The puzzles were mined with a tenth of these.
const SOLVER_NODES: u64 = 400_000;

/// The review of the last move of `game`.
pub(crate) fn review(coach: &Coach, game: &Game, host: &mut dyn Host) -> Result<ReviewedMove, Error> {
    Ok(coach.review_in(game.clone(), game.moves().len(), Default::default(), None, host)?)
}

/// The answer that `review` expects to the last move of `game`.
pub(crate) fn answer(game: &Game, review: &ReviewedMove) -> Option<Move> {
    game.parse_move(&review.played.moves.get(1)?.played.usi).ok().filter(|_| game.outcome().is_none())
}

/// Shows what the other side does to a faulted move. What the player could have done is kept back, for the next try.
pub(crate) fn refutation(coach: &Coach, game: &Game, review: &ReviewedMove) -> Judgement {
    let voice = Voice::new(coach.language(), game.rules());
    // Only Animal Shogi's facts are worded for children.
    let is_readable = game.rules() == VariantId::Animal || childrens_course(game.rules()).is_none();
    let told = review.facts.iter().find(|fact| is_readable && !fact.is_missed && !fact.moves.is_empty());
    let message = told.map_or_else(|| say!(voice, "drill-stronger"), |fact| fact.text.clone());
    Judgement { message, ..Judgement::new(coach, game, Standing::Refuted, answer(game, review), "") }
}

pub(super) fn judge(coach: &Coach, stage: &Stage, aim: Aim, host: &mut dyn Host) -> Result<Judgement, Error> {
    let (game, voice) = (&stage.game, Voice::new(coach.language(), stage.game.rules()));
    let conclude =
        |standing, reply, key| Ok(Judgement::new(coach, game, standing, reply, &voice.say(key, &[])));
    let praise = match aim {
        Aim::Defence => "drill-defended",
        Aim::Hisshi => "tsumero-hisshi",
        _ => "drill-right",
    };
    if stage.has_kept_to_the_line() {
        return match stage.usual_move() {
            Some(reply) => conclude(Standing::OnCourse, Some(reply), "drill-onward"),
            None => conclude(Standing::Solved, None, praise),
        };
    }
    let position = game.position();
    if aim == Aim::Hisshi {
        let reply = position.legal_moves().first().copied();
        return match solver().threat(position, &mut until_stopped(host, SOLVER_NODES)) {
            Ok(threat) => match threat.defences.first().or(threat.unsettled.first()) {
                Some(&defence) => conclude(Standing::Refuted, Some(defence), "drill-lifted"),
                None => conclude(Standing::Solved, None, praise),
            },
            Err(_) if position.in_check() && reply.is_some() => {
                conclude(Standing::Refuted, None, "drill-no-checks")
            }
            Err(_) => conclude(Standing::Refuted, None, "drill-no-threat"),
        };
    }
    if aim == Aim::Defence && !position.in_check() {
        match solver().book(position, LONGEST, &mut until_stopped(host, SOLVER_NODES)) {
            Solved::NoMate => return conclude(Standing::Solved, None, praise),
            Solved::Mate(mate) => {
                let words = say!(voice, "drill-mated", plies = mate.longest().len());
                return Ok(Judgement::new(coach, game, Standing::Refuted, Some(mate.line[0]), &words));
            }
            Solved::Unknown => {}
        }
    }
    match review(coach, game, host)? {
        review if review.judgement > Mark::Good => Ok(refutation(coach, game, &review)),
        _ if aim == Aim::Defence && position.in_check() => conclude(Standing::Aside, None, "drill-put-off"),
        _ => conclude(Standing::Solved, None, "drill-also"),
    }
}
