//! Who plays whom, and on which side.
//!
//! A round is the perfect matching of least cost, so it repeats no pairing while any way avoids that. A round robin
//! whose players stay the same follows Berger's tables instead, which are sure to last until everyone has met.

use mwmatching::Matching;

use super::club::Club;
use super::event::{Pairing, PlayerId, Round, System};
use super::standings::Score;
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

    /// Black and White.
    fn sides(&self, mut players: [PlayerId; 2]) -> [PlayerId; 2] {
        players.sort_by_key(|&player| (self.balance[player], self.last[player]));
        players
    }
}

/// The next round among those who are not resting. There must be two.
pub(super) fn next_round(club: &Club, scores: &[Score]) -> Round {
    let playing = club.players().filter(|(_, member)| !member.is_resting);
    let mut entrants = Vec::from_iter(playing.map(|(player, _)| Some(player)));
    entrants.resize(entrants.len().next_multiple_of(2), None);
    let is_by_berger = club.terms.system == System::RoundRobin
        && club.rounds.iter().enumerate().all(|(index, round)| is_same(round, &berger(&entrants, index)));
    let pairs =
        if is_by_berger { berger(&entrants, club.rounds.len()) } else { matched(club, scores, &entrants) };
    let mut round = Round { pairings: Vec::new(), bye: None };
    for pair in pairs {
        match pair {
            [Some(black), Some(white)] => round.pairings.push(with_odds(club, [black, white])),
            [one, other] => round.bye = one.or(other),
        }
    }
    if club.terms.system == System::Swiss {
        let points = |pairing: &Pairing| pairing.players.map(|player| scores[player].half_points());
        round.pairings.sort_by_key(|pairing| std::cmp::Reverse(points(pairing).iter().sum::<u32>()));
    }
    round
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

fn is_same(round: &Round, pairs: &[[Entrant; 2]]) -> bool {
    let played = round.pairings.iter().map(|pairing| pairing.players.map(Some));
    let played = Vec::from_iter(played.chain(round.bye.map(|player| [Some(player), None])));
    played.len() == pairs.len()
        && pairs.iter().all(|&[a, b]| played.contains(&[a, b]) || played.contains(&[b, a]))
}

/// The last entrant stands still while the rest go round. Each further cycle has the sides the other way.
fn berger(entrants: &[Entrant], round: usize) -> Vec<[Entrant; 2]> {
    let circle = entrants.len() - 1;
    let (cycle, turn) = (round / circle, round % circle);
    let pair = |step: usize| {
        let other = if step == 0 { circle } else { (turn + circle - step) % circle };
        let mut pair = [entrants[(turn + step) % circle], entrants[other]];
        if (if step == 0 { turn } else { step + 1 } + cycle) % 2 == 1 {
            pair.reverse();
        }
        pair
    };
    (0..entrants.len() / 2).map(pair).collect()
}

fn matched(club: &Club, scores: &[Score], entrants: &[Entrant]) -> Vec<[Entrant; 2]> {
    let past = Past::of(club.members.len(), club.scored_pairings());
    let points = |player: PlayerId| match club.terms.system {
        System::Swiss => scores[player].half_points() as i32,
        System::RoundRobin => 0,
    };
    let gap = |difference: i32| SCORE_GAP * difference.abs().min(WIDEST_GAP).pow(2);
    let players = || entrants.iter().flatten().copied();
    let lowest = players().map(points).min().unwrap_or(0);
    let fewest_byes = players().map(|player| scores[player].byes).min().unwrap_or(0);
    let cost = |a: usize, b: usize| match [entrants[a], entrants[b]] {
        [Some(a), Some(b)] => {
            let is_same_due = past.balance[a] * past.balance[b] > 0;
            let sides = match past.balance[a].abs().min(past.balance[b].abs()) {
                _ if !is_same_due => 0,
                1 => SAME_SIDE_DUE,
                _ => LOPSIDED,
            };
            REPEAT * past.meetings[a][b] + sides + gap(points(a) - points(b))
        }
        [one, other] => {
            let player = one.or(other).expect("there is one bye");
            let is_new = past.meetings[player].iter().all(|&count| count == 0);
            let byes = (scores[player].byes - fewest_byes).min(5) as i32;
            SECOND_BYE * byes + NEWCOMERS_BYE * i32::from(is_new) + gap(points(player) - lowest)
        }
    };
    let pairs =
        with_a_round_to_spare(entrants.len(), &cost).into_iter().map(|pair| pair.map(|it| entrants[it]));
    pairs.map(|pair @ [a, b]| a.zip(b).map_or(pair, |players| past.sides(players.into()).map(Some))).collect()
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
    let edges = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b, -cost(a, b))));
    let mates = Matching::new(edges.collect()).max_cardinality().solve();
    mates.into_iter().enumerate().filter(|&(a, b)| a < b).map(Into::into).collect()
}
