//! A room as its events leave it.

use std::collections::HashMap;
use std::sync::Arc;

use super::event::{Pairing, PlayerId, RoomEvent, RoomTerms, Round};
use super::grade::Grade;
use super::problem::{Mark, Problem};
use crate::games::event::{Seat, Verdict};

#[derive(Clone, Default)]
pub(super) struct Club {
    pub(super) host_hash: String,
    pub(super) terms: RoomTerms,
    pub(super) members: Vec<Member>,
    pub(super) rounds: Vec<Round>,
    /// The games that came of challenges. They score nothing.
    pub(super) friendlies: Vec<Pairing>,
    /// By game.
    pub(super) rulings: HashMap<String, Verdict>,
    pub(super) task: Option<Task>,
    /// How many events there have been.
    pub(super) sequence: u32,
}

#[derive(Clone)]
pub(super) struct Member {
    pub(super) seat: Seat,
    pub(super) grade: Option<Grade>,
    pub(super) is_resting: bool,
    pub(super) is_removed: bool,
    /// Whom they have challenged.
    pub(super) challenge: Option<PlayerId>,
    /// How often they have challenged, or changed whether they rest.
    pub(super) requests: u32,
}

impl Member {
    pub(super) fn name(&self) -> &str {
        self.seat.name.as_deref().unwrap_or_default()
    }
}

/// The problems that the host last sent.
#[derive(Clone)]
pub(super) struct Task {
    /// The room's sequence when it was set.
    pub(super) id: u32,
    pub(super) problems: Arc<[Problem]>,
    pub(super) is_open: bool,
    pub(super) marks: HashMap<(PlayerId, usize), Mark>,
}

impl Club {
    pub(super) fn note(&mut self, event: RoomEvent) {
        self.sequence += 1;
        match event {
            RoomEvent::Opened { token_hash, terms } => (self.host_hash, self.terms) = (token_hash, terms),
            RoomEvent::Arranged { terms } => self.terms = terms,
            RoomEvent::Joined { seat } => self.members.push(Member {
                seat,
                grade: None,
                is_resting: false,
                is_removed: false,
                challenge: None,
                requests: 0,
            }),
            RoomEvent::Reseated { player, seat } => self.members[player].seat = seat,
            RoomEvent::Graded { player, grade } => self.members[player].grade = grade,
            RoomEvent::Rested { player, is_resting } => {
                self.members[player].is_resting = is_resting;
                self.members[player].requests += 1;
            }
            RoomEvent::Removed { player } => {
                self.members[player].is_removed = true;
                self.drop_challenges(|it| it == player);
            }
            RoomEvent::Paired(round) => {
                self.rounds.push(round);
                self.drop_challenges(|_| true);
                self.collect();
            }
            RoomEvent::Ruled { game, result } => _ = self.rulings.insert(game, result),
            RoomEvent::Challenged { player, opponent } => {
                self.members[player].challenge = opponent;
                self.members[player].requests += u32::from(opponent.is_some());
            }
            RoomEvent::Accepted(pairing) => {
                self.drop_challenges(|it| pairing.players.contains(&it));
                self.friendlies.push(pairing);
            }
            RoomEvent::Assigned { problems, is_added: true } if let Some(task) = &mut self.task => {
                task.problems = [&task.problems[..], &problems].concat().into();
            }
            RoomEvent::Assigned { problems, .. } => {
                let (id, problems) = (self.sequence, problems.into());
                self.task = Some(Task { id, problems, is_open: true, marks: HashMap::new() });
            }
            RoomEvent::Tried { player, problem, is_solved } => {
                if let Some(Task { marks, .. }) = &mut self.task {
                    marks.insert(
                        (player, problem),
                        Mark::after(marks.get(&(player, problem)).copied(), is_solved),
                    );
                }
            }
            RoomEvent::Collected => self.collect(),
        }
    }

    fn collect(&mut self) {
        self.task.iter_mut().for_each(|task| task.is_open = false);
    }

    /// Those by and to the players who pass `test`.
    fn drop_challenges(&mut self, test: impl Fn(PlayerId) -> bool) {
        for (player, member) in self.members.iter_mut().enumerate() {
            member.challenge.take_if(|opponent| test(player) || test(*opponent));
        }
    }

    /// Those who have not been removed.
    pub(super) fn players(&self) -> impl Iterator<Item = (PlayerId, &Member)> {
        self.members.iter().enumerate().filter(|(_, member)| !member.is_removed)
    }

    pub(super) fn holder_of(&self, token_hash: &str) -> Option<PlayerId> {
        self.players().find(|(_, member)| member.seat.token_hash == token_hash).map(|(player, _)| player)
    }

    pub(super) fn scored_pairings(&self) -> impl DoubleEndedIterator<Item = &Pairing> {
        self.rounds.iter().flat_map(|round| &round.pairings)
    }

    pub(super) fn pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.scored_pairings().chain(&self.friendlies)
    }

    /// Those of the latest round. Every earlier one has its results.
    pub(super) fn latest_pairings(&self) -> &[Pairing] {
        self.rounds.last().map_or(&[], |round| &round.pairings)
    }
}
