//! An estimate of who stands better, in hundredths of a pawn: a network's, or the hand-written one in this folder.

mod material;
mod terms;
mod weights;

use komadai_network::Evaluator;
use komadai_rules::{Color, Coverage, Position, Variant};
use multiversion::multiversion;

pub(crate) use material::Material;

use crate::Score;

/// The squares that each side attacks. The evaluation, the search for mates and the order of moves share it.
pub(crate) struct Control([Coverage; 2]);

impl Control {
    #[inline(always)]
    pub(crate) fn new<V: Variant>(position: &Position<V>) -> Control {
        Control([position.coverage(Color::Black), position.coverage(Color::White)])
    }

    #[inline(always)]
    pub(crate) fn of(&self, color: Color) -> &Coverage {
        &self.0[color.index()]
    }

    #[inline(always)]
    pub(crate) fn by_color(&self) -> &[Coverage; 2] {
        &self.0
    }
}

/// The estimate for the side to move, and the control on which it rests.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(crate) fn handcrafted<V: Variant>(position: &Position<V>, material: &Material) -> (Score, Control) {
    let control = Control::new(position);
    let for_black = material.for_black + terms::balance(position, &control);
    let for_mover = if position.turn() == Color::Black { for_black } else { -for_black };
    (Score::estimate(for_mover + weights::Weights::of::<V>().tempo), control)
}

/// The same, from a network. `ply` is the distance from the root.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(crate) fn by_network<V: Variant>(
    position: &Position<V>,
    evaluator: &mut Evaluator<'_, V>,
    ply: usize,
) -> (Score, Control) {
    let control = Control::new(position);
    (Score::estimate(evaluator.evaluate(position, &control.0, ply)), control)
}

/// Whether the side to move is in check, or has its lion attacked.
#[inline(always)]
pub(crate) fn royal_in_danger<V: Variant>(position: &Position<V>) -> bool {
    let us = position.turn();
    if V::HAS_CHECK {
        position.in_check()
    } else {
        position.king(us).is_some_and(|lion| !position.attackers(lion, !us).is_empty())
    }
}
