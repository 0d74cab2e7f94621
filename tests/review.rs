//! `komadai review`, with its own engine and with another.

use std::time::Duration;

use assert_cmd::Command;
use serde_json::{Value, json};

/// Black leaves the bishop hanging at move 5, and White does not take it.
const GAME: &str = "position startpos moves 7g7f 3c3d 2h6h 8c8d 7i7h 8d8e 8h7g 5a4b";
const HANGING: &str = "position startpos moves 7g7f 3c3d 7i6h 4c4d";

/// The exit code, and standard output or else standard error.
fn review(record: &str, arguments: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_komadai"));
    command.args(["review", "-"]).args(arguments).write_stdin(record).timeout(Duration::from_secs(120));
    let output = command.output().unwrap();
    let text = if output.status.success() { output.stdout } else { output.stderr };
    (output.status.code().unwrap(), String::from_utf8(text).unwrap())
}

fn answer(record: &str, arguments: &[&str]) -> Value {
    let (_, text) = review(record, &[arguments, &["--json"]].concat());
    serde_json::from_str(&text).expect(&text)
}

#[test]
fn json_has_every_move_and_the_names() {
    for arguments in [&[][..], &["--time", "1"], &["--time", "0"]] {
        let answer = answer(GAME, arguments);
        let moves = answer["moves"].as_array().unwrap();
        assert!(moves.iter().zip(1..).all(|(mv, ply)| mv["ply"] == ply) && moves.len() == 8);
        assert_eq!((&moves[4]["move"], &moves[4]["judgement"]), (&json!("7i7h"), &json!("blunder")));
        assert_eq!((&moves[5]["best"], &moves[5]["missed_mate"]), (&json!("2b8h+"), &json!(false)));
        assert_eq!(answer["opening"], json!({"black": "Fourth File Rook", "white": "Static Rook"}));
        assert_eq!(answer["castles"], json!({"black": [], "white": []}));
    }
}

#[test]
fn the_marks_and_the_losses_follow_from_one_series_of_chances() {
    let game = format!("{GAME} 2g2f 8e8f 2f2e 8f8g+ 7g2b+ 3a2b B*5e 8g7h 6h7h 8b8i+");
    for arguments in [&[][..], &["--time", "0.3"]] {
        let answer = answer(&game, arguments);
        let moves = answer["moves"].as_array().unwrap();
        assert!(moves.windows(2).all(|pair| pair[0]["chances"] == pair[1]["chances_before"]), "{answer}");
        for (mv, sign) in moves.iter().zip([1.0, -1.0].into_iter().cycle()) {
            let [before, after, lost] =
                ["chances_before", "chances", "lost"].map(|name| mv[name].as_f64().unwrap());
            assert!((sign * (before - after) - lost).abs() < 1e-9, "{mv}");
            let is_faulted = mv["judgement"] != "best" && mv["judgement"] != "good";
            assert!((lost - 0.07).abs() < 0.002 || is_faulted == (lost > 0.07), "{mv}");
        }
    }
}

#[test]
fn the_report_puts_the_turning_points_first() {
    let (_, text) = review(HANGING, &[]);
    assert!(text.starts_with("Turning points") && text.contains("3. S-6h  Blunder"), "{text}");
    assert!(text.contains("The bishop on 8h is left hanging"), "{text}");
    assert!(review(HANGING, &["--notation", "japanese"]).1.contains("▲６八銀"));
    assert!(review("position startpos", &[]).1.starts_with("No fault"));
}

#[test]
fn an_annotated_record_keeps_what_it_had_and_is_not_annotated_twice() {
    let record = "手合割：平手\n1 ７六歩(77) (0:07/00:00:07)\n2 ３四歩(33)\n3 ６八銀(79)\n*My own note\n4 ４四歩(43)\n";
    let (_, once) = review(record, &["--to", "kifu"]);
    assert!(
        once.contains("*My own note\n*[Komadai: Blunder")
            && once.contains("0:07")
            && once.contains("変化：4手"),
        "{once}"
    );
    assert_eq!(review(&once, &["--to", "kifu"]).1, once);
    let in_japanese = review(&once, &["--to", "kifu", "--notation", "japanese"]).1;
    assert!(!in_japanese.contains("Blunder") && in_japanese.contains("悪手"), "{in_japanese}");
    assert_eq!(review(&in_japanese, &["--to", "kifu"]).1, once);
    let typed_on = once.replacen(".]", ".] And mine.", 1);
    assert_eq!(review(&typed_on, &["--to", "kifu"]).1.matches("*And mine.\n*[Komadai: Blunder").count(), 1);
    // A better line that the reader has written in stays, though the next review would not give it.
    let studied = format!("{record}\n変化：3手\n3 ９六歩(97)\n*[Komadai: 2]\n4 ９四歩(93)\n*Mine too\n");
    assert!(review(&studied, &["--to", "kifu"]).1.contains("Mine too"));
    assert!(
        !review(&studied.replace("*Mine too\n", ""), &["--to", "kifu"]).1.contains("変化：3手\n   3 ９六歩")
    );

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out.jkf");
    assert!(review(record, &["-o", file.to_str().unwrap()]).1.starts_with("Turning points"));
    let written: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    assert_eq!(written["moves"][3]["comments"][0], "My own note");
}

#[test]
fn a_mistake_in_the_request_is_named() {
    for (record, arguments, code, cause) in [
        ("position startpos moves 7g7e 3c3d", &[][..], 1, "line 1"),
        (GAME, &["--game", "2"], 1, "game"),
        (GAME, &["--engine", "no-such-engine"], 1, "cannot be used"),
        (GAME, &["--to", "kifu", "--json"], 2, "standard output"),
    ] {
        let (status, text) = review(record, arguments);
        assert!(status == code && text.contains(cause), "{arguments:?}: {text}");
    }
}

#[test]
fn another_engine_can_judge() {
    let answer =
        answer(HANGING, &["--engine", env!("CARGO_BIN_EXE_komadai-usi"), "--engine-option", "USI_Hash=8"]);
    assert_eq!(
        (&answer["moves"][2]["judgement"], &answer["moves"][3]["best"]),
        (&json!("blunder"), &json!("2b8h+"))
    );
}

#[cfg(unix)]
#[test]
fn an_engine_that_dies_or_hangs_is_reported() {
    for (on_go, cause) in [("exit", "engine"), ("true", "no bestmove"), ("echo bestmove 1a1a", "no score")] {
        let script = format!("case $word in usi) echo usiok;; isready) echo readyok;; go) {on_go};; esac");
        let (code, text) =
            review(HANGING, &["--engine", &format!("sh -c 'while read word rest; do {script}; done'")]);
        assert!(code == 1 && text.contains(cause), "{on_go}: {text}");
    }
}
