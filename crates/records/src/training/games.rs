//! Between games and their samples.

use komadai_family::{Color, Position, Reason};

use super::{Packing, Sample};
use crate::{Cause, Ending, Limit, Record, Recorder, Step};

impl Sample {
    /// One for each move of the main line. The score is from an engine's comment, `'** 120` or `評価値=120`, or else 0.
    pub fn of_game(game: &Record) -> impl Iterator<Item = Sample> {
        let (mut position, winner) = (game.start().clone(), game.ending().and_then(Ending::winner));
        game.main_line().filter_map(move |node| {
            let Step::Move(mv) = node.step() else { return None };
            let score = node.comment_lines().find_map(score_in).unwrap_or(0);
            let score = for_black(position.turn(), score).clamp(-i32::from(i16::MAX), i16::MAX.into()) as i16;
            let sample = Sample { position: position.clone(), best_move: Some(mv), score, winner };
            position.play_unchecked(mv);
            Some(sample)
        })
    }
}

fn score_in(comment: &str) -> Option<i32> {
    let rest = comment.strip_prefix("* ").or_else(|| Some(comment.split_once("評価値")?.1))?;
    rest.trim_start_matches(['=', ' ']).split(' ').next()?.parse().ok()
}

/// Comments give a score for Black, and samples for the mover. This turns either into the other.
fn for_black(mover: Color, score: i32) -> i32 {
    if mover == Color::Black { score } else { score.saturating_neg() }
}

impl Packing {
    /// A sample continues a game if it has the position that the last one's move leads to, and the same result.
    pub(crate) fn read_games(self, file: &[u8]) -> Result<Vec<Record>, Cause> {
        let (mut games, mut samples) = (Vec::new(), self.read(file).peekable());
        while let Some(first) = samples.next().transpose()? {
            if games.len() == Limit::Games.most() {
                return Err(Limit::Games.into());
            }
            let (mut recorder, winner) = (Recorder::new(first.position.clone()), first.winner);
            let mut sample = Some(first);
            while let Some(Sample { position, best_move: Some(mv), score, .. }) = sample {
                recorder.play(mv)?;
                if score != 0 {
                    recorder.comment(&format!("* {}", for_black(position.turn(), score.into())));
                }
                let follows = |next: &Sample| {
                    next.position.hash() == recorder.position().hash() && next.winner == winner
                };
                sample = samples.next_if(|next| next.as_ref().is_ok_and(follows)).transpose()?;
            }
            games.push(conclude(recorder, winner)?);
        }
        Ok(games)
    }
}

/// Samples give the winner but not the cause. A whole game that stops on the loser's turn is taken as resigned.
fn conclude(mut recorder: Recorder, winner: Option<Color>) -> Result<Record, Cause> {
    let game = recorder.record();
    let is_whole = game.start().hash() == Position::new(game.variant()).hash() && recorder.steps() > 1;
    if let Some(winner) =
        winner.filter(|&winner| recorder.circumstances().by_rule.and_then(|it| it.winner) != Some(winner))
    {
        let is_resigned = is_whole && recorder.position().turn() != winner;
        recorder
            .end(Ending::win(winner, if is_resigned { Reason::Resignation } else { Reason::Adjudication }))?;
    }
    Ok(recorder.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_in_kif_are_turned_to_the_mover_and_a_resignation_is_no_move() {
        let game =
            &crate::read("▲７六歩\n**解析 0 時間 00:01.0 評価値 35 読み筋 △３四歩\n△３四歩\n*#評価値=-102")
                .unwrap()
                .games[0];
        let samples = Vec::from_iter(Sample::of_game(game));
        assert_eq!([samples[0].score, samples[1].score], [35, 102]);
        let mut file = samples[0].to_hcpe().unwrap();
        file[34..36].copy_from_slice(&258u16.to_le_bytes());
        assert_eq!(Packing::Hcpe.read(&file).next().unwrap().unwrap().best_move, None);
    }
}
