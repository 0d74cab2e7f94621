//! A position or a game as a picture.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use komadai_coach::GameRecord;
use komadai_family::Move;
use komadai_pictures::{Animation, Style};
use serde::{Deserialize, Serialize};

use crate::Error;

/// A game to draw.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct DiagramRequest {
    /// The game up to the position. Its last move is marked.
    game: GameRecord,
    /// Whether the pieces have kanji, in place of letters.
    #[serde(default)]
    kanji: bool,
    /// Whether the board is wooden, in place of black and white.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    color: bool,
    /// Whether White is at the bottom.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    flipped: bool,
    /// Whether the ranks are 一, 二, 三 and not a, b, c. Without it, and in a GIF, they go with `kanji`.
    #[cfg_attr(test, ts(optional))]
    numerals: Option<bool>,
}

/// A picture of a position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Diagram {
    /// The file.
    svg: String,
}

/// A PNG or a GIF.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Image {
    /// The file.
    base64: String,
}

impl DiagramRequest {
    pub(crate) fn svg(&self) -> Result<Diagram, Error> {
        Ok(Diagram { svg: self.diagram()?.svg() })
    }

    pub(crate) fn png(&self) -> Result<Image, Error> {
        Ok(Image { base64: BASE64_STANDARD.encode(self.diagram()?.png()) })
    }

    pub(crate) fn gif(&self) -> Result<Image, Error> {
        // A game that goes on past a repetition forgets its earlier moves, so they are read again.
        self.game.replay()?;
        let mut opening = self.game.clone();
        (opening.moves, opening.ending) = (Vec::new(), None);
        let start = opening.replay()?.start().clone();
        let (mut position, mut moves) = (start.clone(), Vec::<Move>::new());
        for text in &self.game.moves {
            let mv = position.parse_move_after(text, moves.last().copied()).expect("it has been played");
            position.play_unchecked(mv);
            moves.push(mv);
        }
        let animation =
            Animation { start: &start, moves: &moves, style: self.style(), delay: Duration::from_secs(1) };
        Ok(Image { base64: BASE64_STANDARD.encode(animation.gif().map_err(Error::GifTooLong)?) })
    }

    fn diagram(&self) -> Result<komadai_pictures::Diagram, Error> {
        let game = self.game.replay()?;
        let diagram = komadai_pictures::Diagram::new(game.position(), game.moves().next_back(), self.style());
        Ok(match self.numerals {
            Some(numerals) => diagram.with_numerals(numerals),
            None => diagram,
        })
    }

    fn style(&self) -> Style {
        Style { kanji: self.kanji, color: self.color, flipped: self.flipped }
    }
}
