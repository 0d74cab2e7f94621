//! The pieces and diagrams, as SVG. Every mark that shows a move is drawn from the game's description.
//!
//! A square is 100 units wide. Colours are left to `pieces.css` and `moves.css`.

mod diagrams;
mod inscriptions;
mod kanji;
mod movement;
mod pictograms;
mod pieces;
mod tile_marks;

use std::fmt;

use askama::filters::{Html, escape};

pub(crate) use diagrams::{position, to_scale};
pub(crate) use inscriptions::inscriptions;
pub(crate) use kanji::full_name;
pub(crate) use movement::{Mark, movement_symbols};
pub(crate) use pieces::{is_in_sets, piece_symbols};
pub(crate) use tile_marks::tile_marks_in;

/// Markup made by this module, which templates insert as it is.
pub(crate) struct Svg(String);

impl fmt::Display for Svg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl askama::filters::HtmlSafe for Svg {}

/// A home-made game's words, as text within markup.
fn escaped(text: impl fmt::Display) -> String {
    let Ok(text) = escape(text, Html);
    text.to_string()
}
