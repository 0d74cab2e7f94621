//! The three games of the bitboard generator, played by `komadai-engine`.

use std::borrow::Cow;
use std::sync::Arc;

use komadai_engine::{Action, Engine, Host, Network, Options};
use komadai_rules::{
    Color, Declaration, Game, Kind, Move, Piece, Position, Setup, Square, Variant, VariantId, Waivers,
};

use super::{Board, NODES_PER_MEGABYTE};
use crate::instinct::Impression;
use crate::tactics::{captured_value, exchange, win_in_one, worth};

/// Gives the network for a game. Without one, the hand-written evaluation serves.
pub type Networks = fn(VariantId) -> Option<Arc<Network>>;

pub(crate) struct Bitboards<'a, V: Variant> {
    game: Cow<'a, Game<V>>,
    networks: Networks,
}

impl<'a, V: Variant> Bitboards<'a, V> {
    pub(crate) fn new(game: &'a Game<V>, networks: Networks) -> Self {
        Bitboards { game: Cow::Borrowed(game), networks }
    }
}

impl<V: Variant> Board for Bitboards<'_, V> {
    type Move = Move;

    fn turn(&self) -> Color {
        self.game.position().turn()
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.game.legal_moves().to_vec()
    }

    fn is_legal(&self, mv: Move) -> bool {
        self.game.validate(mv).is_ok()
    }

    fn declaration(&self) -> Option<Declaration> {
        self.game.position().declaration(self.turn())
    }

    fn material(&self, color: Color) -> i32 {
        let position = self.game.position();
        let standing = position.pieces().filter(|(_, piece)| piece.color == color && !piece.kind.is_royal());
        let held = position.hand(color).iter().map(|(kind, count)| worth(kind) * i32::from(count));
        standing.map(|(_, piece)| worth(piece.kind)).chain(held).sum()
    }

    fn win_in_one(&self) -> Option<Move> {
        win_in_one(&mut Game::clone(&self.game))
    }

    fn takes_for_free(&self, mv: Move) -> bool {
        let position = self.game.position();
        captured_value(position, mv) > 0 && exchange(position, mv) == captured_value(position, mv)
    }

    fn impression(&self, mv: Move) -> Impression {
        impression(self.game.position(), mv)
    }

    fn without_their_hand(&self) -> Option<Self> {
        let (position, color) = (self.game.position(), !self.turn());
        let mut setup = Setup::from(position);
        position.hand(color).iter().for_each(|(kind, _)| setup.set_held(Piece { color, kind }, 0));
        let imagined =
            setup.validate_waiving::<V>(Waivers::ALL).ok().filter(|_| !position.hand(color).is_empty())?;
        Some(Bitboards { game: Cow::Owned(imagined.into()), networks: self.networks })
    }

    fn search(&self, options: Options, is_neural: bool, host: &mut dyn Host) -> Option<Action> {
        let network = is_neural.then(|| (self.networks)(V::ID)).flatten();
        let megabytes = (options.max_nodes / NODES_PER_MEGABYTE) as usize;
        let mut engine =
            Engine::<V>::with_network(megabytes, network).expect("there is memory for the hash table");
        Some(engine.search(&self.game, &options, host)?.action)
    }
}

pub(crate) fn impression<V: Variant>(position: &Position<V>, mv: Move) -> Impression {
    let (us, to) = (position.turn(), mv.to());
    let mut after = position.clone();
    let captured =
        after.play_unchecked(mv).captured().map(|piece| piece.kind).filter(|kind| !kind.is_royal());
    let takes_a_pawn = matches!(captured, Some(Kind::Pawn | Kind::Chick));
    Impression {
        takes_a_pawn,
        takes_more: captured.is_some() && !takes_a_pawn,
        takes_its_own: false,
        promotes: mv.is_promotion(),
        attacks_the_king: after.king(!us).is_some_and(|king| after.attacks_from(to).contains(king)),
        progress: Impression::progress(us, mv.from().map(Square::rank), to.rank()),
        is_hanging: !after.attackers(to, !us).is_empty() && after.attackers(to, us).is_empty(),
        is_stranded: after.attacks_from(to).is_empty(),
        drops_among: mv.dropped().map(|_| usize::from(V::FILES * V::RANKS) - position.occupied().len()),
    }
}
