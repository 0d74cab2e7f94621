//! What a request comes to: an event, nothing if it has been done already, or a refusal.

use std::time::SystemTime;

use axum::http::StatusCode;
use komadai_coach::Ending;
use komadai_family::{Color, Verdict};
use komadai_words::say;
use serde::Deserialize;

use super::absence::{Absence, Claim};
use super::event::{Event, Greeting, Offer, OfferKind, Phrase, Seat};
use super::play::Play;
use super::{names, secrets};
use crate::failure::Failure;

/// The offers that a side may make in one position.
const MOST_OFFERS: u8 = 3;
/// Takebacks could otherwise make a log endless. After this many events there are no more offers.
const MOST_EVENTS: u32 = 20_000;
/// The same for changes of terms, and of guest.
const MOST_CHANGES: u32 = 1000;

pub(super) type Ruling = Result<Option<Event>, Failure>;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub(super) struct MoveRequest {
    /// From 1.
    ply: u32,
    #[serde(rename = "move")]
    text: String,
    /// The game's when the move was chosen.
    revision: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "action", rename_all = "snake_case")]
pub(super) enum Action {
    Resign,
    Declare,
    /// If the other side has offered the same, this accepts it.
    Offer {
        kind: OfferKind,
    },
    Accept {
        kind: OfferKind,
    },
    /// Declines the other side's offer, or withdraws one's own.
    Decline,
    /// Ends a game that the other side has left.
    Claim,
    /// Frees the guest's seat, before the first move.
    Free,
    /// Lets nobody join until the terms are next sent.
    Hold,
    Greet {
        phrase: Phrase,
    },
}

pub(super) fn invalid(message: impl ToString) -> Failure {
    Failure::new(StatusCode::UNPROCESSABLE_ENTITY, message)
}

pub(super) fn conflict(key: &str) -> Failure {
    Failure::say(StatusCode::CONFLICT, key)
}

/// A fault in what a person has given.
pub(super) fn unfit(key: &str) -> Failure {
    Failure::say(StatusCode::UNPROCESSABLE_ENTITY, key)
}

pub(super) fn seat(token: &str, name: Option<&str>) -> Result<Seat, Failure> {
    let name = names::checked(name.unwrap_or_default())?;
    Ok(Seat { token_hash: secrets::hash(token), name, has_no_device: false })
}

/// `seen` is the sequence of the snapshot whose terms the guest has agreed to.
pub(super) fn join(play: &Play, seat: Seat, seen: Option<u32>) -> Ruling {
    if play.holder_of(&seat.token_hash).is_some() {
        return Ok(None);
    }
    let color = play.free_seat().ok_or_else(|| conflict("refused-seats-taken"))?;
    require(!play.is_held, "refused-held")?;
    require(seen.is_none_or(|seen| seen >= play.arranged), "refused-terms-changed")?;
    let time = SystemTime::UNIX_EPOCH.elapsed().ok().map(|since| since.as_secs() as i64);
    Ok(Some(Event::Joined { color, seat, time }))
}

pub(super) fn require_open_terms(play: &Play) -> Result<(), Failure> {
    require(play.free_seat().is_some(), "refused-terms-fixed")?;
    require(play.sequence <= MOST_CHANGES, "refused-terms-often")
}

pub(super) fn play_move(play: &Play, by: Color, MoveRequest { ply, text, revision }: &MoveRequest) -> Ruling {
    let (ply, next) = (*ply as usize, play.game.moves().len() + 1);
    let is_own = ply > 0 && play.mover_of(ply) == by;
    let is_repeated = || {
        let mut before = play.game.clone();
        let played = (ply..next).fold(None, |_, _| before.undo());
        before.parse_move(text).ok() == played
    };
    if is_own && ply < next && is_repeated() {
        return Ok(None);
    }
    require_under_way(play)?;
    require(play.paused.is_none(), "refused-paused")?;
    if revision.is_some_and(|revision| revision != play.revision) {
        return Err(conflict("refused-taken-back"));
    }
    match (ply == next, is_own) {
        (true, true) => match play.game.parse_move(text) {
            Ok(mv) => Ok(Some(Event::Moved { usi: mv.to_string() })),
            Err(cause) => Err(invalid(format!("illegal move: {cause}"))),
        },
        (true, false) => Err(conflict("refused-other-side")),
        (false, _) => {
            Err(Failure::worded(StatusCode::CONFLICT, |language| say!(language, "refused-ply", next = next)))
        }
    }
}

pub(super) fn act(play: &Play, by: Color, action: Action, absence: Absence) -> Ruling {
    let ended = |ending| require_under_way(play).map(|()| Some(Event::Ended { ending }));
    let is_offered = |by, kind| play.offer == Some(Offer { by, kind });
    match action {
        Action::Resign if play.ending == Some(Ending::Resignation { loser: by }) => Ok(None),
        Action::Resign => ended(Ending::Resignation { loser: by }),
        Action::Claim => {
            let claim = absence.claim(play, by).ok_or_else(|| conflict("refused-claim"))?;
            ended(Ending::Abandonment { winner: (claim == Claim::Win).then_some(by) })
        }
        Action::Free if play.free_seat().is_some() => Ok(None),
        Action::Free => {
            let host = play.host.filter(|_| play.game.moves().len() == 0 && play.outcome().is_none());
            require(play.sequence <= MOST_CHANGES, "refused-terms-often")?;
            host.map(|host| Some(Event::Left { color: !host })).ok_or_else(|| conflict("refused-begun"))
        }
        Action::Hold => require_open_terms(play).map(|()| (!play.is_held).then_some(Event::Held)),
        Action::Greet { phrase } => greet(play, Greeting { by, phrase }),
        Action::Declare => {
            require(play.paused.is_none(), "refused-paused")?;
            require(play.turn() == by && may_declare(play), "refused-declaration")?;
            ended(Ending::Declaration)
        }
        Action::Decline => Ok(play.offer.map(|_| Event::Declined)),
        Action::Offer { kind } | Action::Accept { kind } if is_offered(!by, kind) => {
            granted(play, Offer { by: !by, kind }).map(Some)
        }
        Action::Accept { .. } => Err(conflict("refused-no-offer")),
        Action::Offer { kind } if is_offered(by, kind) => Ok(None),
        Action::Offer { kind } => {
            granted(play, Offer { by, kind })?;
            require(play.offer.is_none_or(|offer| offer.by == by), "refused-answer-first")?;
            require(
                play.offers_made[by.index()] < MOST_OFFERS && play.sequence < MOST_EVENTS,
                "refused-asked-enough",
            )?;
            Ok(Some(Event::Offered(Offer { by, kind })))
        }
    }
}

/// Each is said once and at its own time, so none can be used to pester or to mock.
fn greet(play: &Play, greeting: Greeting) -> Ruling {
    let is_timely = match (greeting.phrase, play.outcome()) {
        (Phrase::Onegaishimasu, None) => play.free_seat().is_none(),
        (Phrase::Makemashita, Some(outcome)) => outcome.winner == Some(!greeting.by),
        (Phrase::Arigato, Some(_)) => true,
        _ => false,
    };
    if play.greetings.contains(&greeting) {
        return Ok(None);
    }
    require(is_timely, "refused-greeting").map(|()| Some(Event::Greeted(greeting)))
}

/// What accepting `offer` would bring, if it can be made at all.
fn granted(play: &Play, Offer { by, kind }: Offer) -> Result<Event, Failure> {
    if kind != OfferKind::Rematch {
        require_under_way(play)?;
    }
    if matches!(kind, OfferKind::Takeback | OfferKind::Pause) {
        require(play.paused.is_none(), "refused-paused")?;
    }
    match kind {
        OfferKind::Pause => require(play.deadline().is_some(), "refused-no-clock").map(|()| Event::Paused),
        OfferKind::Resume => require(play.paused.is_some(), "refused-not-paused").map(|()| Event::Resumed),
        OfferKind::Draw => require(play.game.rules().has_draws(), "refused-no-draws")
            .map(|()| Event::Ended { ending: Ending::Agreement }),
        OfferKind::Impasse => {
            let event = Event::Ended { ending: Ending::Impasse };
            play.after(0, event.clone()).map(|_| event).map_err(|error| {
                Failure::worded(StatusCode::CONFLICT, |language| error.in_language(language))
            })
        }
        OfferKind::Takeback => {
            let plies = play.game.moves().len().checked_sub(if play.turn() == by { 2 } else { 1 });
            plies.map(|plies| Event::TakenBack { plies }).ok_or_else(|| conflict("refused-no-move"))
        }
        OfferKind::Rematch => {
            require(play.outcome().is_some(), "refused-not-over")?;
            require(play.room.is_none(), "refused-room-rematch")?;
            require(play.rematch.is_none(), "refused-rematch")
                .map(|()| Event::Rematched { id: secrets::new_id() })
        }
    }
}

fn may_declare(play: &Play) -> bool {
    let declaration = play.game.position().declaration(play.turn());
    declaration.is_some_and(|declaration| declaration.verdict(play.declaration_rule) != Verdict::Fail)
}

fn require_under_way(play: &Play) -> Result<(), Failure> {
    require(play.free_seat().is_none(), "refused-seat-free")?;
    require(play.outcome().is_none(), "refused-over")
}

pub(super) fn require(condition: bool, otherwise: &str) -> Result<(), Failure> {
    if condition { Ok(()) } else { Err(conflict(otherwise)) }
}
