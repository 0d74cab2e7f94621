//! The good moves that a teacher would point out.

use komadai_family::Game;
use komadai_words::say;

use super::comparison::MISTAKE;
use super::facts::shown;
use super::material::{balance, winnings};
use super::{Comparison, Mark};
use crate::Error;
use crate::analysis::examiner::Examiner;
use crate::tactics::captured_value;
use crate::wording::Voice;

/// In pawns: a knight or more.
const SACRIFICE: i32 = 4;
/// A sacrifice is sound if it leaves the mover these chances, and is no feat where anything wins.
const SOUND: std::ops::Range<f32> = 0.5..0.95;
/// A glance with a part of the nodes spares most moves the search of their rivals.
const GLANCE: u64 = 6;

/// A sentence about a move that was the best, if it found a mate, was a sound sacrifice, or was the only good one.
pub(super) fn of(
    comparison: &Comparison,
    examiner: &mut Examiner,
    game: &Game,
    nodes: u64,
    voice: Voice,
) -> Result<Option<String>, Error> {
    let (before, Comparison { played, .. }) = (game.position(), comparison);
    let (mv, chances) = (played.moves[0], played.chances(game.rules()));
    if comparison.mark() != Mark::Best || before.lacks_a_king() {
        return Ok(None);
    }
    if let Some(plies) = played.certain_end().filter(|&plies| plies > 0 && game.rules().has_check()) {
        // Only the first check of the run has found it.
        let mut earlier = game.clone();
        let is_first = earlier.undo().is_none() || !earlier.position().in_check();
        return Ok((is_first && plies > 1).then(|| say!(voice, "praise-mate", plies = plies)));
    }
    if let [_, answer, rest @ ..] = shown(played)
        && answer.to() == mv.to()
        && winnings(&before.after(mv), *answer) - captured_value(before, mv) >= SACRIFICE
        && rest.len() >= 2
        && balance(before, &played.moves[..4]) <= 1 - SACRIFICE
        && SOUND.contains(&chances)
    {
        return Ok(Some(voice.about("praise-sacrifice", before, mv, &[])));
    }
    // Nobody is praised for taking a piece that is there to be taken, or for one of two ways out of check.
    if captured_value(before, mv) > 0 || before.legal_moves().len() <= 2 || chances < 2.0 * MISTAKE {
        return Ok(None);
    }
    for nodes in [nodes / GLANCE, nodes] {
        let lines = examiner.survey(game, 2, nodes, u8::MAX)?.lines;
        let [first, second] = &lines[..] else { return Ok(None) };
        if first.moves.first() != Some(&mv)
            || first.chances(game.rules()) - second.chances(game.rules()) < MISTAKE
        {
            return Ok(None);
        }
    }
    Ok(Some(say!(voice, "praise-only")))
}

#[cfg(test)]
mod tests {
    use komadai_engine::Score;
    use komadai_family::Rules;

    use super::*;
    use crate::Coach;
    use crate::analysis::Valued;

    /// For a silver dropped where the king takes it, if the search gives that line this score.
    fn praise(line: &str, score: i32) -> Option<String> {
        let game = Game::from_sfen(Rules::default(), "4k4/4g4/9/9/9/9/9/9/K3L4 b S 1").unwrap();
        let mut played = game.clone();
        line.split(' ').for_each(|usi| played.play(played.parse_move(usi).unwrap()).unwrap());
        let line = Valued::searched(Score::estimate(score), played.moves().collect());
        let (coach, host) = (Coach::new(), &mut || false);
        let comparison = Comparison::new(&game, line.clone(), line, String::new());
        let mut examiner = Examiner::new(&coach, Default::default(), 0, host);
        of(&comparison, &mut examiner, &game, 600, coach.voice(&game)).unwrap()
    }

    #[test]
    fn a_sacrifice_is_sound_only_if_it_keeps_the_chances_and_is_needed() {
        let is_sacrifice = |line, score| praise(line, score).is_some_and(|it| it.contains("sacrifice"));
        let offer = "S*6b 5a6b 9i9h 6b6a";
        assert!(is_sacrifice(offer, 300));
        assert!(!is_sacrifice(offer, -300) && !is_sacrifice(offer, 5000));
        // It is won back at once.
        assert!(!is_sacrifice("S*6b 5a6b 5i5b+ 6b7c", 300));
    }
}
