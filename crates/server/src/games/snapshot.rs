//! A game as anyone may see it. No token is in it.

use std::sync::Arc;

use komadai_api::TimeControl;
use komadai_coach::{Ending, Language, Scene};
use komadai_family::{Color, DeclarationRule, Outcome, Rules};
use serde::Serialize;
use tokio::sync::watch;

use super::absence::Claim;
use super::event::{Greeting, Offer, Verdict};
use super::live::Feed;
use super::play::Play;
use super::table::{Presence, SharedBoard, State, Table};
use super::uptime::Uptime;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Snapshot {
    id: String,
    /// It grows with everything that is stored, and so says which of two snapshots is the later.
    sequence: u32,
    variant: Rules,
    /// In SFEN, if it is not the usual one.
    start: Option<String>,
    declaration_rule: DeclarationRule,
    /// In USI.
    moves: Vec<String>,
    turn: Color,
    /// How many takebacks there have been.
    revision: u32,
    outcome: Option<Outcome>,
    /// How the players or the clock ended it, if they did.
    #[cfg_attr(test, ts(type = "Ending | null"))]
    ending: Option<Ending>,
    /// The result that counts in its room, if the host has given one.
    ruling: Option<Verdict>,
    black: Option<Player>,
    white: Option<Player>,
    /// The seat of whoever asked.
    you: Option<Color>,
    /// The side of whoever invited the other.
    host: Option<Color>,
    /// The id of its room. Only the players are told, as that lets anyone in.
    room: Option<String>,
    /// Whether the host is changing the terms, so that nobody can join just now.
    is_held: bool,
    is_paused: bool,
    /// What whoever asked may end the game with, as the other has left.
    claim: Option<Claim>,
    greetings: Vec<Greeting>,
    shared: Option<SharedBoard>,
    clock: Option<ClockReading>,
    offer: Option<Offer>,
    has_draws: bool,
    /// Whether the server cannot write just now, and so takes no move.
    is_halted: bool,
    /// The id of the game that followed.
    rematch: Option<String>,
    /// Only if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "Scene", optional))]
    scene: Option<Scene>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Player {
    name: Option<String>,
    /// Whether a page of theirs is connected.
    present: bool,
    /// Whether one of those follows the shared board.
    is_sharing: bool,
    /// If so, the game is played on a wooden board, and its room's host gives the result.
    has_no_device: bool,
}

/// Times are in milliseconds, and include any byoyomi.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ClockReading {
    /// Black's.
    #[cfg_attr(test, ts(type = "TimeControl"))]
    control: TimeControl,
    #[cfg_attr(test, ts(type = "TimeControl"))]
    white_control: TimeControl,
    black: u32,
    white: u32,
    running: Option<Color>,
    /// How long it will be before the running side's time counts down, as after a restart.
    delay: u32,
}

impl Snapshot {
    /// As the holder of the token with this hash sees it, and with its scene if that has a language.
    pub(super) fn of(
        table: &Table,
        token_hash: Option<&str>,
        scene: Option<Language>,
        uptime: &Uptime,
    ) -> Snapshot {
        let state = table.state.borrow().clone();
        let play = &*state.play;
        let [black, white] = Color::ALL.map(|color| {
            let seat = play.seats[color.index()].as_ref()?;
            let (present, is_sharing) = (state.present[color.index()] > 0, state.sharing[color.index()] > 0);
            Some(Player { name: seat.name.clone(), present, is_sharing, has_no_device: seat.has_no_device })
        });
        let rule = play.declaration_rule;
        let scene = scene.map(|language| Scene::of(&play.game, rule, language));
        let you = token_hash.and_then(|hash| play.holder_of(hash));
        Snapshot {
            scene,
            id: table.id.clone(),
            sequence: play.sequence,
            variant: play.game.rules(),
            start: play.start.clone(),
            declaration_rule: rule,
            moves: play.game.moves().map(|mv| mv.to_string()).collect(),
            turn: play.turn(),
            revision: play.revision,
            outcome: play.outcome(),
            ending: play.ending,
            ruling: play.ruling,
            black,
            white,
            you,
            host: play.host,
            room: you.and(play.room.clone()),
            is_held: play.is_held,
            is_paused: play.paused.is_some(),
            claim: you.and_then(|you| state.absence(uptime.now()).claim(play, you)),
            greetings: play.greetings.clone(),
            shared: state.shared.as_deref().cloned(),
            clock: read_clock(play, uptime),
            offer: play.offer,
            has_draws: play.game.rules().has_draws(),
            is_halted: uptime.is_halted(),
            rematch: play.rematch.clone(),
        }
    }
}

fn read_clock(play: &Play, uptime: &Uptime) -> Option<ClockReading> {
    let (clock, delay) = (play.clock.as_ref()?, uptime.delay());
    let now = if play.outcome().is_some() { play.changed_at } else { play.paused.unwrap_or(uptime.now()) };
    let [black, white] = Color::ALL.map(|color| {
        let counted_down = clock
            .deadline(color)
            .filter(|_| color == play.turn())
            .map(|deadline| deadline.saturating_sub(now));
        u32::try_from(counted_down.unwrap_or(clock.at_hand(color))).unwrap_or(u32::MAX)
    });
    let running = play.deadline().and(delay).map(|_| play.turn());
    Some(ClockReading {
        control: clock.controls[0],
        white_control: clock.controls[1],
        black,
        white,
        running,
        delay: delay.unwrap_or_default().as_millis() as u32,
    })
}

/// The snapshots of one game, for one WebSocket.
pub(super) struct Snapshots {
    table: Arc<Table>,
    states: watch::Receiver<State>,
    token_hash: String,
    scene: Option<Language>,
    is_sharing: bool,
    uptime: Arc<Uptime>,
    presence: Option<Presence>,
}

impl Snapshots {
    pub(super) fn new(
        table: Arc<Table>,
        token_hash: String,
        scene: Option<Language>,
        is_sharing: bool,
        uptime: Arc<Uptime>,
    ) -> Snapshots {
        Snapshots {
            states: table.state.subscribe(),
            table,
            token_hash,
            scene,
            is_sharing,
            uptime,
            presence: None,
        }
    }
}

impl Feed for Snapshots {
    fn read(&mut self) -> Option<String> {
        // The host may yet change sides, and a token may yet join or leave.
        let seat = self.table.play().holder_of(&self.token_hash);
        if seat != self.presence.as_ref().map(|presence| presence.color) {
            self.presence = seat
                .map(|color| Presence::new(self.table.clone(), color, self.is_sharing, self.uptime.clone()));
        }
        if self.states.borrow_and_update().is_gone {
            return None;
        }
        let snapshot = Snapshot::of(&self.table, Some(&self.token_hash), self.scene, &self.uptime);
        Some(serde_json::to_string(&snapshot).expect("every key is a string"))
    }

    async fn changed(&mut self) {
        _ = self.states.changed().await;
    }
}
