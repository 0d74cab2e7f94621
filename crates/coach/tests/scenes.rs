//! What a page asks after each move.

use komadai_coach::Language::{English, Japanese};
use komadai_coach::{Coach, Error, Strategy, Turn, position, view};
use komadai_rules::{Color, Game, Reason, Shogi};
use serde_json::{Value, from_value, json};

fn turn(request: Value) -> Result<Turn, Error> {
    Coach::new().turn(&from_value(request).unwrap(), &mut || false)
}

#[test]
fn a_scene_has_the_last_move_and_is_part_of_the_view() {
    let game = json!({"variant": "shogi", "moves": ["7g7f", "3c3d", "8h3c+", "2a3c"]});
    let scene = position(&from_value(json!({"game": game})).unwrap(), Japanese).unwrap();
    assert_eq!(scene.ply.last.as_ref().unwrap().japanese, "△同　桂");
    assert!(scene.legal.contains(&"2g2f".into()) && scene.dangers.is_none());
    let view = json!(view(&from_value(game.clone()).unwrap(), Japanese).unwrap());
    assert!(json!(scene).as_object().unwrap().iter().all(|(name, value)| view[name] == *value));
    assert!(
        position(&from_value(json!({"game": game, "dangers": true})).unwrap(), English)
            .unwrap()
            .dangers
            .is_some()
    );
}

#[test]
fn a_turn_is_the_reply_between_two_scenes() {
    let mut request = json!({"game": {"variant": "minishogi", "moves": ["5d5c"]}, "level": 3, "seed": 7});
    let reply = json!(Coach::new().reply(&from_value(request.clone()).unwrap(), &mut || false).unwrap());
    request["dangers"] = true.into();
    let Turn { before, after: Some(after) } = turn(request).unwrap() else { panic!() };
    assert_eq!(
        json!([before.ply.last.unwrap().played.usi, after.ply.last.unwrap().played.usi]),
        json!(["5d5c", reply["move"]])
    );
    assert!(before.dangers.is_none() && after.dangers.is_some());
}

#[test]
fn a_declaration_ends_the_game_where_it_stands_and_a_finished_game_has_no_turn() {
    let game = json!({"variant": "shogi", "start": "+R+B2K4/GGSS5/+P+P+P+P5/9/9/9/9/9/4k4 b 10P 1"});
    let Turn { before, after: Some(after) } = turn(json!({"game": game, "level": 1})).unwrap() else {
        panic!()
    };
    assert_eq!(
        (after.ply.sfen, after.outcome.unwrap().reason, after.legal.len()),
        (before.ply.sfen, Reason::Declaration, 0)
    );

    let over = json!({"variant": "animal", "moves": ["2c2b", "3a3b", "2b2a+"]});
    let Turn { before, after: None } = turn(json!({"game": over, "level": 1})).unwrap() else { panic!() };
    assert_eq!(before.outcome.unwrap().winner, Some(Color::Black));
    assert!(matches!(turn(json!({"game": over, "level": 99})), Err(Error::Level(_))));
}

#[test]
fn the_answer_to_a_turn_does_not_grow_with_the_game() {
    // The kings wander, so every position has about as much to say.
    let start = "4k4/9/9/9/9/9/9/9/4K4 b - 1";
    let (mut game, mut sizes) = (Game::<Shogi>::from_sfen(start).unwrap(), Vec::new());
    while game.moves().len() < 600 {
        let moves = Vec::from_iter(game.moves().map(|mv| mv.to_string()));
        let request = json!({"game": {"variant": "shogi", "start": start, "moves": moves}, "level": 1});
        sizes.push(json!(turn(request).unwrap()).to_string().len());
        let is_new = |game: &mut Game<Shogi>| game.occurrences() == 1;
        let (legal, entered) = (game.legal_moves(), [1..=3, 7..=9]);
        let mut choices = legal
            .into_iter()
            .filter(|mv| !entered[game.position().turn().index()].contains(&mv.to().rank()))
            .collect::<Vec<_>>();
        let shift = game.moves().len() * 7 / 3 % choices.len();
        choices.rotate_left(shift);
        let new = choices.iter().copied().find(|&mv| komadai_players::tactics::after(&mut game, mv, is_new));
        game.play(new.unwrap_or(choices[0])).unwrap();
    }
    let largest = |sizes: &[usize]| *sizes.iter().max().unwrap();
    assert!(largest(&sizes[500..]) < largest(&sizes[..100]) + 400 && largest(&sizes) < 2000, "{sizes:?}");
}

#[test]
fn every_strategy_has_an_id_of_its_own() {
    let ids = std::collections::HashSet::<&str>::from_iter(Strategy::names(English).map(|(id, _)| id));
    assert_eq!(ids.len(), Strategy::names(Japanese).count());
    assert!(["double-static", "fourth-file-rook", "mino"].iter().all(|id| ids.contains(id)));
}

#[test]
fn japanese_calls_the_sides_of_a_handicap_game_shitate_and_uwate() {
    let words = |start: &str, moves: &[&str], language| {
        let ending = json!({"kind": "resignation", "loser": "black"});
        let game = json!({"variant": "shogi", "start": start, "moves": moves, "ending": ending});
        let scene = position(&from_value(json!({"game": game})).unwrap(), language).unwrap();
        format!("{} {}", scene.ply.last.unwrap().spoken, scene.ending.unwrap())
    };
    let no_bishop = "lnsgkgsnl/1r7/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1";
    assert_eq!(
        words(no_bishop, &["3c3d"], Japanese),
        "上手の歩が3三から3四へ動きました。 下手が投了しました。"
    );
    assert_eq!(words(no_bishop, &["3c3d"], English), "White pawn from 3c to 3d. Black resigned.");
    assert!(words(&no_bishop.replace("1r7", "1r5b1"), &["3c3d"], Japanese).starts_with("後手"));
}
