//! What names a position. The board is hashed apart from the attacker's hand, so that one look-up finds the
//! same board with more pieces or fewer; the defender holds the rest.

use komadai_rules::{Color, Kind, Move, Piece, Position, Square, Variant};

use crate::node::Counting;
use crate::pieces::{HELD, Pieces};

/// 96 bits: at 64, a search of hours would mistake one board for another now and then.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, packed(4))]
pub(crate) struct Board {
    pub(crate) check: u64,
    pub(crate) slot: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Key {
    pub(crate) board: Board,
    /// The attacker's hand.
    pub(crate) hand: Pieces,
}

/// SplitMix64's output function.
pub(crate) const fn mix(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

const fn random(seed: u64) -> Board {
    Board { check: mix(2 * seed), slot: mix(2 * seed + 1) as u32 }
}

const CODES: usize = 2 * Kind::ALL.len() * Square::COUNT;
const TURN: Board = random(CODES as u64);

static PLACED: [Board; CODES] = {
    let (mut table, mut code) = ([TURN; CODES], 0);
    while code < CODES {
        table[code] = random(code as u64);
        code += 1;
    }
    table
};

impl Board {
    #[inline(always)]
    fn toggle(&mut self, other: Board) {
        *self = Board { check: self.check ^ other.check, slot: self.slot ^ other.slot };
    }

    #[inline(always)]
    fn toggle_piece(&mut self, color: Color, kind: Kind, square: Square) {
        self.toggle(PLACED[(2 * kind.index() + color.index()) * Square::COUNT + square.index()]);
    }
}

impl Key {
    /// Problems with other pieces, sides or ways of counting get other keys, so one table can serve them in turn.
    pub(crate) fn of<V: Variant>(position: &Position<V>, attacker: Color, counting: Counting) -> Key {
        let hand = Pieces::of(position.hand(attacker));
        let held = hand.plus(Pieces::of(position.hand(!attacker)));
        let placed =
            position.pieces().map(|(_, piece)| piece.kind.unpromoted()).filter(|kind| HELD.contains(kind));
        let in_play = placed.fold(held, Pieces::with);
        let problem = u64::from(in_play.0) << 32
            | u64::from(V::FILES) << 24
            | (counting as u64) << 17
            | (attacker.index() as u64) << 16;
        let mut board = random(problem >> 1);
        position.pieces().for_each(|(square, Piece { color, kind })| board.toggle_piece(color, kind, square));
        if position.turn() != attacker {
            board.toggle(TURN);
        }
        Key { board, hand }
    }

    /// The key after `mv` is played in `position`.
    #[inline(always)]
    pub(crate) fn after<V: Variant>(mut self, position: &Position<V>, mv: Move, is_attack: bool) -> Key {
        let (us, to) = (position.turn(), mv.to());
        let mut kind = position.moved_kind(mv).expect("a legal move has a piece");
        self.board.toggle(TURN);
        match mv.from() {
            None if is_attack => self.hand = self.hand.without(kind),
            None => {}
            Some(from) => {
                self.board.toggle_piece(us, kind, from);
                kind = kind.promoted().filter(|_| mv.is_promotion()).unwrap_or(kind);
                if let Some(captured) = position.piece_at(to) {
                    self.board.toggle_piece(!us, captured.kind, to);
                    if is_attack {
                        self.hand = self.hand.with(captured.kind.unpromoted());
                    }
                }
            }
        }
        self.board.toggle_piece(us, kind, to);
        self
    }

    /// Marks or unmarks the piece on `square` as just interposed, which gives the attacker a choice that it has at no
    /// other time.
    #[inline(always)]
    pub(crate) fn toggle_interposed(&mut self, square: Square) {
        self.board.toggle(random((CODES + 1 + square.index()) as u64));
    }

    /// A hash of the whole key.
    #[inline(always)]
    pub(crate) fn digest(self) -> u64 {
        self.board.check ^ mix(self.hand.0.into())
    }
}
