//! What the evaluation counts besides material: control, and the safety of the kings.

use std::sync::LazyLock;

use komadai_rules::{Bitboard, Color, Kind, Position, Shogi, Square, Variant};

use super::Control;
use super::weights::Weights;

/// The pieces in hand that count toward an attack.
const RESERVES: [Kind; 6] = [Kind::Lance, Kind::Knight, Kind::Silver, Kind::Gold, Kind::Bishop, Kind::Rook];

/// The squares one step from a king, and two steps.
type Rings = [Bitboard; 2];

/// How much better Black stands.
#[inline(always)]
pub(super) fn balance<V: Variant>(position: &Position<V>, control: &Control) -> i32 {
    let (black, white) =
        (rings_around(position.king(Color::Black)), rings_around(position.king(Color::White)));
    let weights = Weights::of::<V>();
    Side { position, control, weights, us: Color::Black, own_king: black, enemy_king: white }.score()
        - Side { position, control, weights, us: Color::White, own_king: white, enemy_king: black }.score()
}

#[inline(always)]
fn rings_around(king: Option<Square>) -> Rings {
    static RINGS: LazyLock<Vec<Rings>> = LazyLock::new(|| {
        let ring = |king: Square, steps| {
            Shogi::SQUARES.into_iter().filter(|&it| king.distance(it) == steps).collect()
        };
        Shogi::SQUARES.into_iter().map(|king| [ring(king, 1), ring(king, 2)]).collect()
    });
    king.map_or([Bitboard::EMPTY; 2], |king| RINGS[king.index()])
}

struct Side<'a, V: Variant> {
    position: &'a Position<V>,
    control: &'a Control,
    weights: &'a Weights,
    us: Color,
    own_king: Rings,
    enemy_king: Rings,
}

impl<V: Variant> Side<'_, V> {
    #[inline(always)]
    fn score(&self) -> i32 {
        self.coverage() + self.loose_pieces() + self.king_attack() + self.king()
    }

    #[inline(always)]
    fn coverage(&self) -> i32 {
        let ours = self.control.of(self.us);
        let within = |area: Bitboard, [once, twice]: [i32; 2]| {
            once * count(ours.once & area) + twice * count(ours.twice & area)
        };
        let mut total = within(V::SQUARES, self.weights.covering);
        total += within(V::zone(self.us), self.weights.covering_zone);
        for ring in 0..2 {
            total += within(self.own_king[ring], self.weights.covering_own_king[ring]);
            total += within(self.enemy_king[ring], self.weights.covering_enemy_king[ring]);
        }
        total
    }

    #[inline(always)]
    fn loose_pieces(&self) -> i32 {
        let (ours, theirs) = (self.control.of(self.us), self.control.of(!self.us));
        let pieces = self.position.occupied_by(self.us);
        let loose = pieces - ours.once;
        let [loose_weight, attacked, hanging] = self.weights.loose_attacked_hanging;
        loose_weight * count(loose)
            + attacked * count(pieces & theirs.once)
            + hanging * count(loose & theirs.once)
    }

    /// Holes beside the enemy king, and its lack of flights, matter with the pieces that we can drop.
    #[inline(always)]
    fn king_attack(&self) -> i32 {
        let (ours, theirs) = (self.control.of(self.us), self.control.of(!self.us));
        let ring = self.enemy_king[0] & V::SQUARES;
        let unguarded = ring - theirs.twice;
        let flights = ring - ours.once - self.position.occupied_by(!self.us);
        let hand = self.position.hand(self.us);
        let reserves = usize::from(RESERVES.iter().map(|&kind| hand.count(kind)).sum::<u8>().min(3));
        let by_count = |table: &[[i32; 4]; 4], squares: Bitboard| table[reserves][squares.len().min(3)];
        by_count(&self.weights.breaches, unguarded & ours.once)
            + by_count(&self.weights.flights, flights)
            + self.weights.unguarded[reserves] * count(unguarded - self.position.occupied())
    }

    #[inline(always)]
    fn king(&self) -> i32 {
        let Some(king) = self.position.king(self.us) else { return 0 };
        let from_edge = (king.file() - 1).min(V::FILES - king.file());
        let has_entered = V::HAS_IMPASSE && self.position.king_entered(self.us);
        let in_camp = self.position.occupied_by(self.us) & V::zone(self.us);
        self.weights.king_file[usize::from(from_edge)]
            + if has_entered { self.weights.entered * count(in_camp) } else { 0 }
    }
}

#[inline(always)]
fn count(squares: Bitboard) -> i32 {
    squares.len() as i32
}
