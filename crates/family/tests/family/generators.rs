//! Each generator tests the other, and the general one's several ways of answering test each other.

use komadai_family::{Color, Game, Move, Position, Rules, Selection};
use komadai_rules::VariantId;

use crate::{random_game, sorted};

#[test]
fn both_generators_play_the_ladder_alike() {
    for &id in VariantId::ALL {
        let described = Rules::from_toml(Rules::from(id).toml()).unwrap();
        assert_eq!(
            (described.bitboard_variant(), Game::new(described).start().to_string()),
            (None, Game::new(id.into()).start().to_string())
        );
        for seed in 0..40 {
            let mut general = Game::new(described);
            let on_bitboards = random_game(id.into(), seed, 200, |game, mv| {
                let (here, there) = (game.position(), general.position());
                assert_eq!(sorted(here.legal_moves()), sorted(there.legal_moves()), "{here}");
                assert_eq!((here.to_string(), here.in_check()), (there.to_string(), there.in_check()));
                assert_eq!(
                    Color::ALL.map(|it| here.declaration(it)),
                    Color::ALL.map(|it| there.declaration(it))
                );
                general.play(mv).unwrap();
            });
            assert_eq!(general.outcome(), on_bitboards.outcome(), "{}", general.position());
        }
    }
}

#[test]
fn both_generators_refuse_alike() {
    for &id in VariantId::ALL {
        let described = Rules::from_toml(Rules::from(id).toml()).unwrap();
        let squares = Vec::from_iter(described.rows().flatten());
        random_game(id.into(), 7, 120, |game, _| {
            if game.moves().len() % 12 != 0 {
                return;
            }
            let (here, there) =
                (game.position(), Position::from_sfen(described, &game.position().to_string()).unwrap());
            for &to in &squares {
                let moves =
                    squares.iter().flat_map(|&from| [false, true].map(|up| Move::board(from, to, up)));
                for mv in moves.chain(described.kinds().map(|kind| Move::drop(kind, to))) {
                    let say = |position: &Position| position.validate(mv).map_err(|why| why.to_string());
                    // The chick's promotion is worded for children.
                    let is_reworded =
                        id == VariantId::Animal && say(here).is_err_and(|why| why.contains("must promote"));
                    assert!(
                        say(here) == say(&there) || is_reworded && say(&there).is_err(),
                        "{mv} in {here}: {:?}",
                        say(&there)
                    );
                }
            }
        });
    }
}

#[test]
fn selections_validation_and_undoing_agree_with_the_list() {
    for rules in Rules::all() {
        random_game(rules, 1, 150, |game, mv| {
            let mut mailbox = game.position().to_mailbox();
            let (legal, hash, setup) = (mailbox.legal_moves(), mailbox.hash(), mailbox.setup());
            let mut parts = [Vec::new(), Vec::new()];
            mailbox.generate(Selection::Captures, &mut parts[0]);
            mailbox.generate(Selection::Quiets, &mut parts[1]);
            assert!(parts[0].iter().all(|&mv| mailbox.is_capture(mv)), "{setup}");
            assert!(!parts[1].iter().any(|&mv| mailbox.is_capture(mv)), "{setup}");
            assert_eq!(sorted(parts.concat()), sorted(legal.clone()), "{setup}");
            for &mv in legal.iter().step_by(7) {
                assert_eq!(mailbox.validate(mv), Ok(()), "{mv} in {setup}");
                assert_eq!(mailbox.validate(mv.promoting(true)).is_ok(), legal.contains(&mv.promoting(true)));
            }

            let undo = mailbox.play_unchecked(mv);
            let reread = mailbox.setup().validate(komadai_family::Waivers::default()).unwrap();
            assert_eq!(reread.to_mailbox().hash(), mailbox.hash());
            mailbox.undo(undo);
            assert_eq!((mailbox.hash(), mailbox.setup()), (hash, setup));
        });
    }
}
