//! The tuner, on games too short to teach it anything.

use std::time::Duration;

use komadai_engine::{Network, Tuning};
use komadai_lab::spsa::{Plan, tune};
use komadai_rules::{Minishogi, VariantId};

#[test]
fn a_game_moves_every_number_by_the_same_share_of_its_step_and_none_moves_without_one() {
    let network = Network::built_in(VariantId::Minishogi).unwrap();
    // With no time, each search ends at its first poll, so the games are the same on every machine.
    let shares = |seed, pairs| {
        let plan = Plan { seed, pairs, move_time: Duration::ZERO, rate: 1.0 };
        let (mut start, mut tuned) =
            (Tuning::BY_NETWORK, tune::<Minishogi>(&network, Tuning::BY_NETWORK, &plan, &|_| {}));
        let moves = start.knobs().into_iter().zip(tuned.knobs());
        Vec::from_iter(moves.map(|(old, new)| (*new.value - *old.value) as f32 / old.step as f32))
    };
    assert!(shares(1, 0).iter().all(|&share| share == 0.0));
    let decided = (1..60).map(|seed| shares(seed, 1)).find(|shares| shares[0] != 0.0).unwrap();
    assert!([1.0, 2.0].contains(&decided[0].abs()));
    assert!(decided.iter().all(|share| share.abs() == decided[0].abs()), "{decided:?}");
    assert!(decided.contains(&-decided[0]), "each is nudged its own way");
}
