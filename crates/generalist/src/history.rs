//! What the search learns as it goes: which moves refute others, and how the evaluation errs.
//!
//! The tables have one size for every game. In the large ones, entries are shared.

use komadai_engine::alpha_beta::apply_gravity;
use komadai_family::{Cell, Color, Mailbox, Move, Rules};

/// No entry strays further than this from zero.
const LIMIT: i32 = 16_000;
const SMALL: usize = 1 << 16;
const LARGE: usize = 1 << 19;
/// Corrections are kept in these fractions of a hundredth of a pawn.
const CORRECTION_GRAIN: i32 = 128;

/// Where the continuation history of the last move begins, and that of the one before it.
pub(crate) type Context = [usize; 2];

pub(crate) struct History {
    files: usize,
    squares: usize,
    butterfly: Box<[i16; SMALL]>,
    captures: Box<[i16; SMALL]>,
    continuations: Box<[i16; LARGE]>,
    corrections: Box<[i16; SMALL]>,
}

impl History {
    pub(crate) fn new(rules: Rules) -> History {
        fn zeros<const N: usize>() -> Box<[i16; N]> {
            vec![0; N].try_into().expect("the length is N")
        }
        let files = usize::from(rules.files());
        let squares = files * usize::from(rules.ranks());
        History {
            files,
            squares,
            butterfly: zeros(),
            captures: zeros(),
            continuations: zeros(),
            corrections: zeros(),
        }
    }

    /// The context after `mv`, which moves `piece`. A null move has none of either.
    #[inline(always)]
    pub(crate) fn context_after(&self, context: Context, played: Option<(Cell, Move)>) -> Context {
        let arrival = played.map_or(0, |(piece, mv)| self.arrival(piece, mv));
        [scatter(arrival as u64, LARGE), context[0] + LARGE / 3]
    }

    #[inline(always)]
    pub(crate) fn of_quiet(&self, board: &Mailbox, context: Context, mv: Move) -> i32 {
        let arrival = self.arrival(board.moved(mv), mv);
        let continuation = |start: usize| i32::from(self.continuations[(start + arrival) % LARGE]);
        i32::from(self.butterfly[butterfly_index(board, mv)])
            + continuation(context[0])
            + continuation(context[1])
    }

    #[inline(always)]
    pub(crate) fn of_capture(&self, board: &Mailbox, mv: Move) -> i32 {
        self.captures[self.capture_index(board, mv)].into()
    }

    /// Credits `mv` with `bonus`, which is negative for a move that failed.
    pub(crate) fn update(&mut self, board: &Mailbox, context: Context, mv: Move, bonus: i32) {
        if board.is_capture(mv) {
            return apply_gravity(&mut self.captures[self.capture_index(board, mv)], bonus, LIMIT);
        }
        apply_gravity(&mut self.butterfly[butterfly_index(board, mv)], bonus, LIMIT);
        let arrival = self.arrival(board.moved(mv), mv);
        for start in context {
            apply_gravity(&mut self.continuations[(start + arrival) % LARGE], bonus, LIMIT);
        }
    }

    /// Correction history: by how much searches have lately differed from the evaluation in positions like this.
    #[inline(always)]
    pub(crate) fn correction(&self, board: &Mailbox) -> i32 {
        correction_indices(board).iter().map(|&index| i32::from(self.corrections[index])).sum::<i32>()
            / CORRECTION_GRAIN
    }

    pub(crate) fn update_correction(&mut self, board: &Mailbox, error: i32, depth: i32) {
        for index in correction_indices(board) {
            apply_gravity(&mut self.corrections[index], (error * depth).clamp(-LIMIT / 4, LIMIT / 4), LIMIT);
        }
    }

    /// A piece and a square. A cell's two lowest bits are never equal, which leaves room to tell a drop apart.
    #[inline(always)]
    fn arrival(&self, piece: Cell, mv: Move) -> usize {
        let square = usize::from(mv.to().rank() - 1) * self.files + usize::from(mv.to().file() - 1);
        (piece.index() ^ usize::from(mv.from().is_none())) * self.squares + square
    }

    #[inline(always)]
    fn capture_index(&self, board: &Mailbox, mv: Move) -> usize {
        let victim = board.cell(mv.via().unwrap_or(mv.to()));
        (scatter(victim.index() as u64, SMALL) + self.arrival(board.moved(mv), mv)) % SMALL
    }
}

#[inline(always)]
fn scatter(key: u64, size: usize) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - size.ilog2())) as usize
}

#[inline(always)]
fn butterfly_index(board: &Mailbox, mv: Move) -> usize {
    scatter(u64::from(mv.to_bits()) << 1 | board.turn().index() as u64, SMALL)
}

/// One for the hands, and one for the kings' squares.
#[inline(always)]
fn correction_indices(board: &Mailbox) -> [usize; 2] {
    let [black, white] = Color::ALL.map(|color| board.king(color).map_or(0, |king| king.index() as u64));
    [board.hash() ^ board.board_hash(), black << 16 | white << 1]
        .map(|key| scatter(key ^ board.turn().index() as u64, SMALL))
}
