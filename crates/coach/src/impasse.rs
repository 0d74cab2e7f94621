//! The count of points, once kings have entered the enemy camp.

use komadai_family::{Color, Declaration, DeclarationRule, Position, Verdict};
use komadai_words::say;
use serde::Serialize;

use crate::wording::Voice;

/// How a side whose king has entered stands for a declaration.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DeclarationView {
    /// Whose king has entered.
    pub color: Color,
    /// What declaring now would bring. Offer it only where this is no failure.
    pub verdict: Verdict,
    /// The count, and what is still missing, in words.
    pub summary: String,
}

impl DeclarationView {
    /// `None` unless the game has declarations and the king of `color` has entered.
    pub fn of(
        position: &Position,
        color: Color,
        rule: DeclarationRule,
        voice: Voice,
    ) -> Option<DeclarationView> {
        let declaration = position.declaration(color).filter(|declaration| declaration.king_entered)?;
        let Declaration { pieces, points, .. } = declaration;
        let (verdict, to_win) = (declaration.verdict(rule), rule.points_to_win(color));
        let prospect = match verdict {
            Verdict::Win => say!(voice, "declaration-wins"),
            Verdict::Draw => {
                say!(voice, "declaration-draws", points = say!(voice, "more-points", count = to_win - points))
            }
            Verdict::Fail => say!(voice, "declaration-needs", missing = missing(&declaration, rule, voice)),
        };
        let (side, needed) = (voice.side(color), Declaration::PIECES_NEEDED);
        let count = say!(
            voice,
            "declaration-count",
            side = side,
            pieces = pieces,
            needed = needed,
            points = points,
            to_win = to_win
        );
        Some(DeclarationView { color, verdict, summary: voice.then(count, prospect) })
    }
}

fn missing(declaration: &Declaration, rule: DeclarationRule, voice: Voice) -> String {
    let pieces = Declaration::PIECES_NEEDED.saturating_sub(declaration.pieces);
    let least = rule.points_to_draw().unwrap_or(rule.points_to_win(declaration.declarer));
    let points = least.saturating_sub(declaration.points);
    let more = say!(voice, "more-points", count = points);
    let more = if rule.points_to_draw().is_some() {
        say!(voice, "needs-points-to-draw", points = more)
    } else {
        more
    };
    let conditions = [
        (pieces > 0).then(|| say!(voice, "needs-pieces", count = pieces)),
        (points > 0).then_some(more),
        declaration.in_check.then(|| say!(voice, "needs-no-check")),
        (!declaration.has_move && pieces == 0 && points == 0).then(|| say!(voice, "needs-the-move")),
    ];
    let listed = |first, second| say!(voice, "and-also", first = first, second = second);
    conditions.into_iter().flatten().reduce(listed).unwrap_or_default()
}

/// What agreeing to an impasse would bring.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ImpasseView {
    /// Who would win; nobody in a draw.
    pub winner: Option<Color>,
    /// Both counts and their result, in words.
    pub summary: String,
}

impl ImpasseView {
    /// `None` unless the game has impasses and both kings have entered.
    pub fn of(position: &Position, voice: Voice) -> Option<ImpasseView> {
        let impasse = position.impasse()?;
        Some(ImpasseView { winner: impasse.outcome().winner, summary: voice.impasse_count(&impasse) })
    }
}
