//! What a request to a room comes to: events, none if it has been done already, or a refusal.

use axum::http::StatusCode;
use komadai_words::{Language, say};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::club::{Club, Member};
use super::event::{PlayerId, RoomEvent, RoomTerms};
use super::grade::Grade;
use super::meeting::Meeting;
use super::pairing;
use super::problem::{Mark, Problem};
use crate::failure::Failure;
use crate::games::event::{Seat, Verdict};
use crate::games::referee::{conflict, invalid, require, unfit};
use crate::games::{clock, names, secrets};

const MOST_PLAYERS: usize = 100;
/// With those who have been removed.
const MOST_MEMBERS: usize = 500;
const MOST_ROUNDS: usize = 100;
const MOST_GAMES: usize = 2_000;
/// So that challenges cannot use up the games of the rounds.
const MOST_FRIENDLIES: usize = 1_000;
const MOST_PROBLEMS: usize = 20;
/// A player's challenges and rests.
const MOST_REQUESTS: u32 = 500;
const MOST_EVENTS: u32 = 100_000;

pub(super) type Ruling = Result<Vec<RoomEvent>, Failure>;

/// Players are named by their `id`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "action", rename_all = "snake_case")]
pub(super) enum RoomAction {
    /// What is left out stays as it is.
    Arrange {
        #[cfg_attr(test, ts(type = "Partial<RoomTerms>"))]
        terms: Map<String, Value>,
    },
    Rename {
        player: PlayerId,
        name: String,
    },
    Grade {
        player: PlayerId,
        #[cfg_attr(test, ts(type = "string | null"))]
        grade: Option<Grade>,
    },
    /// Gives the player this token in place of one that is lost, or for their first device.
    Relink {
        player: PlayerId,
        token: String,
    },
    Remove {
        player: PlayerId,
    },
    /// Ends the game too, if it is still on.
    Result {
        game: String,
        result: Verdict,
    },
    Assign {
        problems: Vec<Problem>,
    },
    Collect,
    /// For the host, or for that player.
    Rest {
        player: PlayerId,
        is_resting: bool,
    },
    /// For a player. If the other has made the same challenge, this accepts it.
    Challenge {
        player: PlayerId,
    },
    /// For a player. Declines the other's challenge, or withdraws one's own.
    Decline {
        player: PlayerId,
    },
}

pub(super) fn require_host(club: &Club, token_hash: &str) -> Result<(), Failure> {
    (club.host_hash == token_hash)
        .then_some(())
        .ok_or_else(|| Failure::say(StatusCode::FORBIDDEN, "refused-not-host"))
}

pub(super) fn player_of(club: &Club, token_hash: &str) -> Result<PlayerId, Failure> {
    club.holder_of(token_hash).ok_or_else(|| Failure::say(StatusCode::FORBIDDEN, "refused-no-place"))
}

fn within(count: usize, most: usize, key: &str) -> Result<(), Failure> {
    let message = |language: Language| say!(language, key, most = most);
    (count <= most).then_some(()).ok_or_else(|| Failure::worded(StatusCode::CONFLICT, message))
}

fn require_space(club: &Club) -> Result<(), Failure> {
    require(club.sequence < MOST_EVENTS, "refused-room-spent")
}

pub(super) fn checked_terms(mut terms: RoomTerms) -> Result<RoomTerms, Failure> {
    terms.name = names::checked(&terms.name)?.unwrap_or_default();
    terms.clock.map_or(Ok(()), clock::check).map(|()| terms)
}

/// A name that nobody but `bearer` has. Pairings and standings go by names, so two alike would mislead.
fn free_name(club: &Club, name: &str, bearer: Option<PlayerId>) -> Result<Option<String>, Failure> {
    let name = names::checked(name)?.ok_or_else(|| unfit("refused-no-name"))?;
    let is_taken =
        club.players().any(|(player, it)| Some(player) != bearer && names::are_alike(it.name(), &name));
    require(!is_taken, "refused-name-taken").map(|()| Some(name))
}

fn require_unused(club: &Club, token_hash: &str) -> Result<(), Failure> {
    let is_used =
        club.host_hash == token_hash || club.members.iter().any(|it| it.seat.token_hash == token_hash);
    require(!is_used, "refused-token-used")
}

pub(super) fn join(
    club: &Club,
    name: &str,
    token_hash: String,
    has_no_device: bool,
    is_by_host: bool,
) -> Ruling {
    if club.holder_of(&token_hash).is_some() {
        return Ok(Vec::new());
    }
    require(is_by_host || !club.terms.is_locked, "refused-locked")?;
    require_unused(club, &token_hash)?;
    within(club.players().count() + 1, MOST_PLAYERS, "refused-room-full")?;
    require(club.members.len() < MOST_MEMBERS, "refused-room-spent")?;
    let name = free_name(club, name, None)?;
    Ok(vec![RoomEvent::Joined { seat: Seat { token_hash, name, has_no_device } }])
}

pub(super) fn next_round(meeting: &Meeting, token_hash: &str) -> Ruling {
    let club = &meeting.club;
    require_host(club, token_hash)?;
    require(club.latest_pairings().iter().all(|it| meeting.result(it).is_some()), "refused-round-open")?;
    let playing = club.players().filter(|(_, member)| !member.is_resting).count();
    require(playing >= 2, "refused-too-few")?;
    within(club.rounds.len() + 1, MOST_ROUNDS, "refused-rounds")?;
    within(club.scored_pairings().count() + playing / 2, MOST_GAMES, "refused-room-games")?;
    Ok(vec![RoomEvent::Paired(pairing::next_round(meeting))])
}

fn member(club: &Club, player: PlayerId) -> Result<&Member, Failure> {
    club.members.get(player).filter(|it| !it.is_removed).ok_or_else(|| conflict("refused-no-player"))
}

pub(super) fn act(meeting: &Meeting, token_hash: &str, action: RoomAction) -> Ruling {
    let club = &meeting.club;
    let as_player = || {
        let you = player_of(club, token_hash)?;
        require(club.members[you].requests < MOST_REQUESTS, "refused-asked-enough").map(|()| you)
    };
    match action {
        RoomAction::Challenge { .. } | RoomAction::Decline { .. } => {}
        RoomAction::Rest { player, .. } if club.holder_of(token_hash) == Some(player) => _ = as_player()?,
        _ => require_host(club, token_hash)?,
    }
    require_space(club)?;
    let event = match action {
        RoomAction::Arrange { terms } => {
            let mut merged = json!(club.terms);
            terms.into_iter().for_each(|(name, value)| merged[name] = value);
            let terms = serde_json::from_value(merged).map_err(invalid)?;
            let terms = checked_terms(RoomTerms { variant: club.terms.variant, ..terms })?;
            (terms != club.terms).then_some(RoomEvent::Arranged { terms })
        }
        RoomAction::Rename { player, name } => {
            let seat =
                Seat { name: free_name(club, &name, Some(player))?, ..member(club, player)?.seat.clone() };
            (seat != club.members[player].seat).then_some(RoomEvent::Reseated { player, seat })
        }
        RoomAction::Grade { player, grade } => {
            (member(club, player)?.grade != grade).then_some(RoomEvent::Graded { player, grade })
        }
        RoomAction::Relink { player, token } => {
            let token_hash = secrets::hash(&secrets::chosen_token(Some(token))?);
            require_unused(club, &token_hash)?;
            Some(RoomEvent::Reseated {
                player,
                seat: Seat { token_hash, has_no_device: false, ..member(club, player)?.seat.clone() },
            })
        }
        RoomAction::Remove { player } => return member(club, player).map(|_| remove(meeting, player)),
        RoomAction::Result { game, result } => (meeting.result(meeting.pairing(&game)?) != Some(result))
            .then_some(RoomEvent::Ruled { game, result }),
        RoomAction::Assign { problems } => {
            if !(1..=MOST_PROBLEMS).contains(&problems.len()) {
                return Err(invalid(format!("a task has 1 to {MOST_PROBLEMS} problems")));
            }
            problems.iter().try_for_each(|problem| problem.check(club.terms.variant))?;
            let is_added = club
                .task
                .as_ref()
                .is_some_and(|it| it.is_open && it.problems.len() + problems.len() <= MOST_PROBLEMS);
            Some(RoomEvent::Assigned { problems, is_added })
        }
        RoomAction::Collect => club.task.as_ref().filter(|task| task.is_open).map(|_| RoomEvent::Collected),
        RoomAction::Rest { player, is_resting } => (member(club, player)?.is_resting != is_resting)
            .then_some(RoomEvent::Rested { player, is_resting }),
        RoomAction::Challenge { player } => challenge(meeting, as_player()?, player)?,
        RoomAction::Decline { player } => {
            let you = player_of(club, token_hash)?;
            member(club, player)?;
            let standing = [[you, player], [player, you]]
                .into_iter()
                .find(|&[by, to]| club.members[by].challenge == Some(to));
            standing.map(|[player, _]| RoomEvent::Challenged { player, opponent: None })
        }
    };
    Ok(Vec::from_iter(event))
}

/// Their unfinished games go to their opponents.
fn remove(meeting: &Meeting, player: PlayerId) -> Vec<RoomEvent> {
    let forfeits = meeting.club.pairings().filter(|it| meeting.result(it).is_none()).filter_map(|pairing| {
        let result = Verdict::for_winner(Some(!pairing.side_of(player)?));
        Some(RoomEvent::Ruled { game: pairing.game.clone(), result })
    });
    forfeits.chain([RoomEvent::Removed { player }]).collect()
}

fn challenge(meeting: &Meeting, you: PlayerId, other: PlayerId) -> Result<Option<RoomEvent>, Failure> {
    let club = &meeting.club;
    if you == other {
        return Err(invalid("a challenge is to another player"));
    }
    if member(club, other)?.seat.has_no_device {
        return Err(invalid("a player with no device cannot answer a challenge"));
    }
    let is_accepted = club.members[other].challenge == Some(you);
    require(meeting.game_of(you).or(meeting.game_of(other)).is_none(), "refused-playing")?;
    within(club.friendlies.len() + 1, MOST_FRIENDLIES, "refused-room-games")?;
    Ok(match club.members[you].challenge {
        _ if is_accepted => Some(RoomEvent::Accepted(pairing::friendly(club, [other, you]))),
        Some(opponent) if opponent == other => None,
        _ => Some(RoomEvent::Challenged { player: you, opponent: Some(other) }),
    })
}

/// A friendly that a round has paused waits until both its players are free.
pub(super) fn require_free_to_resume(meeting: &Meeting, game: &str) -> Result<(), Failure> {
    let is_busy = |player| meeting.game_of(player).is_some_and(|other| other.game != game);
    let is_in_round = meeting.club.latest_pairings().iter().any(|pairing| pairing.game == game);
    require(is_in_round || !meeting.pairing(game)?.players.into_iter().any(is_busy), "refused-playing")
}

/// The problem of the open task that has this id.
pub(super) fn open_problem(club: &Club, task: u32, problem: usize) -> Result<&Problem, Failure> {
    let task = club.task.as_ref().filter(|it| it.id == task && it.is_open);
    task.and_then(|task| task.problems.get(problem)).ok_or_else(|| conflict("refused-task-over"))
}

/// A try is stored only if it changes the player's mark.
pub(super) fn mark(club: &Club, player: PlayerId, task: u32, problem: usize, is_solved: bool) -> Ruling {
    open_problem(club, task, problem)?;
    require_space(club)?;
    let before = club.task.as_ref().and_then(|task| task.marks.get(&(player, problem)).copied());
    let is_news = before != Some(Mark::after(before, is_solved));
    Ok(Vec::from_iter(is_news.then_some(RoomEvent::Tried { player, problem, is_solved })))
}
