//! A room as its visitors see it. No token is in it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use komadai_family::Color;
use komadai_words::Language;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use super::club::{Club, Task};
use super::event::{Pairing, PlayerId, RoomTerms, Round};
use super::meeting::Meeting;
use super::problem::{Mark, Posed};
use super::room::{Presence, Room, Show, State};
use super::shape::Shape;
use super::standings::{Standing, standings};
use crate::games::event::Verdict;
use crate::games::line::Line;
use crate::games::live::Feed;

/// A busy room changes faster than anyone can read, so a watcher is told at most this often.
const PACE: Duration = Duration::from_millis(200);

/// How much of a room is wanted.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Part {
    /// Only the [`Call`], for a player who is on another page.
    Call,
    #[default]
    Room,
    /// With every board.
    Boards,
}

/// Where a player is wanted.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Call {
    /// The game that they are to play.
    game: Option<String>,
    /// It names the board that the host is showing or the task that is open, and is new with each.
    lesson: Option<String>,
    /// The name of someone who has challenged them.
    challenger: Option<String>,
}

impl Call {
    fn of(State { meeting, show, .. }: &State, you: Option<PlayerId>) -> Call {
        let task = meeting
            .club
            .task
            .as_ref()
            .filter(|task| task.is_open)
            .map(|task| format!("task {} {}", task.id, task.problems.len()));
        let challenger = meeting.club.players().find(|(_, member)| you.is_some() && member.challenge == you);
        Call {
            game: you.and_then(|you| meeting.game_of(you)).map(|pairing| pairing.game.clone()),
            lesson: show.as_ref().map(|(since, _)| format!("show {since}")).or(task),
            challenger: challenger.map(|(_, member)| member.name().into()),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RoomView {
    id: String,
    /// It grows with everything that is stored in the room's own log.
    sequence: u32,
    #[serde(flatten)]
    terms: RoomTerms,
    is_host: bool,
    /// The player who asked.
    you: Option<PlayerId>,
    call: Call,
    /// The leader first.
    players: Vec<Standing>,
    /// Those who have a page connected.
    present: Vec<PlayerId>,
    /// Those who are in a game.
    playing: Vec<PlayerId>,
    rounds: Vec<RoundView>,
    /// The games that came of challenges.
    friendlies: Vec<PairingView>,
    /// The board that the host is showing.
    show: Option<Line>,
    /// Its game, if it follows one.
    shown_game: Option<String>,
    /// Whether it has White at the bottom.
    is_flipped: bool,
    /// What the host has drawn on its position.
    shapes: Vec<Shape>,
    task: Option<TaskView>,
    /// The latest round's, and any friendly that is on. Only if they were asked for.
    boards: Vec<LiveBoard>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RoundView {
    pairings: Vec<PairingView>,
    bye: Option<String>,
    /// Those for whom a round robin had no opponent, which scores nothing. If there is just one, `bye` names them too.
    waiting: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PairingView {
    black: String,
    white: String,
    game: String,
    /// Its English name.
    handicap: Option<String>,
    result: Option<Verdict>,
    /// The side of whoever asked.
    you: Option<Color>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct LiveBoard {
    #[serde(flatten)]
    pairing: PairingView,
    sfen: String,
    /// In USI.
    last: Option<String>,
    plies: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TaskView {
    id: u32,
    is_open: bool,
    problems: Vec<Option<Posed>>,
    /// For the host, the marks of everyone with a device; and a player's own for that player.
    solvers: Vec<Solver>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Solver {
    name: String,
    marks: Vec<Option<Mark>>,
}

/// Whoever is looking.
pub(super) struct Viewer<'a> {
    meeting: &'a Meeting,
    you: Option<PlayerId>,
    is_host: bool,
}

impl Viewer<'_> {
    pub(super) fn new<'a>(meeting: &'a Meeting, token_hash: &str) -> Viewer<'a> {
        Viewer {
            meeting,
            you: meeting.club.holder_of(token_hash),
            is_host: meeting.club.host_hash == token_hash,
        }
    }

    pub(super) fn round(&self, round: &Round) -> RoundView {
        let name = |&player: &PlayerId| self.meeting.club.members[player].name().to_owned();
        let alone = round.waiting.first().filter(|_| round.waiting.len() == 1);
        RoundView {
            pairings: round.pairings.iter().map(|pairing| self.pairing(pairing)).collect(),
            bye: round.bye.as_ref().or(alone).map(name),
            waiting: round.waiting.iter().map(name).collect(),
        }
    }

    fn pairing(&self, pairing: &Pairing) -> PairingView {
        let [black, white] = pairing.players.map(|player| self.meeting.club.members[player].name().into());
        PairingView {
            black,
            white,
            game: pairing.game.clone(),
            handicap: pairing.handicap.clone(),
            result: self.meeting.result(pairing),
            you: self.you.and_then(|you| pairing.side_of(you)),
        }
    }

    fn boards(&self) -> Vec<LiveBoard> {
        let club = &self.meeting.club;
        let friendlies = self.meeting.friendlies_under_way();
        let boards = club.latest_pairings().iter().chain(friendlies).map(|pairing| {
            let game = &self.meeting.table(pairing).play().game;
            LiveBoard {
                pairing: self.pairing(pairing),
                sfen: game.position().to_string(),
                last: game.moves().next_back().map(|mv| mv.to_string()),
                plies: game.moves().len(),
            }
        });
        boards.collect()
    }

    fn task(&self, task: &Task, language: Language) -> TaskView {
        let club = &self.meeting.club;
        let seen = club.players().filter(|&(player, member)| {
            self.you == Some(player) || (self.is_host && !member.seat.has_no_device)
        });
        let solvers = seen.map(|(player, member)| Solver {
            name: member.name().into(),
            marks: (0..task.problems.len())
                .map(|problem| task.marks.get(&(player, problem)).copied())
                .collect(),
        });
        TaskView {
            id: task.id,
            is_open: task.is_open,
            problems: task
                .problems
                .iter()
                .map(|problem| problem.posed(club.terms.variant, language))
                .collect(),
            solvers: solvers.collect(),
        }
    }
}

impl RoomView {
    pub(super) fn of(room: &Room, token_hash: &str, part: Part, language: Language) -> RoomView {
        let state = room.state.borrow().clone();
        let (meeting, viewer) = (&*state.meeting, Viewer::new(&state.meeting, token_hash));
        let Club { terms, rounds, friendlies, task, sequence, .. } = &meeting.club;
        let mut present = Vec::from_iter(room.bustle.borrow().iter().filter(|it| *it.1 > 0).map(|it| *it.0));
        present.sort_unstable();
        let (show, shown_game, is_as_drawn_on) = match state.show.as_ref().map(|(_, show)| show) {
            None => (None, None, false),
            Some(Show::Line(line)) => (Some(Line::clone(line)), None, true),
            Some(Show::Game(table, plies)) => {
                let play = table.play();
                let moves = Vec::from_iter(play.game.moves().map(|mv| mv.to_string()));
                let is_as_drawn_on = moves.len() == *plies;
                (Some(Line { start: play.start.clone(), moves }), Some(table.id.clone()), is_as_drawn_on)
            }
        };
        RoomView {
            id: room.id.clone(),
            sequence: *sequence,
            terms: terms.clone(),
            is_host: viewer.is_host,
            you: viewer.you,
            call: Call::of(&state, viewer.you),
            players: standings(meeting),
            present,
            playing: meeting.under_way().flat_map(|pairing| pairing.players).collect(),
            rounds: rounds.iter().map(|round| viewer.round(round)).collect(),
            friendlies: friendlies.iter().map(|pairing| viewer.pairing(pairing)).collect(),
            show,
            shown_game,
            is_flipped: state.is_flipped,
            shapes: if is_as_drawn_on { state.shapes.to_vec() } else { Vec::new() },
            task: task.as_ref().map(|task| viewer.task(task, language)),
            boards: if part == Part::Boards { viewer.boards() } else { Vec::new() },
        }
    }
}

/// The views of one room, for one WebSocket.
pub(super) struct Views {
    room: Arc<Room>,
    states: watch::Receiver<State>,
    bustle: watch::Receiver<HashMap<PlayerId, u32>>,
    token_hash: String,
    part: Part,
    language: Language,
    presence: Option<Presence>,
    read_at: Instant,
}

impl Views {
    pub(super) fn new(room: Arc<Room>, token_hash: String, part: Part, language: Language) -> Views {
        let (states, bustle) = (room.state.subscribe(), room.bustle.subscribe());
        Views { room, states, bustle, token_hash, part, language, presence: None, read_at: Instant::now() }
    }
}

impl Feed for Views {
    fn read(&mut self) -> Option<String> {
        let state = Some(self.states.borrow_and_update().clone()).filter(|state| !state.is_gone)?;
        let you = state.meeting.club.holder_of(&self.token_hash);
        if you != self.presence.as_ref().map(|presence| presence.1) {
            self.presence = you.map(|player| Presence::new(self.room.clone(), player));
        }
        self.bustle.mark_unchanged();
        self.read_at = Instant::now();
        let json = match self.part {
            Part::Call => serde_json::to_string(&Call::of(&state, you)),
            part => serde_json::to_string(&RoomView::of(&self.room, &self.token_hash, part, self.language)),
        };
        Some(json.expect("every key is a string"))
    }

    async fn changed(&mut self) {
        sleep_until(self.read_at + PACE).await;
        tokio::select! {
            _ = self.states.changed() => {}
            _ = self.bustle.changed(), if self.part == Part::Boards => {}
        }
    }
}
