//! What an exercise asks. Only the aim is written down, so whatever reaches it is right.

use komadai_coach::Voice;
use komadai_family::{Kind, Move, Piece, Position, Rules, Square};
use komadai_words::{Text, say};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Goal {
    /// Any one move that fits.
    Move(Wish),
    /// Lands on each of `squares` with a `piece`, in at most `within` moves, while the other side waits.
    Stars { piece: String, squares: String, within: Option<u8> },
    /// Brings pieces to their `places`, such as `K2h S3h`, in `within` moves, while the other side waits.
    Build { places: String, within: u8 },
    /// Wins within this many moves of both sides; where there is check, by checks.
    Win(u8),
    /// Any move after which the other side cannot win at once.
    Survive,
    /// Any move, other than a check that only puts it off, after which the other side has no mate.
    Defend,
    /// Any move that threatens mate, with no check.
    Threaten,
    /// Any move that threatens a mate which no reply lifts.
    Hisshi,
    /// Plays the first of these moves and every second one after it. The others are the replies.
    Line(String),
    /// Nets at least `points`, if both sides play freely for `plies` after this move and then only capture.
    Gain { points: i32, plies: u8 },
    /// Taps each of these squares.
    Squares(String),
    /// Taps each piece of this kind.
    Pieces(String),
    /// Taps each square that the piece on this one can go to.
    Reach(String),
    /// Picks the choice whose `value` is the `answer`.
    Quiz {
        /// What a test asks the rules, to check the answer. A question of custom has none.
        #[cfg_attr(not(test), expect(dead_code))]
        fact: Option<String>,
        answer: String,
        choices: Vec<Choice>,
    },
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Choice {
    pub(super) value: String,
    pub(super) text: Text,
    /// Why it is right or wrong.
    pub(super) why: Text,
}

/// What must hold of a move. Whatever is absent is free.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Wish {
    piece: Option<String>,
    from: Option<String>,
    pub(super) to: Option<String>,
    drops: Option<bool>,
    captures: Option<bool>,
    promotes: Option<bool>,
    #[serde(default)]
    checks: bool,
}

impl Wish {
    /// The first way in which the legal move `mv` falls short.
    pub(super) fn fault(&self, position: &Position, mv: Move, voice: Voice) -> Option<String> {
        let unless = |wanted: Option<bool>, is: bool, must, must_not| {
            (wanted? != is).then(|| voice.say(if is { must_not } else { must }, &[]))
        };
        let origin = || {
            let (wanted, used) = (square(self.from.as_ref()?), mv.from()?);
            (wanted != used).then(|| {
                say!(voice, "lesson-other-origin", used = voice.square(used), wanted = voice.square(wanted))
            })
        };
        let destination = || {
            let wanted = Some(square(self.to.as_ref()?)).filter(|&wanted| wanted != mv.to())?;
            Some(say!(
                voice,
                "lesson-other-square",
                reached = voice.square(mv.to()),
                wanted = voice.square(wanted)
            ))
        };
        unless(self.drops, mv.from().is_none(), "lesson-must-drop", "lesson-must-not-drop")
            .or_else(|| other_piece(position, mv, kind(position.rules(), self.piece.as_ref()?), voice))
            .or_else(origin)
            .or_else(destination)
            .or_else(|| {
                unless(
                    self.captures,
                    position.piece_at(mv.to()).is_some(),
                    "lesson-takes-nothing",
                    "lesson-must-not-take",
                )
            })
            .or_else(|| {
                unless(self.promotes, mv.is_promotion(), "lesson-must-promote", "lesson-must-not-promote")
            })
            .or_else(|| {
                (self.checks && !position.after(mv).in_check()).then(|| say!(voice, "lesson-must-check"))
            })
    }
}

/// Says so if `mv` is not of the `wanted` piece, or of what that promotes to.
pub(super) fn other_piece(position: &Position, mv: Move, wanted: Kind, voice: Voice) -> Option<String> {
    let used = position.moved_kind(mv).filter(|&used| used != wanted && used.unpromoted() != wanted)?;
    let stands = |kind| position.pieces().any(|(_, piece)| piece == Piece { color: position.turn(), kind });
    let wanted = wanted.promoted().filter(|&grown| stands(grown) && !stands(wanted)).unwrap_or(wanted);
    Some(say!(voice, "lesson-other-piece", used = voice.kind(used), wanted = voice.kind(wanted)))
}

/// `id` is such as `promoted_silver`.
pub(super) fn kind(rules: Rules, id: &str) -> Kind {
    rules.kind_named(id).expect("lessons name real pieces")
}

pub(super) fn square(name: &str) -> Square {
    name.parse().expect("lessons name real squares")
}

pub(super) fn squares(names: &str) -> Vec<Square> {
    names.split_whitespace().map(square).collect()
}
