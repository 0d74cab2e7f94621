//! Pieces, moves and endings in words.

mod endings;
mod errors;

use std::fmt::Display;

use komadai_family::{Color, Kind, Move, Notation, Position, Rules, Square};
use komadai_rules::VariantId;
use komadai_tablebase::Value;
use komadai_words::{Arguments, Language, say};

use crate::PlayedMove;

/// If a move captures more pieces than this, they are only counted.
const MOST_NAMED: usize = 3;

/// What the pages call a side.
pub fn side_name(variant: Rules, color: Color, language: Language) -> String {
    let color = color.to_string().to_lowercase();
    let key = if variant == VariantId::Animal { format!("tiles-{color}") } else { format!("side-{color}") };
    Voice::new(language, variant).say(&key, &[])
}

/// Speaks of one game in one language.
#[derive(Clone, Copy, Debug)]
pub struct Voice {
    language: Language,
    variant: Rules,
    /// Japanese then calls the sides 下手 and 上手.
    is_handicap: bool,
}

impl Voice {
    /// A voice for `variant` in `language`.
    pub fn new(language: Language, variant: impl Into<Rules>) -> Voice {
        Voice { language, variant: variant.into(), is_handicap: false }
    }

    /// A voice for a game that began at `start`.
    pub fn from_start(language: Language, start: &Position) -> Voice {
        Voice { language, variant: start.rules(), is_handicap: start.handicap().is_some() }
    }

    /// Every message may vary with `$game`.
    pub fn say(self, key: &str, arguments: Arguments) -> String {
        self.own(key, arguments)
            .unwrap_or_else(|| self.language.say(key, &[arguments, &[("game", &self.variant)]].concat()))
    }

    /// The game's own wording of a message, as Goro Goro has kana.
    fn own(self, key: &str, arguments: Arguments) -> Option<String> {
        self.language.reworded(key, self.variant.id(), arguments)
    }

    /// Its language.
    pub fn language(self) -> Language {
        self.language
    }

    /// What a side is called.
    pub fn side(self, color: Color) -> String {
        match color {
            Color::Black if self.is_handicap => say!(self, "handicap-receiver"),
            Color::White if self.is_handicap => say!(self, "handicap-giver"),
            _ => side_name(self.variant, color, self.language),
        }
    }

    /// What a game is called.
    pub fn game(self, rules: Rules) -> &'static str {
        rules.description().name.get(self.language.tag())
    }

    /// What a piece is called.
    pub fn kind(self, kind: Kind) -> String {
        match self.language {
            _ if kind.rules().bitboard_variant().is_some() => self.say(&format!("kind-{}", kind.id), &[]),
            Language::Japanese => {
                self.own(&format!("kind-{}", kind.id), &[]).unwrap_or_else(|| kind.japanese.clone())
            }
            _ => kind.name.clone(),
        }
    }

    /// What a square is called.
    pub fn square(self, square: Square) -> String {
        match self.language {
            Language::Japanese => format!("{}{}", square.file(), Square::numeral(square.rank())),
            _ => square.to_string(),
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
    pub fn about(self, key: &str, position: &Position, mv: Move, more: Arguments) -> String {
        let (side, to) = (self.side(position.turn()), self.square(mv.to()));
        let kind = self.kind(position.moved_kind(mv).expect("a legal move has a piece"));
        let from = mv.from().map(|from| self.square(from)).unwrap_or_default();
        let captured = match &position.captures(mv)[..] {
            many if many.len() > MOST_NAMED => say!(self, "many-pieces", count = many.len()),
            few => few
                .iter()
                .map(|(_, piece)| self.kind(piece.kind))
                .reduce(|first, second| say!(self, "and-piece", first = first, second = second))
                .unwrap_or_default(),
        };
        let parts: Arguments =
            &[("side", &side), ("kind", &kind), ("from", &from), ("to", &to), ("captured", &captured)];
        self.say(key, &[parts, more].concat())
    }

    /// The legal move `mv` in the notation of this language.
    pub fn written(self, position: &Position, mv: Move) -> String {
        let notation =
            if self.language() == Language::Japanese { Notation::Japanese } else { Notation::Western };
        position.write_move(mv, notation).expect("the move is legal")
    }

    /// A move that has been described, in the notation of this language.
    pub(crate) fn notation_of(self, mv: &PlayedMove) -> String {
        if self.language == Language::Japanese { &mv.japanese } else { &mv.western }.clone()
    }

    /// `mv` must be legal in `before`.
    pub fn spoken(self, before: &Position, mv: Move) -> String {
        let (action, after) =
            (self.about(&format!("spoken-{}", manner(before, mv)), before, mv, &[]), before.after(mv));
        let grown = after
            .piece_at(mv.to())
            .map(|piece| piece.kind)
            .filter(|&kind| Some(kind) != before.moved_kind(mv));
        let sentence = match grown {
            Some(promoted) => say!(self, "spoken-promotion", action = action, promoted = self.kind(promoted)),
            None => say!(self, "spoken-plain", action = action),
        };
        if after.in_check() { self.then(sentence, say!(self, "spoken-check")) } else { sentence }
    }

    /// A hint to play `mv`, which must be legal, and is the best if it has a `value`.
    pub fn advice(self, position: &Position, mv: Move, value: Option<Value>) -> String {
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

fn manner(position: &Position, mv: Move) -> &'static str {
    match (mv.from(), &position.captures(mv)[..]) {
        (None, _) => "drop",
        _ if position.is_pass(mv) => "pass",
        (_, []) => "step",
        (_, [(square, piece)]) if *square == mv.to() && piece.color != position.turn() => "capture",
        (Some(from), _) if from == mv.to() => "igui",
        _ => "sweep",
    }
}

/// The emoji of an animal.
pub fn emoji(kind: Kind) -> Option<char> {
    kind.characters.chars().next().filter(|_| kind.rules() == VariantId::Animal)
}
