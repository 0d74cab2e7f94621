//! The levels' ratings, which follow from their matches: see docs/measurements.md.

use komadai_family::Rules;

use super::Level;

/// Level 1's, in every game.
const LOWEST: f32 = 200.0;

/// Each level's score in percent against the one below, from level 2. The last two of shogi and the last of
/// minishogi are estimates.
fn steps(rules: Rules) -> Option<&'static [u8]> {
    Some(match rules.is_built_in().then(|| rules.id())? {
        "animal" => &[66, 69, 72, 83, 66, 80, 75, 69, 72, 69, 65, 70],
        "gorogoro" => &[80, 77, 80, 73, 78, 80, 74, 76, 76, 71, 73, 71, 70],
        "minishogi" => &[78, 71, 73, 68, 76, 65, 70, 78, 75, 73, 70, 67, 72, 70, 75, 76, 76, 77],
        "shogi" => &[74, 67, 74, 72, 71, 72, 74, 76, 84, 78, 71, 75, 87, 81, 84, 85, 81, 81, 76, 78, 85, 92],
        _ => return None,
    })
}

impl Level {
    /// The Elo rating of each of a game's levels, the gentlest first, if they have been measured.
    pub fn ratings(rules: Rules) -> Option<Vec<f32>> {
        let gains =
            steps(rules)?.iter().map(|&score| 400.0 * (f32::from(score) / f32::from(100 - score)).log10());
        let above = gains.scan(LOWEST, |rating, gain| {
            *rating += gain;
            Some(*rating)
        });
        Some([LOWEST].into_iter().chain(above).collect())
    }
}
