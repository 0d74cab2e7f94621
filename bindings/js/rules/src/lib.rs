//! What `src/index.js` wraps. Moves cross as numbers, and anything that need not be quick as JSON.

use komadai_bindings::games::{self, Snapshot, color_name};
use komadai_bindings::{Error, Result, records};
use komadai_family::{self as family, Color, Move};
use komadai_pictures::{Diagram, Style};
use komadai_records::read_expecting;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Game {
    game: family::Game,
    /// The list that JavaScript was last told the place of.
    listed: Vec<Move>,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(variant: &str, sfen: Option<String>, handicap: Option<String>) -> Result<Game> {
        Ok(Game {
            game: games::start(variant, sfen.as_deref(), handicap.as_deref())?.into(),
            listed: Vec::new(),
        })
    }

    pub fn restore(&mut self, snapshot: &str) -> Result<()> {
        self.game = Snapshot::replay(snapshot)?;
        Ok(())
    }

    pub fn snapshot(&self) -> String {
        Snapshot::of(&self.game)
    }

    pub fn variant(&self) -> String {
        self.game.rules().to_string()
    }

    pub fn sfen(&self) -> String {
        self.game.position().to_string()
    }

    pub fn is_blacks_turn(&self) -> bool {
        self.game.position().turn() == Color::Black
    }

    pub fn is_check(&self) -> bool {
        self.game.position().in_check()
    }

    /// Lists the legal moves, and gives their number.
    pub fn list_moves(&mut self) -> usize {
        self.listed = self.game.legal_moves();
        self.listed.len()
    }

    /// Where in memory they are, as 32 bits each.
    pub fn listed(&self) -> *const u32 {
        self.listed.as_ptr().cast()
    }

    pub fn outcome(&self) -> Option<String> {
        self.game.outcome().map(|outcome| json!(outcome).to_string())
    }

    pub fn play(&mut self, text: &str) -> Result<u32> {
        Ok(games::play(&mut self.game, text)?.to_bits())
    }

    pub fn undo(&mut self) -> Option<u32> {
        self.game.undo().map(Move::to_bits)
    }

    pub fn is_legal(&self, text: &str) -> bool {
        self.game.parse_move(text).is_ok()
    }

    pub fn write_move(&self, text: &str, notation: &str) -> Result<String> {
        games::write(&self.game, text, notation)
    }

    pub fn resign(&mut self, color: &str) -> Result<()> {
        self.game.resign(games::color(color)?).map_err(Error::from)?;
        Ok(())
    }

    pub fn declare(&mut self, points: u32) -> Result<()> {
        games::declare(&mut self.game, points)?;
        Ok(())
    }

    pub fn piece_at(&self, square: &str) -> Result<String> {
        Ok(json!(games::piece_at(self.game.position(), square)?.map(describe)).to_string())
    }

    pub fn pieces(&self) -> String {
        let pieces =
            self.game.position().pieces().map(|(square, piece)| (square.to_string(), describe(piece)));
        serde_json::Value::from_iter(pieces).to_string()
    }

    pub fn hand(&self, color: &str) -> Result<String> {
        let hand = self.game.position().hand(games::color(color)?);
        Ok(serde_json::Value::from_iter(hand.iter().map(|(kind, count)| (&kind.letters, *count))).to_string())
    }

    pub fn svg(&self, kanji: bool, color: bool, flipped: bool) -> String {
        Diagram::new(self.game.position(), self.game.moves().next_back(), Style { kanji, color, flipped })
            .svg()
    }
}

fn describe(piece: family::Piece) -> serde_json::Value {
    json!({"color": color_name(piece.color), "kind": piece.kind, "letters": piece.kind.letters})
}

#[wasm_bindgen]
pub fn usi(bits: u32) -> String {
    Move::from_bits(bits).map(|mv| mv.to_string()).unwrap_or_default()
}

#[wasm_bindgen]
pub fn variants() -> String {
    games::variants().to_string()
}

#[wasm_bindgen]
pub fn load_variant(toml: &str) -> Result<String> {
    Ok(games::load_variant(toml)?.to_string())
}

/// `{"warnings", "games": [notebook]}`.
#[wasm_bindgen]
pub fn read(bytes: &[u8], variant: Option<String>) -> Result<String> {
    let reading =
        read_expecting(bytes, variant.as_deref().map(games::variant).transpose()?).map_err(Error::from)?;
    let warnings = json!(Vec::from_iter(reading.warnings.iter().map(ToString::to_string)));
    Ok(format!(
        r#"{{"warnings":{warnings},"games":[{}]}}"#,
        Vec::from_iter(reading.games.iter().map(records::notebook)).join(",")
    ))
}

#[wasm_bindgen]
pub fn recorded_outcome(notebook: &str) -> Result<String> {
    Ok(records::outcome(&records::from_notebook(notebook)?).to_string())
}

#[wasm_bindgen(getter_with_clone)]
pub struct File {
    pub bytes: Vec<u8>,
    pub loss: Option<String>,
}

#[wasm_bindgen]
pub fn write(notebooks: Vec<String>, format: Option<String>, in_utf8: bool) -> Result<File> {
    let games = notebooks.iter().map(|json| records::from_notebook(json)).collect::<Result<Vec<_>>>()?;
    let (written, loss) = records::write(&games, format.as_deref(), in_utf8)?;
    Ok(File { bytes: written.bytes().into_owned(), loss })
}
