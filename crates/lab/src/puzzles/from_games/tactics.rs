//! Positions with one good move, which has a motif that the coach knows.

use komadai_coach::tactics::{captured_value, exchange};
use komadai_coach::{FactKind, Strategy, balance, guards, motifs_of};
use komadai_course::Theme;
use komadai_engine::Report;
use komadai_family::{Color, Move, Position};

use super::{Candidate, Mined, Prospector};
use crate::puzzles::Found;

pub(super) const PLIES_READ: usize = 8;
/// The move must stand out at each of these sizes of search, the quick ones first.
const NODES: [u64; 3] = [1_500, 8_000, 60_000];
/// By this much, in hundredths of a pawn: about 11% of the winning chances in a level game.
const GAP: i32 = 400;
/// The pawn tesuji seldom gain so much at once.
const TESUJI_GAP: i32 = 280;
/// The scores that the best move may have. Beyond them the game is lost, or is won by anything.
const IN_THE_BALANCE: std::ops::Range<i32> = -200..2200;
/// In pawns: a knight or more.
const PRIZE: i32 = 4;

/// The castle that White's king stands in, if the first move of `line` goes for it and takes a guard away.
fn castle(position: &Position, line: &[Move]) -> Option<Theme> {
    let (first, king) = (*line.first()?, position.king(Color::White)?);
    let left = |position: &Position| guards(position, Color::White).len();
    (first.to().distance(king) <= 3
        && left(&position.after_line(&line[..line.len().min(6)])) < left(position))
    .then_some(())?;
    let id = Strategy::of(position, &[], Default::default()).white.castles.pop()?.id;
    let families = [
        ("mino", Theme::Mino),
        ("crown", Theme::Mino),
        ("yagura", Theme::Yagura),
        ("anaguma", Theme::Anaguma),
        ("boat", Theme::Boat),
        ("elmo", Theme::Boat),
    ];
    families.into_iter().find(|(word, _)| id.contains(word)).map(|(_, theme)| theme)
}

/// What the first move of `line` shows.
fn themes(position: &Position, line: &[Move]) -> Vec<Theme> {
    let Some(&first) = line.first() else { return Vec::new() };
    let (taken, mut themes) = (captured_value(position, first), Vec::from_iter(castle(position, line)));
    // To take a piece is the point of the move, whatever else it does.
    if taken > 0 && exchange(position, first) >= PRIZE {
        return vec![if exchange(position, first) == taken { Theme::HangingPiece } else { Theme::Exchange }];
    }
    // A joining pawn is hardly ever the one good move, and has no theme of its own.
    let kinds = motifs_of(position, line).into_iter().filter(|&kind| kind != FactKind::JoiningPawn);
    themes.extend(kinds.filter_map(Theme::teaching));
    let is_in_the_camp =
        first.from().is_none() && first.to().rank() <= 3 && !position.after(first).in_check();
    let tells = |next: &Move| {
        next.from() == Some(first.to()) && (next.is_promotion() || position.piece_at(next.to()).is_some())
    };
    if themes.is_empty() && is_in_the_camp && line.get(2).is_some_and(tells) && balance(position, line) > 0 {
        themes.push(Theme::DropHole);
    }
    themes
}

fn is_tesuji(theme: &Theme) -> bool {
    use Theme::*;
    matches!(theme, DanglingPawn | FocalPawn | EdgeAttack | Anaguma | Yagura | Boat)
}

/// The line as far as the player must play it: to the capture that shows its point, or else its second move.
fn asked(position: &Position, line: &[Move], themes: &[Theme]) -> Option<Vec<Move>> {
    let captures = |&index: &usize| {
        line.get(index).is_some_and(|&mv| captured_value(&position.after_line(&line[..index]), mv) > 1)
    };
    let last = match themes {
        [Theme::HangingPiece | Theme::Exchange | Theme::Breakthrough] => 0,
        _ => [2, 4].into_iter().find(captures).unwrap_or(2),
    };
    line.get(..=last).map(Vec::from)
}

impl Prospector {
    pub(super) fn tactic(
        &mut self,
        Candidate { position, score, sequel, forecast, wanted }: &Candidate,
    ) -> Option<Mined> {
        let wanted_themes = |line: &[Move]| {
            Some(themes(position, line)).filter(|themes| themes.iter().any(|it| wanted.contains(it)))
        };
        let seeming = (IN_THE_BALANCE.start - GAP..IN_THE_BALANCE.end + GAP)
            .contains(score)
            .then(|| wanted_themes(sequel).or_else(|| wanted_themes(forecast)))??;
        let (gap, mut line) = (if seeming.iter().any(is_tesuji) { TESUJI_GAP } else { GAP }, Vec::new());
        for (nodes, share) in NODES.into_iter().zip([50, 85, 100]) {
            let Report { lines, .. } = self.search(position, 2, nodes)?;
            let [best, second] = <[_; 2]>::try_from(lines).ok()?;
            let (score, other) = (best.score.centipawns(), second.score.centipawns());
            let is_balanced = share < 85 || IN_THE_BALANCE.contains(&score);
            (line.first().is_none_or(|&first| first == best.moves[0])
                && 100 * (score - other) >= share * gap
                && is_balanced)
                .then_some(())?;
            line = best.moves;
        }
        line.truncate(PLIES_READ);
        let mut themes = wanted_themes(&line)?;
        let line = asked(position, &line, &themes)?;
        let rating = rating(position, &line, &themes);
        themes.push(Theme::Tactics);
        Some(Mined { found: Found::new(position.clone(), line), rating, themes })
    }
}

/// A guess, which grows with the length, with the choice of moves, and if the first gives something up.
fn rating(position: &Position, line: &[Move], themes: &[Theme]) -> u32 {
    let base = match themes[0] {
        Theme::HangingPiece => 50,
        Theme::Exchange | Theme::Breakthrough => 300,
        Theme::Fork | Theme::TrappedPiece | Theme::Skewer | Theme::DropHole => 450,
        Theme::PinnedPiece | Theme::DiscoveredAttack | Theme::RemovedDefender => 650,
        _ => 850,
    };
    let is_sacrifice = line.get(1).is_some_and(|answer| answer.to() == line[0].to());
    let choices = position.legal_moves().len().min(160) as u32;
    (base + 70 * (line.len() as u32 - 1) + 3 * choices + if is_sacrifice { 200 } else { 0 }) / 10 * 10
}
