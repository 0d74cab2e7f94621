//! The API as a page uses it, from JSON.

use komadai_coach::Language::{English, Japanese};
use komadai_coach::{Attempt, Coach, Dangers, Error, GameRecord, View, explain, view};
use komadai_players::MAX_PLIES;
use komadai_rules::{Game, Reason, Shogi, VariantId, Verdict};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

const ENTERED: &str = "+R+B2K4/GGSS5/+P+P+P+P5/9/9/9/9/9/4k4";

fn record(json: Value) -> GameRecord {
    serde_json::from_value(json).unwrap()
}

fn view_of(json: Value) -> View {
    view(&record(json), English).unwrap()
}

#[test]
fn a_view_describes_the_moves_and_the_hands() {
    let view = view_of(json!({"variant": "shogi", "moves": ["7g7f", "3c3d", "8h3c+", "2a3c"]}));
    let [.., check, recapture] = &view.history[..] else { panic!() };
    assert_eq!(check.spoken, "Black bishop from 8h to 3c, and becomes a horse. Check.");
    assert_eq!((&*recapture.western, &*recapture.japanese, recapture.captures), ("Nx3c", "△同　桂", true));
    assert_eq!(
        json!(view.hands),
        json!([{"piece": {"color": "white", "kind": "bishop"}, "letter": "B", "count": 1}])
    );
    assert_eq!(
        view_of(json!({"variant": "shogi", "moves": ["7g7f", "3c3d", "8h3c+"]})).scene.ply.check.unwrap(),
        "5a"
    );
}

#[test]
fn an_attempt_is_refused_with_a_sentence() {
    let game = record(json!({"variant": "shogi", "start": "4k4/9/9/9/9/9/2P6/9/4K4 b P 1"}));
    let refusal = |text| explain(&Attempt::new(game.clone(), text), English).unwrap().refusal;
    assert_eq!(refusal("P*7d").unwrap(), "You already have a pawn on this file.");
    assert_eq!(refusal("P*6d"), None);
}

#[test]
fn endings_are_put_in_words() {
    let ending = |json| view_of(json).scene.ending.unwrap();
    assert_eq!(
        ending(json!({"variant": "animal", "moves": ["2c2b", "3a3b", "2b2a+"]})),
        "Red caught the lion."
    );
    assert_eq!(
        ending(json!({"variant": "minishogi", "ending": {"kind": "resignation", "loser": "white"}})),
        "White resigned."
    );
    let entered = format!("{ENTERED} b 10Prb2g2s4n4l4p 1");
    assert_eq!(
        ending(json!({"variant": "shogi", "start": entered, "ending": {"kind": "declaration"}})),
        "Black declared an impasse with enough points to win."
    );
    assert_eq!(
        ending(json!({"variant": "shogi", "start": entered, "ending": {"kind": "impasse"}})),
        "With both kings entered, Black has 28 points and White 26: a draw."
    );
}

#[test]
fn an_entered_king_is_told_what_is_missing() {
    let standing = |rule| {
        view_of(json!({"variant": "shogi", "start": format!("{ENTERED} b 9P 1"), "declaration_rule": rule}))
    };
    let amateur = &standing("27").scene.declarations[0];
    assert_eq!(amateur.verdict, Verdict::Fail);
    assert_eq!(
        amateur.summary,
        "Black's king has entered: 10 of 10 pieces in the camp, 27 of 28 points. Still needed to declare: 1 more point."
    );
    assert!(
        standing("24").scene.declarations[0]
            .summary
            .ends_with("Declaring now draws; a win needs 4 more points.")
    );
    assert!(view_of(json!({"variant": "shogi"})).scene.declarations.is_empty());
}

#[test]
fn faults_in_a_record_are_named() {
    let fault = |json| view(&record(json), English).unwrap_err().to_string();
    assert_eq!(
        fault(json!({"variant": "shogi", "moves": ["7g7f", "3c3e"]})),
        "illegal move at ply 2: the pawn does not move that way"
    );
    assert!(
        fault(json!({"variant": "animal", "start": "9 b -"}))
            .starts_with("invalid position: the board should")
    );
    assert_eq!(
        fault(json!({"variant": "animal", "ending": {"kind": "declaration"}})),
        "this game has no impasse"
    );
}

#[test]
fn a_game_is_drawn_at_the_length_limit_and_refused_beyond_it() {
    let mut rng = SmallRng::seed_from_u64(1);
    let mut game = Game::<Shogi>::new();
    while game.moves().len() < MAX_PLIES {
        game.play(*game.legal_moves().choose(&mut rng).unwrap()).unwrap();
        if game.outcome().is_some() {
            (0..2).for_each(|_| _ = game.undo());
        }
    }
    let mut record = GameRecord::new(VariantId::Shogi);
    record.moves = game.moves().map(|mv| mv.to_string()).collect();
    assert_eq!(view(&record, English).unwrap().scene.outcome.unwrap().reason, Reason::MoveLimit);
    record.moves.push(game.legal_moves()[0].to_string());
    assert_eq!(view(&record, English).unwrap_err(), Error::TooLong);
}

#[test]
fn moves_refusals_and_endings_are_also_in_japanese() {
    let game = record(json!({"variant": "shogi", "start": "4k4/9/9/9/9/9/2P6/9/4K4 b P 1"}));
    assert!(explain(&Attempt::new(game, "P*7d"), Japanese).unwrap().refusal.unwrap().contains("二歩"));
    let caught =
        view(&record(json!({"variant": "animal", "moves": ["2c2b", "3a3b", "2b2a+"]})), Japanese).unwrap();
    assert!(caught.scene.ending.unwrap().contains("ライオン") && caught.history[0].spoken.contains("ひよこ"));
}

fn dangers_in(json: Value) -> Dangers {
    Coach::new().dangers(&record(json)).unwrap()
}

#[test]
fn attacked_pieces_are_loose_only_if_taking_them_pays() {
    let dangers = dangers_in(json!({"variant": "shogi", "start": "4k4/9/9/9/1S2r2P1/7G1/9/9/3K5 b - 1"}));
    let attacked = dangers.attacked.iter().map(|piece| (piece.square.as_str(), piece.is_loose));
    assert_eq!(Vec::from_iter(attacked), [("2e", false), ("8e", true)]);
    assert_eq!(dangers.warning.unwrap(), "White threatens to take the silver on 8e.");
}

#[test]
fn a_threat_of_mate_comes_before_a_capture() {
    let dangers = dangers_in(json!({"variant": "shogi", "start": "4k4/9/9/9/1S2r4/4p4/9/4K4/9 b 2g 1"}));
    assert_eq!(dangers.warning.unwrap(), "White threatens mate in 3, starting with the pawn on 5g.");
    assert!(dangers_in(json!({"variant": "shogi"})).threat.is_none());
}

#[test]
fn moves_that_lose_the_lion_are_listed() {
    let dangers = dangers_in(json!({"variant": "animal", "moves": ["1d1c", "3a3b"]}));
    let blunders =
        dangers.blunders.iter().map(|blunder| (blunder.usi.as_str(), blunder.capture.usi.as_str()));
    assert_eq!(Vec::from_iter(blunders), [("2d3c", "3b3c")]);
}
