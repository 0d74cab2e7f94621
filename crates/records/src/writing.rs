//! From games to text.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt::{Display, Write};

use komadai_rules::{VariantId, with_variant};

use crate::encoding::{self, STAND_IN};
use crate::place::Place;
use crate::{Format, Loss, Record, csa, jkf, kakinoki, loss, usi, western};

/// Games in some format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The text. A file has [`Written::bytes`].
    pub text: String,
    /// What the format could not hold, each thing once.
    pub losses: Vec<Loss>,
    format: Format,
}

impl Written {
    /// The text in the format's encoding.
    pub fn bytes(&self) -> Cow<'_, [u8]> {
        if self.format.is_shift_jis() {
            encoding::to_shift_jis(&self.text)
        } else {
            self.text.as_bytes().into()
        }
    }
}

/// Why games cannot be written at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format is for shogi alone.
    #[error("{0} holds only shogi, not {1}: use kif, western or usi")]
    Variant(Format, VariantId),
    /// The list of games is empty.
    #[error("there is no game to write")]
    NoGames,
}

/// Writes `games`, or the first if the format holds only one, and says what was left out.
pub fn write(games: &[Record], format: Format) -> Result<Written, WriteError> {
    let kept = if format.holds_several() { games.len().max(1) } else { 1 };
    let (games, others) = games.split_at_checked(kept).ok_or(WriteError::NoGames)?;
    let mut out = Output::default();
    if !others.is_empty() {
        out.lose(Loss::Games(others.len()));
    }
    for game in games {
        if !format.holds(game.variant) {
            return Err(WriteError::Variant(format, game.variant));
        }
        loss::in_format(game, format).for_each(|loss| out.lose(loss));
        with_variant!(game.variant, V => match format {
            Format::Kif | Format::Kifu | Format::Ki2 | Format::Ki2u => kakinoki::write::<V>(game, format, &mut out),
            Format::Bod => kakinoki::write_diagram::<V>(game, &mut out),
            Format::Csa => csa::write(game, &mut out),
            Format::Jkf => jkf::write(game, &mut out),
            Format::Western => western::write::<V>(game, &mut out),
            Format::Usi => usi::write::<V>(game, &mut out),
            Format::Sfen => out.line(Place::<V>::at_end(game).0.position),
        });
    }
    if format.is_shift_jis() {
        out.fit_windows();
    }
    Ok(Written { text: out.text, losses: out.losses, format })
}

/// The text so far, and what it lacks.
#[derive(Default)]
pub(crate) struct Output {
    pub(crate) text: String,
    losses: Vec<Loss>,
    reported: HashSet<Loss>,
}

impl Output {
    pub(crate) fn put(&mut self, text: impl Display) {
        write!(self.text, "{text}").expect("a string takes any text");
    }

    pub(crate) fn line(&mut self, text: impl Display) {
        self.put(text);
        self.text.push('\n');
    }

    pub(crate) fn lose(&mut self, loss: Loss) {
        if self.reported.insert(loss.clone()) {
            self.losses.push(loss);
        }
    }

    /// A header's value for a format that ends it with the line.
    pub(crate) fn on_one_line(&mut self, name: &str, value: &str) -> String {
        if value.contains('\n') {
            self.lose(Loss::LineBreaks(name.to_owned()));
        }
        value.replace('\n', " ")
    }

    /// Shift_JIS is for programs on Windows, which also expect its line endings.
    fn fit_windows(&mut self) {
        let misfits = encoding::beyond_shift_jis(&self.text);
        let fitted = |letter| if misfits.binary_search(&letter).is_ok() { STAND_IN } else { letter };
        self.text = self.text.replace('\n', "\r\n").chars().map(fitted).collect();
        if !misfits.is_empty() {
            self.lose(Loss::Characters(misfits));
        }
    }
}
