//! Who plays whom, and on which side.
//!
//! A Swiss round is the perfect matching of least cost, so it repeats no pairing while any way avoids that. A round robin
//! follows Berger's tables while its players stay the same, and otherwise pairs as many as have yet to meet.

use mwmatching::{Matching, SENTINEL};

use super::club::Club;
use super::event::{Pairing, PlayerId, Round, System};
use super::meeting::Meeting;
use super::standings::{Score, scores};
use crate::games::secrets;

// Each of these outweighs all that the lesser ones can come to in a round of 100 players.
const REPEAT: i32 = 2_000_000;
const SECOND_BYE: i32 = 300_000;
/// That one of two would have had a side three times more than the other side.
const LOPSIDED: i32 = 3_000;
/// Someone who has only just come would like to play.
const NEWCOMERS_BYE: i32 = 2_000;
/// For the square of the difference in half points.
const SCORE_GAP: i32 = 4;
const WIDEST_GAP: i32 = 20;
const SAME_SIDE_DUE: i32 = 3;

/// A player, or else the bye.
type Entrant = Option<PlayerId>;

/// What the earlier rounds leave each player with.
struct Past {
    meetings: Vec<Vec<i32>>,
    /// Games as Black, less those as White.
    balance: Vec<i32>,
    /// 1 if the last was as Black, and -1 if as White.
    last: Vec<i32>,
}

impl Past {
    fn of<'a>(players: usize, pairings: impl Iterator<Item = &'a Pairing>) -> Past {
        let mut past = Past {
            meetings: vec![vec![0; players]; players],
            balance: vec![0; players],
            last: vec![0; players],
        };
        for &Pairing { players: [black, white], is_graded, .. } in pairings {
            for (player, opponent, sign) in [(black, white, 1), (white, black, -1)] {
                past.meetings[player][opponent] += 1;
                if !is_graded {
                    past.balance[player] += sign;
                    past.last[player] = sign;
                }
            }
        }
        past
    }

    fn side_cost(&self, a: PlayerId, b: PlayerId) -> i32 {
        match self.balance[a].abs().min(self.balance[b].abs()) {
            _ if self.balance[a] * self.balance[b] <= 0 => 0,
            1 => SAME_SIDE_DUE,
            _ => LOPSIDED,
        }
    }

    /// Black and White.
    fn sides(&self, mut players: [PlayerId; 2]) -> [PlayerId; 2] {
        players.sort_by_key(|&player| (self.balance[player], self.last[player]));
        players
    }
}

/// The next round among those who are not resting. There must be two.
pub(super) fn next_round(meeting: &Meeting) -> Round {
    let (club, scores) = (&meeting.club, scores(meeting));
    let players = Vec::from_iter(club.players().filter(|(_, it)| !it.is_resting).map(|(player, _)| player));
    let mut entrants = Vec::from_iter(players.iter().copied().map(Some));
    entrants.resize(entrants.len().next_multiple_of(2), None);
    let past = Past::of(club.members.len(), meeting.played());
    let has_followed_berger = meeting.played().count() == club.scored_pairings().count()
        && club.rounds.iter().enumerate().all(|(index, round)| is_same(round, &berger(&entrants, index)));
    let pairs = match club.terms.system {
        System::Swiss => swiss(&past, &scores, &entrants),
        System::RoundRobin if has_followed_berger => berger(&entrants, club.rounds.len()),
        System::RoundRobin => yet_to_meet(&past, &players),
    };
    let mut left =
        Vec::from_iter(players.into_iter().filter(|player| !pairs.as_flattened().contains(player)));
    let bye = left.pop_if(|_| club.terms.system == System::Swiss);
    Round {
        pairings: pairs.into_iter().map(|players| with_odds(club, players)).collect(),
        bye,
        waiting: left,
    }
}

/// A game that came of a challenge.
pub(super) fn friendly(club: &Club, players: [PlayerId; 2]) -> Pairing {
    with_odds(club, Past::of(club.members.len(), club.friendlies.iter()).sides(players))
}

/// The weaker of two has Black, and the stronger may give a handicap.
fn with_odds(club: &Club, mut players: [PlayerId; 2]) -> Pairing {
    let grades = club.members[players[0]].grade.zip(club.members[players[1]].grade);
    let grades = grades.filter(|(black, white)| club.terms.has_handicaps && black != white);
    if grades.is_some_and(|(black, white)| black > white) {
        players.reverse();
    }
    let handicap = grades.and_then(|(one, other)| one.handicap(other, club.terms.variant));
    Pairing {
        players,
        game: secrets::new_id(),
        handicap: handicap.map(|it| it.name.into()),
        is_graded: grades.is_some(),
    }
}

fn is_same(round: &Round, pairs: &[[PlayerId; 2]]) -> bool {
    let is_among = |&Pairing { players: [a, b], .. }| pairs.contains(&[a, b]) || pairs.contains(&[b, a]);
    round.pairings.len() == pairs.len() && round.pairings.iter().all(is_among)
}

/// The last entrant stands still while the rest go round. Each further cycle has the sides the other way.
fn berger(entrants: &[Entrant], round: usize) -> Vec<[PlayerId; 2]> {
    let circle = entrants.len() - 1;
    let (cycle, turn) = (round / circle, round % circle);
    let pair = |step: usize| {
        let other = if step == 0 { circle } else { (turn + circle - step) % circle };
        let mut pair = [entrants[(turn + step) % circle], entrants[other]];
        if (if step == 0 { turn } else { step + 1 } + cycle) % 2 == 1 {
            pair.reverse();
        }
        Some([pair[0]?, pair[1]?])
    };
    (0..entrants.len() / 2).filter_map(pair).collect()
}

/// Those with the most games left go first, so that the cycle ends soonest.
fn yet_to_meet(past: &Past, players: &[PlayerId]) -> Vec<[PlayerId; 2]> {
    let all = Vec::from_iter(
        players.iter().flat_map(|&a| players.iter().filter(move |&&b| a < b).map(move |&b| [a, b])),
    );
    let fewest = all.iter().map(|&[a, b]| past.meetings[a][b]).min();
    let due = Vec::from_iter(all.into_iter().filter(|&[a, b]| Some(past.meetings[a][b]) == fewest));
    let mut games_left = vec![0; past.balance.len()];
    due.as_flattened().iter().for_each(|&player| games_left[player] += 1);
    let edges = due
        .iter()
        .map(|&[a, b]| (a, b, past.side_cost(a, b) - 2 * LOPSIDED * (games_left[a] + games_left[b])));
    cheapest_of(edges).into_iter().map(|players| past.sides(players)).collect()
}

/// The leaders first.
fn swiss(past: &Past, scores: &[Score], entrants: &[Entrant]) -> Vec<[PlayerId; 2]> {
    let points = |player: PlayerId| scores[player].half_points() as i32;
    let gap = |difference: i32| SCORE_GAP * difference.abs().min(WIDEST_GAP).pow(2);
    let players = || entrants.iter().flatten().copied();
    let lowest = players().map(points).min().unwrap_or(0);
    let fewest_byes = players().map(|player| scores[player].byes).min().unwrap_or(0);
    let cost = |a: usize, b: usize| match [entrants[a], entrants[b]] {
        [Some(a), Some(b)] => {
            REPEAT * past.meetings[a][b] + past.side_cost(a, b) + gap(points(a) - points(b))
        }
        [one, other] => {
            let player = one.or(other).expect("there is one bye");
            let is_new = past.meetings[player].iter().all(|&count| count == 0);
            let byes = (scores[player].byes - fewest_byes).min(5) as i32;
            SECOND_BYE * byes + NEWCOMERS_BYE * i32::from(is_new) + gap(points(player) - lowest)
        }
    };
    let pairs = with_a_round_to_spare(entrants.len(), &cost).into_iter();
    let mut pairs = Vec::from_iter(pairs.filter_map(|[a, b]| Some(past.sides([entrants[a]?, entrants[b]?]))));
    pairs.sort_by_key(|&[a, b]| -points(a) - points(b));
    pairs
}

type Cost<'a> = &'a dyn Fn(usize, usize) -> i32;

/// The cheapest matching can leave the next round none without a repeat, as when six players are left in two
/// triangles. A near one that avoids that is taken instead.
fn with_a_round_to_spare(count: usize, cost: Cost) -> Vec<[usize; 2]> {
    let is_fresh = |pairs: &[[usize; 2]], cost: Cost| pairs.iter().all(|&[a, b]| cost(a, b) < SECOND_BYE);
    let without = |pairs: &[[usize; 2]]| {
        let spent = |a, b| cost(a, b) + REPEAT * i32::from(pairs.contains(&[a, b]));
        Some(cheapest(count, &spent)).filter(|others| is_fresh(others, &spent))
    };
    let best = cheapest(count, cost);
    if !is_fresh(&best, cost) || without(&best).is_some() {
        return best;
    }
    let mut others = best.iter().filter_map(|&pair| without(&[pair]));
    others.find(|pairs| without(pairs).is_some()).unwrap_or_else(|| best.clone())
}

/// Pairs the numbers below `count`, each pair with its lesser first.
fn cheapest(count: usize, cost: Cost) -> Vec<[usize; 2]> {
    cheapest_of((0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b, cost(a, b)))))
}

/// As many pairs as these edges allow, at the least cost.
fn cheapest_of(edges: impl Iterator<Item = (usize, usize, i32)>) -> Vec<[usize; 2]> {
    let mates = Matching::new(edges.map(|(a, b, cost)| (a, b, -cost)).collect()).max_cardinality().solve();
    mates.into_iter().enumerate().filter(|&(a, b)| a < b && b != SENTINEL).map(Into::into).collect()
}
