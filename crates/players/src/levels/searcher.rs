//! Play by search, weakened in the ways in which people go wrong.

use komadai_engine::{Action, Host, Options};
use komadai_rules::{Color, Declaration, DeclarationRule, Verdict};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::boards::Board;

/// With this many times the other side's material even the gentlest level concentrates, and finishes the game.
const WON_GAME: i32 = 6;
const FINISHER: Searcher = Searcher::careful(1500, 30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Searcher {
    /// The general generator scales these to its game.
    pub(super) nodes: u64,
    /// The most by which it misjudges a move, in hundredths of a pawn. This also varies its games.
    pub(super) noise: u16,
    /// How often, in percent, it forgets what the other side could drop.
    pub(super) overlooks_drops: u32,
    /// How often, in percent, it plays on instinct: it then misses threats, and grabs what it can.
    pub(super) impulse_percent: u32,
    /// How much of a beginner's instinct it has, in percent. With none, any piece may go anywhere.
    pub(super) beginner_bias: u32,
    /// Whether it evaluates by the game's network, with which even a glance is too strong for the gentler levels.
    pub(super) is_neural: bool,
}

impl Searcher {
    pub(crate) const fn careful(nodes: u64, noise: u16) -> Searcher {
        Searcher {
            nodes,
            noise,
            overlooks_drops: 0,
            impulse_percent: 0,
            beginner_bias: 100,
            is_neural: false,
        }
    }

    pub(crate) const fn neural(nodes: u64, noise: u16) -> Searcher {
        Searcher { is_neural: true, ..Searcher::careful(nodes, noise) }
    }

    pub(crate) fn choose<B: Board>(
        &self,
        board: &B,
        rule: DeclarationRule,
        rng: &mut impl Rng,
        host: &mut dyn Host,
    ) -> Option<Action<B::Move>> {
        let wins = |declaration: Declaration| declaration.verdict(rule) == Verdict::Win;
        let is_won = |us: Color| board.material(us) > WON_GAME * board.material(!us);
        if board.is_over()
            || board.declaration().is_some_and(wins)
            || self.impulse_percent > 0 && is_won(board.turn())
        {
            return FINISHER.search(board, rule, rng, host);
        }
        if let Some(mv) = board.win_in_one() {
            return Some(Action::Play(mv));
        }
        if rng.random_ratio(self.impulse_percent, 100) {
            return self.impulse(board, rng).map(Action::Play);
        }
        let imagined =
            rng.random_ratio(self.overlooks_drops, 100).then(|| board.without_their_hand()).flatten();
        let is_legal = |action: &Action<B::Move>| matches!(*action, Action::Play(mv) if board.is_legal(mv));
        imagined
            .and_then(|imagined| self.search(&imagined, rule, rng, host).filter(is_legal))
            .or_else(|| self.search(board, rule, rng, host))
    }

    fn search<B: Board>(
        &self,
        board: &B,
        rule: DeclarationRule,
        rng: &mut impl Rng,
        host: &mut dyn Host,
    ) -> Option<Action<B::Move>> {
        let mut options = Options::default();
        options.max_nodes = self.nodes;
        options.declaration_rule = rule;
        options.noise = self.noise;
        options.seed = rng.random();
        board.search(options, self.is_neural, host)
    }

    fn impulse<B: Board>(&self, board: &B, rng: &mut impl Rng) -> Option<B::Move> {
        let weight =
            |&mv: &B::Move| board.impression(mv).appeal().powf(f64::from(self.beginner_bias) / 100.0);
        board.legal_moves().choose_weighted(rng, weight).ok().copied()
    }
}
