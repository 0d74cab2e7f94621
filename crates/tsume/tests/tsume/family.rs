//! The plain search of the other games, against the proof-number search where both can play.

use komadai_family::{Game, Position, Reason, Rules};
use komadai_rules::VariantId;
use komadai_tsume::{Answer, FamilySolver, Proof, nodes};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

#[test]
fn both_searches_find_the_same_mates_in_minishogi() {
    let ladder = Rules::from(VariantId::Minishogi);
    let (described, mut lengths) = (Rules::from_toml(ladder.toml()).unwrap(), [0; 8]);
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..40 {
        let mut game = Game::new(ladder);
        while let Some(&mv) = game.legal_moves().choose(rng).filter(|_| game.moves().len() < 60) {
            let positions = [ladder, described]
                .map(|rules| Position::from_sfen(rules, &game.position().to_string()).unwrap());
            let answers =
                positions.each_ref().map(|it| FamilySolver::new(4).shortest(it, 7, &mut nodes(u64::MAX)));
            let length = |answer: &Answer<_>| if let Answer::Mate(line) = answer { line.len() } else { 0 };
            assert_eq!(length(&answers[0]), length(&answers[1]), "{}", game.position());
            lengths[length(&answers[1])] += 1;
            if let Answer::Mate(line) = &answers[1] {
                let mut played = Game::from(positions[1].clone());
                line.iter().for_each(|&mv| played.play(mv).unwrap());
                assert_eq!(played.outcome().unwrap().reason, Reason::Checkmate);
                let [here, there] = positions.each_ref().map(|it| {
                    let proofs = FamilySolver::new(4).first_moves(it, 5, &mut nodes(u64::MAX)).into_iter();
                    std::collections::BTreeSet::from_iter(
                        proofs.filter(|it| matches!(it.1, Proof::Mate(..))).map(|it| it.0),
                    )
                });
                assert_eq!(here, there, "{}", game.position());
            }
            game.play(mv).unwrap();
        }
    }
    assert!([1, 3, 5, 7].iter().all(|&length| lengths[length] > 0), "{lengths:?}");
}

#[test]
fn checks_that_only_repeat_are_no_mate() {
    let position = Position::from_sfen("judkins".parse().unwrap(), "k5/6/6/6/6/1R3K b - 1").unwrap();
    let mut solver = FamilySolver::new(4);
    assert_eq!(solver.prove(&position, 9, &mut nodes(u64::MAX)), Proof::NoMate);
    assert_eq!(solver.solve(&position, &mut nodes(u64::MAX)), Answer::NoMate);
}

#[test]
fn a_search_that_is_stopped_answers_unknown() {
    let position = Position::from_sfen("judkins".parse().unwrap(), "6/6/2k3/6/6/5K b RBN 1").unwrap();
    assert_eq!(FamilySolver::new(4).solve(&position, &mut nodes(1)), Answer::Unknown);
}
