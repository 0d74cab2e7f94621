//! A game as its events leave it.

use komadai_coach::{Error, GameRecord, TimeControl};
use komadai_rules::{Color, Outcome, with_variant};

use super::clock::Clock;
use super::event::{Event, Offer, OfferKind, Seat};

/// What the database needs to know of a game without reading it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Unjoined,
    /// No clock runs.
    Playing,
    Timed,
    Over,
}

#[derive(Clone, Debug)]
pub(super) struct Play {
    pub(super) record: GameRecord,
    pub(super) control: Option<TimeControl>,
    pub(super) clock: Option<Clock>,
    pub(super) seats: [Option<Seat>; 2],
    pub(super) turn: Color,
    pub(super) outcome: Option<Outcome>,
    pub(super) offer: Option<Offer>,
    /// How many offers each side has made since the last move or the end.
    pub(super) offers_made: [u8; 2],
    pub(super) rematch: Option<String>,
    /// How many takebacks there have been.
    pub(super) revision: u32,
    /// How many events there have been.
    pub(super) sequence: u32,
    /// The uptime of the last move, takeback or ending, or before those of the last seat taken.
    pub(super) changed_at: u64,
    /// When the guest joined, in seconds since 1970.
    pub(super) joined: Option<i64>,
    /// How many milliseconds each move took, and then the ending if there is one.
    pub(super) times: Vec<u32>,
}

impl Play {
    /// The game that a log of events and their uptimes makes, unless it is empty.
    pub(super) fn of(events: Vec<(u64, Event)>) -> Result<Option<Play>, Error> {
        let Some((_, Event::Arranged { game, .. })) = events.first() else { return Ok(None) };
        let mut play = Play {
            record: game.clone(),
            control: None,
            clock: None,
            seats: [None, None],
            turn: Color::Black,
            outcome: None,
            offer: None,
            offers_made: [0; 2],
            rematch: None,
            revision: 0,
            sequence: 0,
            changed_at: 0,
            joined: None,
            times: Vec::new(),
        };
        for (at, event) in events {
            play.note(at, event)?;
        }
        play.judge().map(|()| Some(play))
    }

    /// The game after one more event, if the rules allow that.
    pub(super) fn after(&self, at: u64, event: Event) -> Result<Play, Error> {
        let mut next = self.clone();
        next.note(at, event).and_then(|()| next.judge()).map(|()| next)
    }

    fn note(&mut self, at: u64, event: Event) -> Result<(), Error> {
        self.sequence += 1;
        if matches!(event, Event::Moved { .. } | Event::Ended { .. }) {
            self.times.push(at.saturating_sub(self.changed_at).try_into().unwrap_or(u32::MAX));
        }
        if matches!(event, Event::Moved { .. } | Event::TakenBack { .. } | Event::Ended { .. }) {
            // A draw may be offered along with a move. Every other offer was about the position before.
            let stands = |offer: &Offer| {
                matches!(event, Event::Moved { .. })
                    && *offer == Offer { by: self.turn, kind: OfferKind::Draw }
            };
            (self.offer, self.offers_made, self.changed_at) = (self.offer.filter(stands), [0; 2], at);
        }
        match event {
            Event::Arranged { game, clock, seats } => {
                self.changed_at = at;
                (self.record, self.control, self.clock, self.seats) =
                    (game, clock, clock.map(Clock::new), seats);
                return self.judge();
            }
            Event::Joined { color, seat, time } => {
                (self.seats[color.index()], self.changed_at, self.joined) = (Some(seat), at, time);
            }
            Event::Moved { usi } => {
                self.record.moves.push(usi);
                self.clock.iter_mut().for_each(|clock| clock.press(self.turn, at));
                self.turn = !self.turn;
            }
            Event::Offered(offer) => {
                self.offer = Some(offer);
                // No move comes after the end to let a rematch be asked for again.
                self.offers_made[offer.by.index()] += u8::from(offer.kind != OfferKind::Rematch);
            }
            Event::Declined => self.offer = None,
            Event::TakenBack { plies } => {
                self.turn = self.mover_of(plies + 1);
                self.record.moves.truncate(plies);
                self.times.truncate(plies);
                self.clock.iter_mut().for_each(|clock| clock.take_back_to(plies, at));
                self.revision += 1;
            }
            Event::Ended { ending } => self.record.ending = Some(ending),
            Event::Rematched { id } => (self.rematch, self.offer) = (Some(id), None),
        }
        Ok(())
    }

    fn judge(&mut self) -> Result<(), Error> {
        (self.turn, self.outcome) = with_variant!(self.record.variant, V => {
            self.record.replay::<V>().map(|game| (game.position().turn(), game.outcome()))?
        });
        self.offer = self.offer.filter(|offer| self.outcome.is_none() || offer.kind == OfferKind::Rematch);
        Ok(())
    }

    /// Whose move number `ply` is, from 1.
    pub(super) fn mover_of(&self, ply: usize) -> Color {
        if ply % 2 == self.record.moves.len() % 2 { !self.turn } else { self.turn }
    }

    pub(super) fn free_seat(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|color| self.seats[color.index()].is_none())
    }

    pub(super) fn holder_of(&self, token_hash: &str) -> Option<Color> {
        Color::ALL.into_iter().find(|color| {
            self.seats[color.index()].as_ref().is_some_and(|seat| seat.token_hash == token_hash)
        })
    }

    /// The uptime at which the side to move loses, if a clock runs.
    pub(super) fn deadline(&self) -> Option<u64> {
        self.clock.as_ref().filter(|_| self.outcome.is_none())?.deadline(self.turn)
    }

    pub(super) fn phase(&self) -> Phase {
        match (self.free_seat(), self.outcome, self.deadline()) {
            (Some(_), ..) => Phase::Unjoined,
            (_, Some(_), _) => Phase::Over,
            (.., Some(_)) => Phase::Timed,
            _ => Phase::Playing,
        }
    }
}
