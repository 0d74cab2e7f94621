//! Play by search, weakened in the ways in which people go wrong.

use std::sync::Arc;

use komadai_engine::{Action, Engine, Host, Network, Options};
use komadai_rules::{
    Color, DeclarationRule, Game, Move, Piece, Position, Setup, Variant, VariantId, Verdict, Waivers,
};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::instinct::appeal;
use crate::tactics::{win_in_one, worth};

/// Gives the network for a game. Without one, the hand-written evaluation serves.
pub type Networks = fn(VariantId) -> Option<Arc<Network>>;

/// About one table entry is wanted for every four nodes.
pub const NODES_PER_MEGABYTE: u64 = 250_000;

/// With this many times the other side's material even the gentlest level concentrates, and finishes the game.
const WON_GAME: i32 = 6;
const FINISHER: Searcher = Searcher::careful(1500, 30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Searcher {
    pub(super) nodes: u64,
    /// The most by which it misjudges a move, in hundredths of a pawn. This also varies its games.
    pub(super) noise: u16,
    /// How often, in percent, it forgets what the other side could drop.
    pub(super) overlooks_drops: u32,
    /// How often, in percent, it plays on instinct: it then misses threats, and grabs what it can.
    pub(super) impulses: u32,
    /// How much of a beginner's instinct it has, in percent. With none, any piece may go anywhere.
    pub(super) instinct: u32,
    /// Whether it evaluates by the network, with which even a glance is too strong for the gentler levels.
    pub(super) is_neural: bool,
}

impl Searcher {
    pub(crate) const fn careful(nodes: u64, noise: u16) -> Searcher {
        Searcher { nodes, noise, overlooks_drops: 0, impulses: 0, instinct: 100, is_neural: false }
    }

    pub(crate) const fn neural(nodes: u64, noise: u16) -> Searcher {
        Searcher { is_neural: true, ..Searcher::careful(nodes, noise) }
    }

    pub(crate) fn choose<V: Variant>(
        &self,
        game: &Game<V>,
        declaration_rule: DeclarationRule,
        networks: Networks,
        rng: &mut impl Rng,
        host: &mut dyn Host,
    ) -> Option<Action> {
        let position = game.position();
        let declaration = position.declaration(position.turn());
        let must_look = game.outcome().is_some()
            || declaration.is_some_and(|it| it.verdict(declaration_rule) == Verdict::Win);
        if must_look || self.impulses > 0 && is_won(position) {
            return FINISHER.search(game, declaration_rule, networks, rng, host);
        }
        if let Some(mv) = win_in_one(&mut game.clone()) {
            return Some(Action::Play(mv));
        }
        if rng.random_ratio(self.impulses, 100) {
            return self.impulse(position, rng).map(Action::Play);
        }
        let imagined =
            rng.random_ratio(self.overlooks_drops, 100).then(|| without_their_hand(position)).flatten();
        let is_legal = |action: &Action| matches!(*action, Action::Play(mv) if game.validate(mv).is_ok());
        imagined
            .and_then(|imagined| {
                self.search(&imagined.into(), declaration_rule, networks, rng, host).filter(is_legal)
            })
            .or_else(|| self.search(game, declaration_rule, networks, rng, host))
    }

    fn search<V: Variant>(
        &self,
        game: &Game<V>,
        declaration_rule: DeclarationRule,
        networks: Networks,
        rng: &mut impl Rng,
        host: &mut dyn Host,
    ) -> Option<Action> {
        let mut options = Options::default();
        options.max_nodes = self.nodes;
        options.declaration_rule = declaration_rule;
        options.noise = self.noise;
        options.seed = rng.random();
        let network = self.is_neural.then(|| networks(V::ID)).flatten();
        Some(engine((self.nodes / NODES_PER_MEGABYTE) as usize, network).search(game, &options, host)?.action)
    }

    fn impulse<V: Variant>(&self, position: &Position<V>, rng: &mut impl Rng) -> Option<Move> {
        let weight = |&mv: &Move| appeal(position, mv).powf(f64::from(self.instinct) / 100.0);
        position.legal_moves().choose_weighted(rng, weight).ok().copied()
    }
}

pub(crate) fn engine<V: Variant>(megabytes: usize, network: Option<Arc<Network>>) -> Engine<V> {
    Engine::with_network(megabytes, network).expect("there is memory for the hash table")
}

fn is_won<V: Variant>(position: &Position<V>) -> bool {
    let material = |color: Color| -> i32 {
        let standing = position.pieces().filter(|(_, piece)| piece.color == color && !piece.kind.is_royal());
        let held = position.hand(color).iter().map(|(kind, count)| worth(kind) * i32::from(count));
        standing.map(|(_, piece)| worth(piece.kind)).chain(held).sum()
    };
    material(position.turn()) > WON_GAME * material(!position.turn())
}

/// The position as someone sees it who looks only at the board. `None` if that is how it is.
fn without_their_hand<V: Variant>(position: &Position<V>) -> Option<Position<V>> {
    let (color, mut setup) = (!position.turn(), Setup::from(position));
    position.hand(color).iter().for_each(|(kind, _)| setup.set_held(Piece { color, kind }, 0));
    setup.validate_waiving(Waivers::ALL).ok().filter(|_| !position.hand(color).is_empty())
}
