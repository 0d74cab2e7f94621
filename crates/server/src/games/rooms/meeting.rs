//! A room together with its games, which hold its results.

use std::collections::HashMap;
use std::sync::Arc;

use axum::http::StatusCode;
use komadai_coach::GameRecord;
use komadai_family::Color;

use super::club::Club;
use super::event::{Pairing, PlayerId};
use crate::failure::Failure;
use crate::games::event::{Arrangement, Event, Verdict};
use crate::games::play::Play;
use crate::games::table::Table;
use crate::games::{Games, failed};

#[derive(Clone)]
pub(super) struct Meeting {
    pub(super) club: Club,
    pub(super) tables: HashMap<String, Arc<Table>>,
}

impl Meeting {
    pub(super) async fn load(games: &Arc<Games>, id: &str) -> Result<Meeting, Failure> {
        let (source, id) = (games.clone(), id.to_owned());
        let events = tokio::task::spawn_blocking(move || source.database.room_events(&id))
            .await
            .map_err(|_| failed())??;
        if events.is_empty() {
            return Err(Failure::say(StatusCode::NOT_FOUND, "refused-no-room"));
        }
        let mut meeting = Meeting { club: Club::default(), tables: HashMap::new() };
        events.into_iter().for_each(|(_, event)| meeting.club.note(event));
        meeting.lay_tables(games).await.map(|()| meeting)
    }

    pub(super) async fn lay_tables(&mut self, games: &Arc<Games>) -> Result<(), Failure> {
        let missing = self.club.pairings().filter(|pairing| !self.tables.contains_key(&pairing.game));
        for id in Vec::from_iter(missing.map(|pairing| pairing.game.clone())) {
            let table = games.table(&id).await?;
            self.tables.insert(id, table);
        }
        Ok(())
    }

    pub(super) fn table(&self, pairing: &Pairing) -> &Arc<Table> {
        &self.tables[&pairing.game]
    }

    pub(super) fn pairing(&self, game: &str) -> Result<&Pairing, Failure> {
        let found = self.club.pairings().find(|pairing| pairing.game == game);
        found.ok_or_else(|| Failure::new(StatusCode::NOT_FOUND, "this room has no such game"))
    }

    pub(super) fn result(&self, pairing: &Pairing) -> Option<Verdict> {
        let on_the_board =
            || self.table(pairing).play().outcome().map(|outcome| Verdict::for_winner(outcome.winner));
        self.club.rulings.get(&pairing.game).copied().or_else(on_the_board)
    }

    /// Those that are neither over nor paused.
    pub(super) fn friendlies_under_way(&self) -> impl Iterator<Item = &Pairing> {
        self.club
            .friendlies
            .iter()
            .filter(|it| self.result(it).is_none() && self.table(it).play().paused.is_none())
    }

    /// The games that are being played, the round's first.
    pub(super) fn under_way(&self) -> impl Iterator<Item = &Pairing> {
        self.club
            .latest_pairings()
            .iter()
            .filter(|it| self.result(it).is_none())
            .chain(self.friendlies_under_way())
    }

    /// Those of the rounds that count as played.
    pub(super) fn played(&self) -> impl Iterator<Item = &Pairing> {
        self.club.scored_pairings().filter(|it| self.club.rulings.get(&it.game) != Some(&Verdict::Void))
    }

    pub(super) fn game_of(&self, player: PlayerId) -> Option<&Pairing> {
        self.under_way().find(|pairing| pairing.players.contains(&player))
    }

    pub(super) fn first_event(&self, pairing: &Pairing, room: &str) -> Event {
        let Club { terms, members, .. } = &self.club;
        let mut game = GameRecord::new(terms.variant);
        game.start =
            pairing.handicap.as_ref().and_then(|name| terms.variant.handicap(name)).map(|it| it.sfen.into());
        let seats = pairing.players.map(|player| Some(members[player].seat.clone()));
        Event::Arranged(Arrangement {
            game,
            clock: terms.clock,
            white_clock: None,
            seats,
            room: Some(room.into()),
        })
    }

    /// What `play` lacks of the room's names, tokens and rulings.
    fn correction(&self, pairing: &Pairing, play: &Play) -> Option<Event> {
        let reseated = Color::ALL.into_iter().find_map(|color| {
            let seat = &self.club.members[pairing.players[color.index()]].seat;
            (play.seats[color.index()].as_ref() != Some(seat))
                .then(|| Event::Reseated { color, seat: seat.clone() })
        });
        let ruling = self.club.rulings.get(&pairing.game).copied().filter(|&it| play.ruling != Some(it));
        reseated.or(ruling.map(|result| Event::Ruled { result }))
    }

    /// Brings the games into line with the room. What a crash leaves undone is done with the room's next event.
    pub(super) async fn correct_games(self: &Arc<Self>, games: &Arc<Games>) -> Result<(), Failure> {
        for pairing in Vec::from_iter(self.club.pairings()) {
            let table = self.table(pairing);
            while self.correction(pairing, &table.play()).is_some() {
                let (meeting, pairing) = (self.clone(), pairing.clone());
                table.clone().act(games.clone(), move |play| Ok(meeting.correction(&pairing, play))).await?;
            }
        }
        Ok(())
    }

    /// Stops the clocks of the friendlies that a new round takes a player from.
    pub(super) async fn adjourn_friendlies(&self, games: &Arc<Games>) -> Result<(), Failure> {
        let is_called = |player| self.club.latest_pairings().iter().any(|it| it.players.contains(player));
        let interrupted = self.club.friendlies.iter().filter(|it| it.players.iter().any(is_called));
        for pairing in Vec::from_iter(interrupted.filter(|it| self.result(it).is_none())) {
            let pause = |play: &Play| {
                Ok((play.outcome().is_none() && play.paused.is_none()).then_some(Event::Paused))
            };
            self.table(pairing).clone().act(games.clone(), pause).await?;
        }
        Ok(())
    }
}
