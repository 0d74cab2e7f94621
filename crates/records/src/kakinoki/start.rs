//! The starting position: a name, a diagram, or neither.

use komadai_rules::{Color, Handicap, Piece, Setup, Shogi, Square, Variant, VariantId, with_variant};

use super::{NUMERALS, diagram};
use crate::Cause;
use crate::problem::{Parsed, fault};
use crate::setups;
use crate::text::{meaning, narrow};

/// The names of even games. lishogi writes the first of each for the small boards.
pub(super) const EVEN: &[(&str, VariantId)] = &[
    ("平手", VariantId::Shogi),
    ("五々将棋", VariantId::Minishogi),
    ("五五将棋", VariantId::Minishogi),
    ("どうぶつしょうぎ", VariantId::Animal),
    ("どうぶつ将棋", VariantId::Animal),
    ("動物将棋", VariantId::Animal),
];

/// The game and the position that a `手合割` stands for.
pub(crate) fn named_start(name: &str) -> Option<(VariantId, Setup)> {
    let in_kanji =
        |letter| narrow(letter).to_digit(10).and_then(|digit| NUMERALS.get((digit as usize).checked_sub(1)?));
    let name: String = name.replace("10", "十").replace("１０", "十");
    let name: String = name.chars().map(|letter| in_kanji(letter).copied().unwrap_or(letter)).collect();
    if let Some(variant) = meaning(EVEN, &name) {
        return Some((variant, setups::usual(variant)));
    }
    let name = format!("{}ち", name.trim_end_matches('ち')).replace("飛落", "飛車落");
    Some((VariantId::Shogi, setups::of_handicap::<Shogi>(Handicap::named::<Shogi>(&name)?)))
}

/// Whether a `手合割` adds nothing to the position itself.
pub(crate) fn says_only_the_start(name: &str) -> bool {
    name == "その他" || named_start(name).is_some()
}

/// The lines that describe the start, each with its text.
#[derive(Default)]
pub(super) struct Start<'a> {
    pub(super) name: Option<(&'a str, &'a str)>,
    pub(super) rows: Vec<&'a str>,
    pub(super) hands: [Option<(&'a str, &'a str)>; 2],
    pub(super) turn: Option<Color>,
    pub(super) played: Option<(u32, Option<Color>)>,
    /// A diagram's border, which shows that there should be rows.
    pub(super) border: Option<&'a str>,
}

impl<'a> Start<'a> {
    /// A diagram decides, whatever the name says.
    pub(super) fn build(&self) -> Parsed<'a, (VariantId, Setup)> {
        let name = self.name.filter(|(_, name)| !name.is_empty());
        let named =
            name.map(|(line, name)| named_start(name).ok_or_else(|| fault(line, Cause::UnknownStart)));
        let (variant, mut setup) = match (&self.rows[..], named) {
            ([], _) if let Some(border) = self.border => {
                return Err(fault(border, Cause::Expected("a diagram's rows, each between | and |")));
            }
            ([], Some(named)) => named?,
            ([], None) => (VariantId::Shogi, setups::usual(VariantId::Shogi)),
            (_, named) => {
                let (variant, mut setup) = self.board()?;
                setup.turn = named.and_then(Result::ok).map_or(Color::Black, |(_, named)| named.turn);
                (variant, setup)
            }
        };
        let (played, last_mover) = self.played.filter(|_| !self.rows.is_empty()).unwrap_or_default();
        setup.move_number = played.min(setups::MOST_PLAYED) + 1;
        setup.turn = self.turn.or(last_mover.map(|color| !color)).unwrap_or(setup.turn);
        self.fill_hands(variant, &mut setup)?;
        Ok((variant, setup))
    }

    fn board(&self) -> Parsed<'a, (VariantId, Setup)> {
        let unreadable =
            |line| fault(line, Cause::Expected("the next row of the diagram, such as |v香 ・ … 歩|三"));
        let files = diagram::read_row(self.rows[0], 1).ok_or_else(|| unreadable(self.rows[0]))?.len();
        let size = |variant| with_variant!(variant, V => (usize::from(V::FILES), usize::from(V::RANKS)));
        let mut setup = Setup::new();
        for (rank, &line) in (1..).zip(&self.rows) {
            let row = diagram::read_row(line, rank)
                .filter(|row| row.len() == files)
                .ok_or_else(|| unreadable(line))?;
            for (file, piece) in (1..).zip(row.into_iter().rev()) {
                setup.set_piece(Square::new(file, rank).ok_or_else(|| unreadable(line))?, piece);
            }
        }
        let variant =
            VariantId::ALL.iter().copied().find(|&variant| size(variant) == (files, self.rows.len()));
        Ok((
            variant.ok_or_else(|| {
                fault(self.rows[0], Cause::Expected("a diagram of 9 by 9, 5 by 5 or 3 by 4 squares"))
            })?,
            setup,
        ))
    }

    fn fill_hands(&self, variant: VariantId, setup: &mut Setup) -> Parsed<'a> {
        let mut takes_the_rest = None;
        for (color, (line, text)) in
            Color::ALL.into_iter().filter_map(|color| Some((color, self.hands[color.index()]?)))
        {
            if matches!(text, "残り全部" | "残り全て" | "残りすべて") {
                takes_the_rest = Some(color);
                continue;
            }
            let held = diagram::read_hand(text)
                .ok_or_else(|| fault(line, Cause::Expected("pieces in hand, such as 角　歩三 or なし")))?;
            held.into_iter().for_each(|(kind, count)| setups::give(setup, Piece { color, kind }, count));
        }
        if let Some(color) = takes_the_rest {
            with_variant!(variant, V => setup.give_the_rest::<V>(color));
        }
        Ok(())
    }
}
