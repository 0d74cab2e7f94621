//! The pieces that a book does not show.

use komadai_family::{Position, Waivers};

/// The problem with every piece that is not shown in the defender's hand, if it was written as books print one: with
/// one king, and nothing in that hand.
pub fn with_the_rest(position: &Position) -> Option<Position> {
    let defender = !position.turn();
    let is_bare =
        position.lacks_a_king() && position.king(defender).is_some() && position.hand(defender).is_empty();
    let mut setup = is_bare.then(|| position.setup())?;
    setup.give_the_rest(defender);
    setup.validate(Waivers::ALL).ok().filter(|full| full != position)
}
