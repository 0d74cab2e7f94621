//! The table of players.

use std::cmp::Reverse;

use komadai_family::Color;
use serde::Serialize;

use super::event::PlayerId;
use super::grade::Grade;
use super::meeting::Meeting;
use crate::games::event::Verdict;

/// What a player has made of the rounds.
#[derive(Clone, Copy, Default)]
pub(super) struct Score {
    wins: u32,
    draws: u32,
    losses: u32,
    pub(super) byes: u32,
}

impl Score {
    pub(super) fn half_points(self) -> u32 {
        2 * (self.wins + self.byes) + self.draws
    }
}

/// By player.
pub(super) fn scores(meeting: &Meeting) -> Vec<Score> {
    let mut scores = vec![Score::default(); meeting.club.members.len()];
    meeting.club.rounds.iter().filter_map(|round| round.bye).for_each(|player| scores[player].byes += 1);
    for pairing in meeting.club.scored_pairings() {
        let Some(result) = meeting.result(pairing).filter(|&result| result != Verdict::Void) else {
            continue;
        };
        for color in Color::ALL {
            let score = &mut scores[pairing.players[color.index()]];
            match result.winner() {
                None => score.draws += 1,
                Some(winner) if winner == color => score.wins += 1,
                Some(_) => score.losses += 1,
            }
        }
    }
    scores
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RoomPlayer"))]
pub(super) struct Standing {
    pub(super) id: PlayerId,
    /// From 1. Those whom no tie-break parts share one.
    pub(super) rank: usize,
    pub(super) name: String,
    pub(super) points: f32,
    /// The first tie-break: the points of all their opponents.
    pub(super) solkoff: f32,
    /// The second: the points of those whom they beat, and half of those with whom they drew.
    pub(super) sonneborn_berger: f32,
    pub(super) wins: u32,
    pub(super) draws: u32,
    pub(super) losses: u32,
    pub(super) byes: u32,
    #[cfg_attr(test, ts(type = "string | null"))]
    pub(super) grade: Option<Grade>,
    is_resting: bool,
    has_no_device: bool,
    /// Whom they have challenged.
    challenge: Option<PlayerId>,
}

/// The leader first.
pub(super) fn standings(meeting: &Meeting) -> Vec<Standing> {
    let scores = scores(meeting);
    // In half points, and in quarters.
    let mut tie_breaks = vec![(0, 0); scores.len()];
    for pairing in meeting.club.scored_pairings() {
        let Some(result) = meeting.result(pairing).filter(|&result| result != Verdict::Void) else {
            continue;
        };
        for color in Color::ALL {
            let theirs = scores[pairing.players[(!color).index()]].half_points();
            let (solkoff, sonneborn_berger) = &mut tie_breaks[pairing.players[color.index()]];
            *solkoff += theirs;
            *sonneborn_berger += theirs * result.winner().map_or(1, |winner| 2 * u32::from(winner == color));
        }
    }
    let key = |player: PlayerId| Reverse((scores[player].half_points(), tie_breaks[player]));
    let mut players = Vec::from_iter(meeting.club.players());
    players.sort_by_key(|&(player, _)| key(player));
    let standings = players.iter().map(|&(id, member)| {
        let score @ Score { wins, draws, losses, byes } = scores[id];
        Standing {
            id,
            rank: 1 + players.partition_point(|&(other, _)| key(other) < key(id)),
            name: member.name().into(),
            points: score.half_points() as f32 / 2.0,
            solkoff: tie_breaks[id].0 as f32 / 2.0,
            sonneborn_berger: tie_breaks[id].1 as f32 / 4.0,
            wins,
            draws,
            losses,
            byes,
            grade: member.grade,
            is_resting: member.is_resting,
            has_no_device: member.seat.has_no_device,
            challenge: member.challenge,
        }
    });
    standings.collect()
}
