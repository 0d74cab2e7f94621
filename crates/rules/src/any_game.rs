use std::any::Any;

use crate::{Animal, Color, Game, Minishogi, Outcome, Shogi, Variant, VariantId};

/// A [`Game`] whose variant is known only at run time. [`with_game!`](crate::with_game) reaches the game itself.
///
/// ```
/// use komadai_rules::{AnyGame, Game, Minishogi, with_game};
///
/// let any = AnyGame::from(Game::<Minishogi>::new());
/// assert_eq!(with_game!(&any, game => game.legal_moves().len()), 14);
/// ```
#[derive(Clone, Debug)]
pub enum AnyGame {
    /// Of Animal Shogi.
    Animal(Box<Game<Animal>>),
    /// Of minishogi.
    Minishogi(Box<Game<Minishogi>>),
    /// Of shogi.
    Shogi(Box<Game<Shogi>>),
}

/// Evaluates an expression with a name bound to the [`Game`](crate::Game) in an [`AnyGame`].
#[macro_export]
macro_rules! with_game {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            $crate::AnyGame::Animal($game) => $body,
            $crate::AnyGame::Minishogi($game) => $body,
            $crate::AnyGame::Shogi($game) => $body,
        }
    };
}

impl AnyGame {
    /// Which game it is.
    pub fn variant(&self) -> VariantId {
        match self {
            AnyGame::Animal(_) => Animal::ID,
            AnyGame::Minishogi(_) => Minishogi::ID,
            AnyGame::Shogi(_) => Shogi::ID,
        }
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        with_game!(self, game => game.position().turn())
    }

    /// How many moves have been played.
    pub fn plies(&self) -> usize {
        with_game!(self, game => game.moves().len())
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        with_game!(self, game => game.outcome())
    }
}

impl<V: Variant> From<Game<V>> for AnyGame {
    fn from(game: Game<V>) -> AnyGame {
        (Box::new(game) as Box<dyn Any>)
            .downcast()
            .map(AnyGame::Animal)
            .or_else(|game| game.downcast().map(AnyGame::Minishogi))
            .or_else(|game| game.downcast().map(AnyGame::Shogi))
            .expect("every variant is listed")
    }
}
