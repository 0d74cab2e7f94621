//! Pieces, moves and endings in words.

mod endings;
mod errors;

use std::fmt::Display;

use komadai_rules::{Color, Kind, Move, Notation, Position, Square, Variant, VariantId};
use komadai_tablebase::Value;
use komadai_words::{Arguments, Language, say};

/// What the pages call a side.
pub fn side_name(variant: VariantId, color: Color, language: Language) -> String {
    let color = color.to_string().to_lowercase();
    let key = if variant == VariantId::Animal { format!("tiles-{color}") } else { format!("side-{color}") };
    language.say(&key, &[])
}

/// Speaks of one game in one language.
#[derive(Clone, Copy, Debug)]
pub struct Voice {
    language: Language,
    variant: VariantId,
}

impl Voice {
    /// A voice for `variant` in `language`.
    pub fn new(language: Language, variant: VariantId) -> Voice {
        Voice { language, variant }
    }

    /// Every message may vary with `$game`.
    pub fn say(self, key: &str, arguments: Arguments) -> String {
        self.language.say(key, &[arguments, &[("game", &self.variant)]].concat())
    }

    /// Its language.
    pub fn language(self) -> Language {
        self.language
    }

    /// What a side is called.
    pub fn side(self, color: Color) -> String {
        side_name(self.variant, color, self.language)
    }

    /// What a piece is called.
    pub fn kind(self, kind: Kind) -> String {
        self.say(&format!("kind-{}", kind.to_string().replace(' ', "_")), &[])
    }

    /// What a square is called.
    pub fn square(self, square: Square) -> String {
        let numeral = "一二三四五六七八九".chars().nth(usize::from(square.rank()) - 1);
        match numeral.filter(|_| self.language == Language::Japanese) {
            Some(rank) => format!("{}{rank}", square.file()),
            None => square.to_string(),
        }
    }

    /// A clause given a capital and a full stop.
    pub fn sentence(self, clause: impl Display) -> String {
        let mut text = say!(self, "full-stop", clause = clause);
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        text
    }

    /// One sentence after another.
    pub fn then(self, first: impl Display, second: impl Display) -> String {
        say!(self, "and-then", first = first, second = second)
    }

    /// The message `key` about the legal move `mv`. It can name the `side`, the `kind`, where it goes `from` and
    /// `to`, and what is `captured`.
    pub fn about<V: Variant>(self, key: &str, position: &Position<V>, mv: Move, more: Arguments) -> String {
        let (side, to) = (self.side(position.turn()), self.square(mv.to()));
        let kind = self.kind(position.moved_kind(mv).expect("a legal move has a piece"));
        let from = mv.from().map(|from| self.square(from)).unwrap_or_default();
        let captured = position.piece_at(mv.to()).map(|piece| self.kind(piece.kind)).unwrap_or_default();
        let parts: Arguments =
            &[("side", &side), ("kind", &kind), ("from", &from), ("to", &to), ("captured", &captured)];
        self.say(key, &[parts, more].concat())
    }

    /// The legal move `mv` in the notation of this language.
    pub fn written<V: Variant>(self, position: &Position<V>, mv: Move) -> String {
        let notation =
            if self.language() == Language::Japanese { Notation::Japanese } else { Notation::Western };
        position.write_move(mv, notation).expect("the move is legal")
    }

    /// `mv` must be legal in `before`.
    pub fn spoken<V: Variant>(self, before: &Position<V>, mv: Move, gives_check: bool) -> String {
        let action = self.about(&format!("spoken-{}", manner(before, mv)), before, mv, &[]);
        let sentence = match before.moved_kind(mv).and_then(Kind::promoted).filter(|_| mv.is_promotion()) {
            Some(promoted) => say!(self, "spoken-promotion", action = action, promoted = self.kind(promoted)),
            None => say!(self, "spoken-plain", action = action),
        };
        if gives_check { self.then(sentence, say!(self, "spoken-check")) } else { sentence }
    }

    /// A hint to play `mv`, which must be legal, and is the best if it has a `value`.
    pub fn advice<V: Variant>(self, position: &Position<V>, mv: Move, value: Option<Value>) -> String {
        let action = self.about(&format!("advice-{}", manner(position, mv)), position, mv, &[]);
        let prospect = match value {
            Some(Value::Win(plies)) => say!(self, "advice-win", moves = plies.div_ceil(2)),
            Some(Value::Draw) => say!(self, "advice-draw"),
            // The game is lost from its very start, where no child sees anything to defend against.
            Some(Value::Loss(..=20)) => say!(self, "advice-loss"),
            Some(Value::Loss(_)) => say!(self, "advice-best"),
            None => return action,
        };
        self.then(action, prospect)
    }
}

fn manner<V: Variant>(position: &Position<V>, mv: Move) -> &'static str {
    match (mv.from(), position.piece_at(mv.to())) {
        (None, _) => "drop",
        (Some(_), None) => "step",
        (Some(_), Some(_)) => "capture",
    }
}
