//! `komadai info`.

use assert_cmd::Command;
use serde_json::{Value, json};

const START: &str = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";
const GAMES: &str = r#"[Sente "Aoba"] 1. P-7f (1. P-2f P-8d (2. P-3d)) Resigns 0-1
    [Variant "minishogi"] [Gote "\u001b"] 1. P-5c"#;

fn info(arguments: &[&str], input: &str) -> assert_cmd::assert::Assert {
    Command::new(env!("CARGO_BIN_EXE_komadai"))
        .args(["info", "-"])
        .args(arguments)
        .write_stdin(input)
        .assert()
}

#[test]
fn each_game_has_its_players_line_and_outcome() {
    let answer: Value =
        serde_json::from_slice(&info(&["--json"], GAMES).success().get_output().stdout).unwrap();
    assert_eq!(
        answer["games"][0],
        json!({
            "variant": "shogi", "black": "Aoba", "white": null, "start": START,
            "final": "lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2",
            "moves": ["7g7f"], "variations": 2, "outcome": {"winner": "white", "reason": "resignation"},
        })
    );
    assert_eq!(
        (&answer["games"][1]["variant"], &answer["games"][1]["outcome"]),
        (&json!("minishogi"), &Value::Null)
    );
}

#[test]
fn people_get_a_few_lines_that_cannot_steer_a_terminal() {
    let output = info(&[], &GAMES.replace("\\u001b", "a\u{1b}[2J")).success().get_output().stdout.clone();
    let text = String::from_utf8(output).unwrap();
    for part in
        ["Game 1, shogi\n  Black      Aoba\n", "Result     White wins by resignation", "White      a [2J"]
    {
        assert!(text.contains(part), "{text}");
    }
    info(&["--json"], "▲７六歩 ▲２六歩").code(1).stdout("");
}
