//! Opening books, in YaneuraOu's text format. Those that are built in come from the engine's own search.
//!
//! A line `sfen …` gives a position. Each line after it gives a move, the reply that is expected or `none`, and then as
//! many as it likes of the move's value, its depth and how often it was chosen. Lines after `#` or `//` are comments.

use std::collections::HashMap;
use std::io::{self, BufRead, Read};
use std::sync::{Arc, LazyLock};

use komadai_family::{Game, Move, Position, Rules};
use komadai_rules::VariantId;
use rand::Rng;
use rand::seq::IndexedRandom;

/// The largest books that are published have about a third of this.
const MOST_POSITIONS: usize = 10_000_000;
/// Far more than an SFEN takes.
const MOST_LINE_BYTES: u64 = 4096;
/// A search may do better than a move that the book values below this.
const LOST: i32 = -1000;

/// Moves for the positions of one game.
#[derive(Debug)]
pub struct Book {
    rules: Rules,
    /// By the position's hash, which leaves out its move number.
    moves: HashMap<u64, Vec<BookMove>>,
}

/// A move of a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookMove {
    /// It is legal.
    pub mv: Move,
    /// To the side that makes it, in hundredths of a pawn.
    pub value: i32,
    /// How often it was chosen in whatever the book was made from.
    pub count: u32,
}

/// Why a file is not used as a book.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// It cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The line with this number is at fault.
    #[error("line {0}: {1}")]
    Line(usize, String),
    /// It has nothing to play.
    #[error("it has no legal move of {0}")]
    Empty(Rules),
}

impl Book {
    /// Any move within this of a position's best may be played, so that games vary.
    pub const MARGIN: i32 = 30;

    /// The book that comes with Komadai, if the game has one.
    pub fn built_in(rules: Rules) -> Option<Arc<Book>> {
        fn read(id: VariantId, text: &str) -> Arc<Book> {
            Book::read(id.into(), text.as_bytes()).expect("a built-in book is sound").into()
        }
        static SHOGI: LazyLock<Arc<Book>> =
            LazyLock::new(|| read(VariantId::Shogi, include_str!("../books/shogi.db")));
        static MINISHOGI: LazyLock<Arc<Book>> =
            LazyLock::new(|| read(VariantId::Minishogi, include_str!("../books/minishogi.db")));
        match rules.bitboard_variant()? {
            VariantId::Shogi => Some(SHOGI.clone()),
            VariantId::Minishogi => Some(MINISHOGI.clone()),
            _ => None,
        }
    }

    /// Reads a book. Moves that are not legal are left out, as books list `resign` and `none` too.
    pub fn read(rules: Rules, mut source: impl BufRead) -> Result<Book, BookError> {
        let (mut moves, mut position) = (HashMap::<_, Vec<BookMove>>::new(), None::<Position>);
        let mut bytes = Vec::new();
        for number in 1.. {
            bytes.clear();
            if source.by_ref().take(MOST_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
                break;
            }
            let fault = |cause: &dyn ToString| BookError::Line(number, cause.to_string());
            // Comments may be in Shift_JIS.
            let line = String::from_utf8_lossy(&bytes);
            let line = line.trim_start_matches('\u{feff}').trim();
            let is_cut = !bytes.ends_with(b"\n") && bytes.len() as u64 == MOST_LINE_BYTES;
            if line.is_empty() || line.starts_with('#') || line.starts_with("//") {
                if is_cut {
                    source.skip_until(b'\n')?;
                }
                continue;
            } else if is_cut {
                return Err(fault(&"it is too long for a book in YaneuraOu's text format"));
            } else if moves.len() > MOST_POSITIONS {
                return Err(fault(&format!("a book has at most {MOST_POSITIONS} positions")));
            } else if let Some(sfen) = line.strip_prefix("sfen ") {
                position = Some(Position::from_sfen(rules, sfen).map_err(|cause| fault(&cause))?);
                continue;
            }
            let position = position.as_ref().ok_or_else(|| fault(&"expected \"sfen\" and a position"))?;
            let mut words = line.split_whitespace();
            let Some(Ok(mv)) = words.next().map(|word| position.parse_move(word)) else { continue };
            let mut figure = |skipped| words.nth(skipped).and_then(|word| word.parse::<i32>().ok());
            let (value, count) = (figure(1).unwrap_or(0), figure(1).map_or(1, i32::unsigned_abs));
            let known = moves.entry(position.hash()).or_default();
            if known.iter().all(|other| other.mv != mv) {
                known.push(BookMove { mv, value, count });
            }
        }
        if moves.is_empty() { Err(BookError::Empty(rules)) } else { Ok(Book { rules, moves }) }
    }

    /// A move for `game`, the more often the more it was chosen. A position that has come round again gets none, as the
    /// book would go round for ever.
    pub fn choose(&self, game: &Game, rng: &mut impl Rng) -> Option<BookMove> {
        if game.rules() != self.rules || game.occurrences() > 1 {
            return None;
        }
        let position = game.position();
        let mut moves = self.moves.get(&position.hash()).cloned().or_else(|| self.turned_moves(position))?;
        let least = moves.iter().map(|it| it.value).max()?.saturating_sub(Book::MARGIN).max(LOST);
        moves.retain(|it| it.value >= least && game.validate(it.mv).is_ok());
        moves.choose_weighted(rng, |it| u64::from(it.count.max(1))).ok().copied()
    }

    /// Many books have each position only as Black would see it, with the board turned round and the colours swapped.
    fn turned_moves(&self, position: &Position) -> Option<Vec<BookMove>> {
        // The larger boards are not written with one character for a square.
        self.rules.bitboard_variant()?;
        let twin = Position::from_sfen(self.rules, &turned_sfen(&position.to_string())?).ok()?;
        let turn = |letter: char| match letter {
            '1'..='9' => char::from(b'1' + b'0' + self.rules.files() - letter as u8),
            'a'..='i' => char::from(b'a' + (self.rules.ranks() - 1) - (letter as u8 - b'a')),
            _ => letter,
        };
        let turned = |it: &BookMove| {
            let mv = position.parse_move(&String::from_iter(it.mv.to_string().chars().map(turn))).ok()?;
            Some(BookMove { mv, ..*it })
        };
        self.moves.get(&twin.hash())?.iter().map(turned).collect()
    }
}

fn turned_sfen(sfen: &str) -> Option<String> {
    let swap = |letter: char| {
        if letter.is_lowercase() { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() }
    };
    let swapped = String::from_iter(sfen.chars().map(swap));
    let [board, side, hands, ..] = Vec::from_iter(swapped.split(' '))[..] else { return None };
    let board = String::from_iter(board.split_inclusive(|letter| letter != '+').rev());
    Some(format!("{board} {} {hands} 1", if side == "B" { 'w' } else { 'b' }))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    fn read(text: &[u8]) -> Result<Book, BookError> {
        Book::read(Rules::default(), text)
    }

    #[test]
    fn a_book_as_others_write_it_gives_its_good_legal_moves() {
        let position = Rules::default().start().replace(" 1", " 0");
        let moves = "7g7f 3c3d 50 32 9\r\n2g2f none 20\r\n1g1f none 19 1 99\r\n5e5d none 90\r\nresign none 99\r\n\r\n";
        let text = [
            b"\xef\xbb\xbf#YANEURAOU-DB2016 1.00\r\n// \x92\xe8\r\n",
            format!("sfen {position}\r\n{moves}").as_bytes(),
        ]
        .concat();
        let (book, rng) = (read(&text).unwrap(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
        let mut game = Game::new(Rules::default());
        let chosen = BTreeSet::from_iter((0..200).map(|_| book.choose(&game, rng).unwrap().mv.to_string()));
        assert_eq!(Vec::from_iter(chosen), ["2g2f", "7g7f"]);
        for usi in ["2h3h", "8b7b", "3h2h", "7b8b"] {
            game.play(game.parse_move(usi).unwrap()).unwrap();
            assert_eq!(book.choose(&game, rng), None);
        }
    }

    #[test]
    fn a_position_is_found_turned_round_and_a_lost_one_is_left_to_the_search() {
        let text = format!(
            "#{}\nsfen 4k4/9/9/9/9/9/1+P7/9/4K4 b G2p 1\nG*1b\nsfen 4k4/9/9/9/9/9/9/9/4K4 b g 1\n5i5h none -31990",
            "long ".repeat(2000)
        );
        let (book, rng) = (read(text.as_bytes()).unwrap(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
        let mut choice = |sfen| {
            let game = Game::from(Position::from_sfen(Rules::default(), sfen).unwrap());
            book.choose(&game, rng).map(|it| it.mv.to_string())
        };
        assert_eq!(choice("4k4/9/7+p1/9/9/9/9/9/4K4 w 2Pg 8").as_deref(), Some("G*9h"));
        assert_eq!(choice("4k4/9/9/9/9/9/9/9/4K4 b g 1"), None);
    }

    #[test]
    fn what_is_no_book_of_this_game_is_refused_with_its_cause() {
        for (text, cause) in [
            (&b""[..], "no legal move"),
            (b"#\n7g7f none", "line 2: expected \"sfen\""),
            (b"sfen rbsgk/4p/5/P4/KGSBR b - 1", "line 1: "),
            (&[0; 9999], "too long"),
        ] {
            assert!(read(text).unwrap_err().to_string().contains(cause), "{cause}");
        }
    }

    #[test]
    fn the_built_in_books_give_varied_games() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
        for (id, least) in [(VariantId::Shogi, 50), (VariantId::Minishogi, 5)] {
            let book = Book::built_in(id.into()).unwrap();
            let mut line = || {
                let mut game = Game::new(id.into());
                while let Some(BookMove { mv, .. }) = book.choose(&game, rng) {
                    game.play(mv).unwrap();
                }
                assert!(game.moves().len() >= 2);
                game.position().hash()
            };
            assert!(BTreeSet::from_iter((0..100).map(|_| line())).len() >= least, "{id}");
        }
    }
}
