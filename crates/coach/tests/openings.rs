//! The repertoire before the engine, and the levels' play from it.

use std::collections::HashSet;

use komadai_coach::{Action, Coach, Language, Mark, Strategy};
use komadai_family::{Color, Game, Rules};
use komadai_players::openings::Opening;
use komadai_players::{Computer, Level};

#[test]
fn every_system_is_there_for_both_sides_with_a_trap() {
    for opening in Opening::all() {
        let sides = HashSet::<_>::from_iter(
            opening.lines.iter().filter(|line| line.trap.is_none()).map(|line| line.side),
        );
        let ids = HashSet::<_>::from_iter(opening.lines.iter().map(|line| &line.id));
        assert_eq!(
            (sides.len(), ids.len()),
            (if opening.handicap.is_some() { 1 } else { 2 }, opening.lines.len())
        );
        assert!(opening.lines.iter().any(|line| line.trap.is_some()), "{}", opening.id);
        assert!(["ranging", "static", "counter", "handicap"].contains(&&*opening.family));
    }
}

/// A quick look passes nearly every move, and the review itself has the last word on the rest.
#[test]
fn the_review_passes_every_move_but_those_that_fall_into_a_trap() {
    let (coach, mut seen, mut misjudged) = (Coach::new(), HashSet::new(), Vec::new());
    for (opening, line) in Opening::all().iter().flat_map(|it| it.lines.iter().map(move |line| (it, line))) {
        let whole = opening.game(line);
        let mut game = Game::from(whole.start().clone());
        for (ply, mv) in (1..).zip(whole.moves()) {
            let is_new = seen.insert((game.position().hash(), mv.to_string()));
            game.play(mv).unwrap();
            let is_fault = |nodes| {
                coach
                    .review_in(game.clone(), ply, Default::default(), nodes, &mut || false)
                    .unwrap()
                    .judgement
                    > Mark::Good
            };
            let is_right = match line.trap == Some(ply) {
                true => is_fault(None),
                false => !is_new || !is_fault(Some(1000)) || !is_fault(None),
            };
            misjudged.extend((!is_right).then(|| format!("{}/{} {ply}", opening.id, line.id)));
        }
    }
    assert_eq!(misjudged, [""; 0]);
}

/// The first moves of a game between two of one level, of which `color` is asked for the `opening`.
fn opened(level: u8, opening: Option<&Opening>, color: Color, seed: u64) -> Strategy {
    let (mut game, level) = (Game::new(Rules::default()), Level::numbered(Rules::default(), level).unwrap());
    for ply in 0..56 {
        let wanted = opening.filter(|_| game.position().turn() == color);
        match Computer::default().play_opening(
            level,
            wanted,
            &game,
            Default::default(),
            100 * seed + ply,
            &mut || false,
        ) {
            Some(Action::Play(mv)) => game.play(mv).unwrap(),
            _ => break,
        }
    }
    Strategy::of(game.start(), &Vec::from_iter(game.moves()), Language::English)
}

#[test]
fn the_levels_mostly_build_a_castle_and_vary_their_openings() {
    for level in [1, 8, 13] {
        let sides = Vec::from_iter(
            (0..8).map(|seed| opened(level, None, Color::Black, seed)).flat_map(|it| [it.black, it.white]),
        );
        let castled = sides.iter().filter(|side| !side.castles.is_empty()).count();
        let openings =
            HashSet::<_>::from_iter(sides.iter().filter_map(|side| Some(side.opening.as_ref()?.id)));
        assert!(castled >= 10 && openings.len() >= 3, "level {level}: {castled} of 16, {openings:?}");
    }
}

#[test]
fn a_level_plays_the_opening_that_it_is_asked_for() {
    for (seed, id) in (0..).zip(["central-rook", "fourth-file-rook", "third-file-rook", "opposing-rook"]) {
        let [black, white] = Color::ALL.map(|color| opened(3, Opening::named(id), color, seed));
        assert_eq!([black.black, white.white].map(|side| side.opening.unwrap().id), [id; 2]);
    }
}
