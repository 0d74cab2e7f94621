//! Positions in the making, and the checks that turn one into a position.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::description::Special;
use crate::{Color, Kind, Mailbox, Piece, Position, Rules, SetupError, Square, Waivers};

/// Any arrangement of a game's pieces, possible or not: what an editor or a record reader builds. It is displayed as SFEN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    /// Shared until it is changed.
    board: Arc<BTreeMap<Square, Piece>>,
    /// By colour and kind, which is SFEN's order.
    hands: BTreeMap<(Color, u16), u8>,
    /// The side to move.
    pub turn: Color,
    /// The number of the next move, from 1.
    pub move_number: u32,
    /// Where a piece other than a lion has just taken a lion, in a game that minds.
    pub lion_taken: Option<Square>,
}

impl Setup {
    /// An empty board and empty hands, with Black to make move 1.
    pub fn new(rules: Rules) -> Setup {
        let (board, hands) = Default::default();
        Setup { rules, board, hands, turn: Color::Black, move_number: 1, lion_taken: None }
    }

    /// The game's start.
    pub fn start(rules: Rules) -> Setup {
        rules.started().0.clone()
    }

    /// Which game it is of.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The piece on `square`.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.get(&square).copied()
    }

    /// Puts a piece on `square`, or empties it.
    pub fn set_piece(&mut self, square: Square, piece: Option<Piece>) {
        match piece {
            Some(piece) => Arc::make_mut(&mut self.board).insert(square, piece),
            None => Arc::make_mut(&mut self.board).remove(&square),
        };
    }

    /// Every piece on the board, with its square.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.board.iter().map(|(&square, &piece)| (square, piece))
    }

    /// How many of `piece` are in its owner's hand.
    pub fn count_held(&self, piece: Piece) -> u8 {
        self.hands.get(&(piece.color, piece.kind.index)).copied().unwrap_or(0)
    }

    /// Sets how many of `piece` are in its owner's hand.
    pub fn set_held(&mut self, piece: Piece, count: u8) {
        match count {
            0 => self.hands.remove(&(piece.color, piece.kind.index)),
            _ => self.hands.insert((piece.color, piece.kind.index), count),
        };
    }

    /// What is in the hands, Black's first, and how many of each.
    pub fn held(&self) -> impl Iterator<Item = (Piece, u8)> {
        let piece = |color, index| Piece { color, kind: Kind { rules: self.rules, index } };
        self.hands.iter().map(move |(&(color, index), &count)| (piece(color, index), count))
    }

    /// How many pieces of an unpromoted `kind` there are, in either hand or either way up on the board.
    pub fn in_play(&self, kind: Kind) -> usize {
        let held = Color::ALL.map(|color| usize::from(self.count_held(Piece { color, kind })));
        held[0] + held[1] + self.pieces().filter(|(_, piece)| piece.kind.unpromoted() == kind).count()
    }

    /// Gives `color` every piece of the set that is not yet anywhere, as mate problems do.
    pub fn give_the_rest(&mut self, color: Color) {
        let set = Setup::start(self.rules);
        for kind in self.rules.kinds().filter(|kind| kind.can_be_held()) {
            let (piece, rest) = (Piece { color, kind }, set.in_play(kind).saturating_sub(self.in_play(kind)));
            self.set_held(piece, self.count_held(piece).saturating_add(rest as u8));
        }
    }

    /// The position, if it breaks no rule but those that are waived. Pieces may be missing, kings included.
    pub fn validate(&self, waivers: Waivers) -> Result<Position, SetupError> {
        if let Some((_, start)) = self.rules.started_already().filter(|start| start.0 == *self) {
            return Ok(start.clone());
        }
        if let Some((square, _)) = self.pieces().find(|&(square, _)| !self.rules.has_square(square)) {
            return Err(SetupError::OffBoard(square));
        }
        if let Some((_, piece)) = self.pieces().find(|(_, piece)| piece.kind.rules != self.rules) {
            return Err(SetupError::ForeignPiece(piece.kind));
        }
        match self.rules.bitboard_variant() {
            Some(id) => crate::conversion::validate(id, self, waivers),
            None => self.validate_general(waivers).map(Position::from),
        }
    }

    fn validate_general(&self, waivers: Waivers) -> Result<Mailbox, SetupError> {
        self.check_against_set()?;
        let (game, mailbox) = (self.rules.description(), Mailbox::new(self));
        if !game.ending.check && !self.pieces().any(|(_, piece)| piece.kind.royal) {
            return Err(SetupError::NoKings(
                self.rules.kinds().find(|kind| kind.royal).expect("a game has one"),
            ));
        }
        if mailbox.is_checked(!self.turn) {
            return Err(SetupError::WaitingInCheck(!self.turn));
        }
        // Only drops are barred from making these. Where moves make them too, they are no fault.
        if let Some(drops) = game.drops.as_ref().filter(|_| !game.has(Special::BorrowedMoves)) {
            if !drops.stuck && !waivers.dead_pieces {
                mailbox.check_dead_pieces()?;
            }
            if !waivers.two_pawns {
                mailbox.check_pawn_files()?;
            }
        }
        Ok(mailbox)
    }

    /// Without drops there is no set to keep to: problems add pieces, and a capture can change one into another.
    fn check_against_set(&self) -> Result<(), SetupError> {
        if let Some((piece, _)) = self.held().find(|(piece, _)| !piece.kind.can_be_held()) {
            return Err(SetupError::NotHoldable(piece.kind));
        }
        let set = Setup::from_sfen(self.rules, self.rules.start())
            .expect("a position is read only after the start");
        let count =
            |setup: &Setup, color, kind| setup.pieces().filter(|it| it.1 == Piece { color, kind }).count();
        for kind in self.rules.kinds().filter(|kind| kind.royal && !kind.is_promoted()) {
            let is_single = Color::ALL.iter().all(|&color| count(&set, color, kind) <= 1);
            if let Some(color) =
                Color::ALL.into_iter().find(|&color| is_single && count(self, color, kind) > 1)
            {
                return Err(SetupError::TwoKings(color, kind));
            }
        }
        for kind in self.rules.kinds().filter(|kind| kind.can_be_held()) {
            let (found, most) = (self.in_play(kind), set.in_play(kind).try_into().unwrap_or(u8::MAX));
            if found > usize::from(most) {
                return Err(SetupError::TooMany { kind, found, most });
            }
        }
        Ok(())
    }
}
