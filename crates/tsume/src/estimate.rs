//! First guesses at the proof and disproof numbers of a move that has not been searched.
//!
//! They only order the search. Their weights are fitted, by random perturbation, to the nodes that problems take.

use komadai_rules::{Bitboard, Kind, Move, Piece, Position, Square, Variant};

use crate::pieces::Pieces;
use crate::value::Value;

/// Both numbers of an estimate are at least this.
const LEAST: i32 = 4;
const LIKELY_MATE: Value = Value::open(1, 64);

/// What the moves of one position have in common, worked out when it is first needed.
#[derive(Default)]
pub(crate) struct Estimator {
    net: Option<Net>,
    /// The latest square that a check landed on, and how many of the defender's other pieces guard it.
    guards: Option<(Square, i32)>,
    /// The squares that the attacker's pieces attack, but for those that give check.
    control: Option<Bitboard>,
}

/// The squares beside the defender's king that hold none of its own pieces.
struct Net {
    /// Those that nothing attacks.
    free: Bitboard,
    /// Each that just one piece attacks, and that piece.
    held: [(Bitboard, Bitboard); 8],
}

impl Net {
    #[inline(always)]
    fn around<V: Variant>(position: &Position<V>, king: Square) -> Net {
        let us = position.turn();
        // The king does not shield the square behind it.
        let occupied = position.occupied() - king.into();
        let ring = position.attacks_from(king) - position.occupied_by(!us);
        let mut net = Net { free: Bitboard::EMPTY, held: Default::default() };
        for (square, held) in ring.into_iter().zip(&mut net.held) {
            let attackers = position.attackers_through(square, us, occupied);
            match attackers.len() {
                0 => net.free |= square.into(),
                1 => *held = (square.into(), attackers),
                _ => {}
            }
        }
        net
    }

    /// The squares that nothing attacks once the piece on `from` has left.
    #[inline(always)]
    fn free_without(&self, from: Bitboard) -> Bitboard {
        self.held
            .iter()
            .fold(self.free, |free, &(square, holder)| if holder == from { free | square } else { free })
    }
}

/// The sum of each feature times its weights for the proof and the disproof number.
#[inline(always)]
fn weigh<const N: usize>(features: [(i32, [i32; 2]); N]) -> Value {
    let sum = |number: usize| {
        features.iter().map(|(feature, weights)| feature * weights[number]).sum::<i32>().max(LEAST) as u32
    };
    Value::open(sum(0), sum(1))
}

impl Estimator {
    /// A check is as hard to prove as it has evasions. `hand` is the attacker's after it.
    #[inline(always)]
    pub(crate) fn check<V: Variant>(&mut self, position: &Position<V>, mv: Move, hand: Pieces) -> Value {
        let (us, to) = (position.turn(), mv.to());
        let (Some(king), Some(moved)) = (position.king(!us), position.moved_kind(mv)) else {
            return LIKELY_MATE;
        };
        let net = match &mut self.net {
            Some(net) => net,
            none => none.insert(Net::around(position, king)),
        };
        let from = mv.from().map_or(Bitboard::EMPTY, Bitboard::from);
        let kind = moved.promoted().filter(|_| mv.is_promotion()).unwrap_or(moved);
        let occupied = position.occupied() - from - king.into();
        let attacks = Piece { color: us, kind }.attacks(to, occupied);
        let free = if from.is_empty() { net.free } else { net.free_without(from) };
        let escapes = (free - attacks - to.into()).len() as i32;

        let guards = match self.guards {
            Some((square, guards)) if square == to => guards,
            _ => self.guards.insert((to, (position.attackers(to, !us) - king.into()).len() as i32)).1,
        };
        let (is_direct, is_near) = (attacks.contains(king), to.distance(king) == 1);
        let captors = if is_direct { guards } else { 0 };
        let is_supported =
            (captors > 0 || is_near) && !(position.attackers_through(to, us, occupied) - from).is_empty();
        let king_captures = is_near && !is_supported;
        let can_be_blocked = !is_direct || !is_near && kind != Kind::Knight;
        if escapes + captors == 0 && !king_captures && !can_be_blocked {
            return LIKELY_MATE;
        }
        let is_given_away = (captors > 0 || king_captures) && !is_supported;
        weigh([
            (1, [-31, 54]),
            (escapes, [28, -6]),
            ((escapes - 2).max(0), [14, 0]),
            (net.free.len() as i32, [11, 0]),
            (captors, [37, -2]),
            (king_captures.into(), [35, 0]),
            (can_be_blocked.into(), [33, 22]),
            ((can_be_blocked && from.is_empty()).into(), [7, 0]),
            (is_given_away.into(), [46, -22]),
            ((is_supported && captors > 0).into(), [13, 0]),
            (position.piece_at(to).is_some().into(), [-28, 0]),
            (from.is_empty().into(), [5, -7]),
            ((hand == Pieces::default()).into(), [1, 2]),
        ])
    }

    /// An evasion is as hard to prove as it leaves the king room. `hand` is the attacker's.
    #[inline(always)]
    pub(crate) fn evasion<V: Variant>(&mut self, position: &Position<V>, mv: Move, hand: Pieces) -> Value {
        let (us, to) = (position.turn(), mv.to());
        let by_king = mv.from() == position.king(us);
        let king = position.king(us).filter(|_| !by_king).unwrap_or(to);
        let attacked_by = |pieces: Bitboard, occupied| {
            let attacks =
                |from| position.piece_at(from).map_or(Bitboard::EMPTY, |piece| piece.attacks(from, occupied));
            pieces.into_iter().fold(Bitboard::EMPTY, |all, from| all | attacks(from))
        };
        let others = position.occupied_by(!us) - position.checkers();
        let control = *self.control.get_or_insert_with(|| attacked_by(others, position.occupied()));
        let control = control | attacked_by(position.checkers() - to.into(), position.occupied() | to.into());
        let ring = Piece { color: us, kind: Kind::King }.attacks(king, Bitboard::EMPTY) & V::SQUARES;
        let own = (position.occupied_by(us) - mv.from().map_or(Bitboard::EMPTY, Bitboard::from)) | to.into();
        let (free, held) = ((ring - own - control).len() as i32, (ring & control).len() as i32);
        let captures = position.piece_at(to).is_some();
        let is_guarded_block =
            !by_king && !captures && position.attackers(to, us).len() + usize::from(mv.from().is_none()) > 1;
        weigh([
            (1, [-6, 35]),
            (free, [6, -7]),
            (held, [0, 3]),
            ((held == 0).into(), [42, 4]),
            (captures.into(), [-8, -21]),
            (by_king.into(), [-2, -9]),
            (is_guarded_block.into(), [-5, -11]),
            ((hand == Pieces::default()).into(), [-24, 6]),
        ])
    }
}
