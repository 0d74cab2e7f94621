//! The repertoire of shogi openings, which people learn and the levels play. Each is a file in `openings`.

use std::sync::LazyLock;

use komadai_family::{Color, Game, Rules};
use komadai_words::Text;
use serde::Deserialize;

macro_rules! files {
    ($($id:literal)*) => { [$(($id, include_str!(concat!("../openings/", $id, ".toml")))),*] };
}

/// In the order in which a newcomer is offered them.
static OPENINGS: LazyLock<Vec<Opening>> = LazyLock::new(|| {
    let files = files![
        "fourth-file-rook" "central-rook" "third-file-rook" "ishida" "opposing-rook"
        "climbing-silver" "yagura" "bishop-exchange" "double-wing" "side-pawn" "quick-attack" "anaguma"
        "six-piece" "four-piece" "two-piece" "rook-handicap" "bishop-handicap" "lance-handicap"
    ];
    files.map(|(id, file)| Opening { id, ..toml::from_str(file).expect("the file is valid") }).into()
});

/// A system, or a way to play against a handicap.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    /// Its name in links and in stored progress, which never changes.
    #[serde(skip)]
    pub id: &'static str,
    /// What it is called.
    pub name: Text,
    /// `ranging`, `static`, `counter` (static against ranging rook) or `handicap`.
    pub family: String,
    /// The name of the handicap that it is played at.
    pub handicap: Option<String>,
    /// Its ideas, in words.
    pub plan: Text,
    /// Its main lines and its traps.
    #[serde(rename = "line")]
    pub lines: Vec<Line>,
}

/// Moves from the start.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    /// Its name within its opening, which never changes.
    pub id: String,
    /// The side that plays the opening, and makes the last move.
    pub side: Color,
    /// What it is called.
    pub name: Text,
    /// In USI.
    pub moves: String,
    /// In a trap, the number of the other side's move that falls into it.
    pub trap: Option<usize>,
    #[serde(default)]
    notes: Vec<Note>,
}

#[derive(Debug, Deserialize)]
struct Note {
    ply: usize,
    #[serde(flatten)]
    text: Text,
}

impl Opening {
    /// Every opening.
    pub fn all() -> &'static [Opening] {
        &OPENINGS
    }

    /// The opening with this id.
    pub fn named(id: &str) -> Option<&'static Opening> {
        OPENINGS.iter().find(|opening| opening.id == id)
    }

    /// The position that its lines begin in, as SFEN.
    pub fn start(&self) -> &'static str {
        let rules = Rules::default();
        let sfen =
            |name: &String| rules.handicaps().iter().find(|it| it.name == name).expect("it is real").sfen;
        self.handicap.as_ref().map_or(rules.start(), sfen)
    }

    /// One of its lines, played out.
    pub fn game(&self, line: &Line) -> Game {
        let mut game = Game::from_sfen(Rules::default(), self.start()).expect("the start is valid");
        for usi in line.moves.split_whitespace() {
            game.parse_move(usi).ok().and_then(|mv| game.play(mv).ok()).expect("the line is legal");
        }
        game
    }
}

impl Line {
    /// What is said of the move with this number.
    pub fn note(&self, ply: usize) -> Option<&Text> {
        self.notes.iter().find(|note| note.ply == ply).map(|note| &note.text)
    }
}
