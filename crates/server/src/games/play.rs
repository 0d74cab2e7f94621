//! A game as its events leave it.

use komadai_coach::{Ending, Error};
use komadai_family::{Color, DeclarationRule, Game, Outcome};
use komadai_players::draw_at_move_limit;

use super::clock::Clock;
use super::event::{Arrangement, Event, Greeting, Offer, OfferKind, Seat, Verdict};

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
    pub(super) game: Game,
    /// In SFEN, if it is not the usual one.
    pub(super) start: Option<String>,
    pub(super) declaration_rule: DeclarationRule,
    /// How the players or the clock ended it, if they did.
    pub(super) ending: Option<Ending>,
    pub(super) ruling: Option<Verdict>,
    pub(super) clock: Option<Clock>,
    pub(super) seats: [Option<Seat>; 2],
    /// The side of whoever invited the other. A rematch and a room's game have none.
    pub(super) host: Option<Color>,
    pub(super) room: Option<String>,
    /// Whether the host is changing the terms.
    pub(super) is_held: bool,
    /// What `sequence` was once the terms were last arranged.
    pub(super) arranged: u32,
    /// The uptime at which a pause began.
    pub(super) paused: Option<u64>,
    pub(super) greetings: Vec<Greeting>,
    pub(super) offer: Option<Offer>,
    /// How many offers each side has made since the last move or the end.
    pub(super) offers_made: [u8; 2],
    pub(super) rematch: Option<String>,
    /// How many takebacks there have been.
    pub(super) revision: u32,
    /// How many events there have been.
    pub(super) sequence: u32,
    /// The uptime of the last move, takeback or ending, or before those of the last seat taken. Pauses are left out.
    pub(super) changed_at: u64,
    /// When the guest joined, in seconds since 1970.
    pub(super) joined: Option<i64>,
    /// How many milliseconds each move took, and then the ending if there is one.
    pub(super) times: Vec<u32>,
}

impl Play {
    /// The game that a log of events and their uptimes makes, unless it is empty.
    pub(super) fn of(events: Vec<(u64, Event)>) -> Result<Option<Play>, Error> {
        let Some((_, Event::Arranged(Arrangement { game, .. }))) = events.first() else { return Ok(None) };
        let mut play = Play {
            game: game.replay()?,
            start: None,
            declaration_rule: Default::default(),
            ending: None,
            ruling: None,
            clock: None,
            seats: [None, None],
            host: None,
            room: None,
            is_held: false,
            arranged: 0,
            paused: None,
            greetings: Vec::new(),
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
        Ok(Some(play))
    }

    /// The game after one more event, if the rules allow that.
    pub(super) fn after(&self, at: u64, event: Event) -> Result<Play, Error> {
        let mut next = self.clone();
        next.note(at, event).map(|()| next)
    }

    fn note(&mut self, at: u64, event: Event) -> Result<(), Error> {
        if let Event::Ruled { result } = event
            && self.outcome().is_none()
        {
            self.ruling = Some(result);
            return self.note(at, Event::Ended { ending: Ending::Adjudication { winner: result.winner() } });
        }
        self.sequence += 1;
        if let Some(paused) = self.paused.take_if(|_| matches!(event, Event::Resumed | Event::Ended { .. })) {
            let span = at.saturating_sub(paused);
            self.clock.iter_mut().for_each(|clock| clock.postpone(span));
            self.changed_at += span;
        }
        if matches!(event, Event::Moved { .. } | Event::Ended { .. }) {
            self.times.push(at.saturating_sub(self.changed_at).try_into().unwrap_or(u32::MAX));
        }
        if matches!(event, Event::Moved { .. } | Event::TakenBack { .. } | Event::Ended { .. }) {
            // A draw may be offered along with a move. Every other offer was about the position before.
            let stands = |offer: &Offer| {
                matches!(event, Event::Moved { .. })
                    && *offer == Offer { by: self.turn(), kind: OfferKind::Draw }
            };
            (self.offer, self.offers_made, self.changed_at) = (self.offer.filter(stands), [0; 2], at);
        }
        match event {
            Event::Arranged(Arrangement { game, clock, white_clock, seats, room }) => {
                self.changed_at = at;
                self.game = game.replay()?;
                (self.start, self.declaration_rule, self.ending) =
                    (game.start, game.declaration_rule, game.ending);
                self.clock = clock.map(|black| Clock::new([black, white_clock.unwrap_or(black)]));
                (self.seats, self.room, self.is_held, self.arranged) = (seats, room, false, self.sequence);
                self.host = self.free_seat().map(|guest| !guest);
            }
            Event::Held => self.is_held = true,
            Event::Left { color } => {
                (self.seats[color.index()], self.joined, self.offer, self.paused) = (None, None, None, None);
                self.offers_made = [0; 2];
                self.greetings.clear();
            }
            Event::Reseated { color, seat } => self.seats[color.index()] = Some(seat),
            Event::Paused => (self.paused, self.offer, self.offers_made) = (Some(at), None, [0; 2]),
            Event::Resumed => self.offer = None,
            Event::Greeted(greeting) => self.greetings.push(greeting),
            Event::Joined { color, seat, time } => {
                (self.seats[color.index()], self.changed_at, self.joined) = (Some(seat), at, time);
            }
            Event::Moved { usi } => {
                let (mover, ply) = (self.turn(), self.game.moves().len() + 1);
                let played = self.game.parse_move(&usi).and_then(|mv| Ok(self.game.play(mv)?));
                played.map_err(|cause| Error::Move { ply, cause })?;
                draw_at_move_limit(&mut self.game, ply);
                self.clock.iter_mut().for_each(|clock| clock.press(mover, at));
            }
            Event::Offered(offer) => {
                self.offer = Some(offer);
                // No move can come that would let these be asked for again.
                let is_counted = !matches!(offer.kind, OfferKind::Rematch | OfferKind::Resume);
                self.offers_made[offer.by.index()] += u8::from(is_counted);
            }
            Event::Declined => self.offer = None,
            Event::TakenBack { plies } => {
                while self.game.moves().len() > plies {
                    self.game.undo();
                }
                self.times.truncate(plies);
                self.clock.iter_mut().for_each(|clock| clock.take_back_to(plies, at));
                self.revision += 1;
            }
            Event::Ended { ending } => {
                ending.apply(&mut self.game, self.declaration_rule)?;
                self.ending = Some(ending);
            }
            Event::Ruled { result } => {
                self.ruling = Some(result);
                if let Some(ending @ Ending::Adjudication { .. }) = &mut self.ending {
                    *ending = Ending::Adjudication { winner: result.winner() };
                    let mut again = Game::from(self.game.start().clone());
                    self.game.moves().for_each(|mv| again.play(mv).expect("it has been played before"));
                    ending.apply(&mut again, self.declaration_rule)?;
                    self.game = again;
                }
            }
            Event::Rematched { id } => (self.rematch, self.offer) = (Some(id), None),
        }
        self.offer = self.offer.filter(|offer| self.outcome().is_none() || offer.kind == OfferKind::Rematch);
        Ok(())
    }

    pub(super) fn turn(&self) -> Color {
        self.game.position().turn()
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    /// Whose move number `ply` is, from 1.
    pub(super) fn mover_of(&self, ply: usize) -> Color {
        if ply % 2 == self.game.moves().len() % 2 { !self.turn() } else { self.turn() }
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
        self.clock
            .as_ref()
            .filter(|_| self.outcome().is_none() && self.paused.is_none())?
            .deadline(self.turn())
    }

    /// Whether the side to move has days for it.
    pub(super) fn is_in_days(&self) -> bool {
        self.clock.as_ref().is_some_and(|clock| clock.is_in_days(self.turn()))
    }

    pub(super) fn phase(&self) -> Phase {
        match (self.free_seat(), self.outcome(), self.deadline()) {
            (Some(_), ..) => Phase::Unjoined,
            (_, Some(_), _) => Phase::Over,
            (.., Some(_)) => Phase::Timed,
            _ => Phase::Playing,
        }
    }
}
