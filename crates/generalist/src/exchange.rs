//! Static exchange evaluation (SEE): what a move nets once both sides have recaptured on its square.

use komadai_family::{Cell, Color, Mailbox, Move, Square};

use crate::Values;

/// The price of a side's last royal piece.
const WHOLE_GAME: i32 = 1_000_000;
const LONGEST_EXCHANGE: usize = 16;

impl Values {
    /// The [worth](Values::worth) of what the legal move `mv` takes off the board, less that of any of the mover's own.
    pub fn captured_value(&self, board: &Mailbox, mv: Move) -> i32 {
        self.taken(board, mv, |cell| self.of_cell(cell).worth)
    }

    /// The worth that the legal move `mv` nets, once both sides have recaptured on its square for as long as it pays.
    /// Pins and the rules on trading lions are not seen.
    pub fn exchange(&self, board: &Mailbox, mv: Move) -> i32 {
        let window = (-2 * WHOLE_GAME, 2 * WHOLE_GAME);
        self.swap_off(board, mv, self.captured_value(board, mv), window, |cell| self.of_cell(cell).worth)
    }

    /// What `mv` adds to the mover's lead in material, by capture and promotion.
    #[inline(always)]
    pub(crate) fn gain(&self, board: &Mailbox, mv: Move) -> i32 {
        let taken = self.taken(board, mv, |cell| self.price(board, cell));
        if mv.is_promotion() {
            taken + self.of_cell(board.arriving(mv)).worth - self.of_cell(board.moved(mv)).worth
        } else {
            taken
        }
    }

    /// Whether `mv` keeps at least `threshold` of its `gain` after the recaptures.
    #[inline]
    pub(crate) fn see(&self, board: &Mailbox, mv: Move, gain: i32, threshold: i32) -> bool {
        self.swap_off(board, mv, gain, (threshold - 1, threshold), |cell| self.price(board, cell))
            >= threshold
    }

    /// What its capture changes the lead by.
    #[inline(always)]
    fn price(&self, board: &Mailbox, cell: Cell) -> i32 {
        let piece = self.of_cell(cell);
        if self.is_last_royal(board, cell) { WHOLE_GAME } else { piece.worth + piece.held }
    }

    #[inline(always)]
    fn is_last_royal(&self, board: &Mailbox, cell: Cell) -> bool {
        self.of_cell(cell).is_royal && cell.color().is_some_and(|color| board.royals(color) == 1)
    }

    #[inline(always)]
    fn taken(&self, board: &Mailbox, mv: Move, price: impl Fn(Cell) -> i32) -> i32 {
        if !self.has_burners && !self.has_tramplers && mv.via().is_none() {
            return price(board.cell(mv.to()));
        }
        let signed = |cell: Cell| if cell.is_of(board.turn()) { -price(cell) } else { price(cell) };
        let captured: i32 = board.victims(mv).map(|at| signed(board.cell(at))).sum();
        match self.has_burners {
            true if self.is_burnt(board, mv) => captured - price(board.moved(mv)),
            true if self.of_cell(board.arriving(mv)).burns => {
                captured + neighbouring_enemies(board, mv).map(price).sum::<i32>()
            }
            _ => captured,
        }
    }

    fn is_burnt(&self, board: &Mailbox, mv: Move) -> bool {
        self.has_burners && neighbouring_enemies(board, mv).any(|cell| self.of_cell(cell).burns)
    }

    /// The result is clamped to the window, which lets most exchanges end early.
    #[inline(always)]
    fn swap_off(
        &self,
        board: &Mailbox,
        mv: Move,
        gain: i32,
        window: (i32, i32),
        price: impl Fn(Cell) -> i32,
    ) -> i32 {
        let to = mv.to();
        // A royal piece recaptures last, and one that takes without moving cannot be taken back.
        let stake = |cell: Cell| if self.is_last_royal(board, cell) { WHOLE_GAME } else { price(cell) };
        let risk = |from: Square| match board.cell(from) {
            cell if self.of_cell(cell).has_igui && from.distance(to) == 1 => 0,
            cell => stake(cell),
        };
        let mut gone = [mv.from().unwrap_or(to); LONGEST_EXCHANGE];
        gone[1] = mv.via().unwrap_or(gone[0]);
        let mut count = 1 + usize::from(mv.via().is_some());
        let mut at_stake = if self.is_burnt(board, mv) { 0 } else { stake(board.arriving(mv)) };
        // These are as `taker` sees them. It may always stop at `balance`.
        let (mut taker, mut balance, mut alpha, mut beta): (Color, _, _, _) =
            (!board.turn(), -gain, -window.1, -window.0);
        loop {
            alpha = alpha.max(balance).min(beta);
            let mut cheapest = (i32::MAX, to);
            if alpha < beta && balance + at_stake > alpha && count < LONGEST_EXCHANGE {
                board.for_each_attacker_without(to, taker, &gone[..count], |from| {
                    cheapest = cheapest.min((risk(from), from));
                });
            }
            if cheapest.0 == i32::MAX {
                return if taker == board.turn() { alpha } else { -alpha };
            }
            (taker, balance, alpha, beta) = (!taker, -(balance + at_stake), -beta, -alpha);
            (at_stake, gone[count]) = cheapest;
            count += 1;
        }
    }
}

fn neighbouring_enemies(board: &Mailbox, mv: Move) -> impl Iterator<Item = Cell> {
    let squares = mv.to().neighbours().into_iter().filter(move |&at| Some(at) != mv.via());
    squares.map(|at| board.cell(at)).filter(|cell| cell.is_of(!board.turn()))
}
