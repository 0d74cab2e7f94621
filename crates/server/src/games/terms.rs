//! From what a host chooses to the first event of a game.

use komadai_api::TimeControl;
use komadai_coach::GameRecord;
use komadai_family::{DeclarationRule, Rules};
use serde::Deserialize;

use super::clock;
use super::event::{Arrangement, Event};
use super::play::Play;
use super::referee::{invalid, seat, unfit};
use crate::failure::Failure;

/// What the host chooses.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub(super) struct Terms {
    pub(super) variant: Option<Rules>,
    /// The host's side.
    side: Option<Side>,
    /// Its name, in English or Japanese.
    handicap: Option<String>,
    /// A position in SFEN, in place of a handicap.
    start: Option<String>,
    declaration_rule: Option<DeclarationRule>,
    #[cfg_attr(test, ts(type = "TimeControl | null", optional))]
    clock: Option<TimeControl>,
    /// If it is not the same as the host's.
    #[cfg_attr(test, ts(type = "TimeControl | null", optional))]
    guest_clock: Option<TimeControl>,
    /// The host's name.
    name: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum Side {
    Black,
    White,
    Random,
}

impl Terms {
    /// A game on these terms, with the holder of `token` as its host.
    pub(super) fn arrange(&self, variant: Rules, token: &str) -> Result<Event, Failure> {
        let mut game = GameRecord::new(variant);
        (game.start, game.declaration_rule) =
            (self.start(variant)?, self.declaration_rule.unwrap_or_default());
        let mut clocks = match (self.clock, self.guest_clock) {
            (None, Some(_)) => return Err(invalid("a guest_clock needs a clock")),
            (host, guest) => [host, guest.or(host)],
        };
        clocks.into_iter().flatten().try_for_each(clock::check)?;
        let mut seats = [Some(seat(token, self.name.as_deref())?), None];
        if matches!(self.side, Some(Side::White)) || matches!(self.side, Some(Side::Random)) && rand::random()
        {
            seats.reverse();
            clocks.reverse();
        }
        let [clock, white_clock] = clocks;
        Ok(Event::Arranged(Arrangement { game, clock, white_clock, seats, room: None }))
    }

    /// In SFEN, if it is not the usual one.
    fn start(&self, variant: Rules) -> Result<Option<String>, Failure> {
        match (&self.handicap, &self.start) {
            (None, None) => Ok(None),
            (Some(_), Some(_)) => Err(invalid("give a handicap or a start, and not both")),
            (Some(name), None) => match variant.handicap(name) {
                Some(handicap) => Ok(Some(handicap.sfen.into())),
                None => Err(invalid(format!("{variant} has no such handicap"))),
            },
            (None, Some(sfen)) => {
                let mut record = GameRecord::new(variant);
                record.start = Some(sfen.clone());
                let game = record.replay()?;
                if game.outcome().is_some() {
                    return Err(unfit("refused-over"));
                }
                Ok(Some(game.position().to_string()).filter(|sfen| sfen != variant.start()))
            }
        }
    }
}

/// The same game again. The sides swap only at the usual start, as any other may be a handicap that one player gives.
pub(super) fn rematch(play: &Play) -> Event {
    let mut game = GameRecord::new(play.game.rules());
    (game.start, game.declaration_rule) = (play.start.clone(), play.declaration_rule);
    let mut clocks = play.clock.as_ref().map_or([None; 2], |clock| clock.controls.map(Some));
    let mut seats = play.seats.clone();
    if play.start.is_none() {
        seats.reverse();
        clocks.reverse();
    }
    let [clock, white_clock] = clocks;
    Event::Arranged(Arrangement { game, clock, white_clock, seats, room: None })
}
