//! `komadai insights`.

use assert_cmd::Command;
use serde_json::{Value, json};

/// In Black's Fourth File Rook the bishop is left hanging at move 5.
fn record(black: &str, white: &str, end: &str) -> String {
    let moves = "+7776FU -3334FU +2868HI -8384FU +7978GI -2288UM +5948OU".replace(' ', "\n");
    format!("V2.2\nN+{black}\nN-{white}\nPI\n+\n{moves}\n{end}\n")
}

fn insights(player: &str, more: &[&str]) -> std::process::Output {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("won.csa", record("将棋 太郎", "B", "%TORYO")),
        ("lost.csa", record("B", "将棋　太郎", "%TORYO")),
        ("unfinished.csa", record("将棋太郎", "B", "%CHUDAN")),
        ("others.csa", record("B", "C", "%TORYO")),
        ("notes.txt", "not a record".into()),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_komadai"));
    command
        .arg("insights")
        .arg(folder.path())
        .args(["--player", player, "--time", "0.3"])
        .args(more)
        .output()
        .unwrap()
}

#[test]
fn a_folder_is_summed_up_for_one_player_however_the_name_is_spaced() {
    let output = insights("将棋太郎", &["--json"]);
    let found: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        ["games", "wins", "draws", "losses"].map(|key| &found[key]),
        [3, 1, 0, 1].map(Value::from).each_ref()
    );
    let opening = &found["openings"][0];
    assert_eq!(
        [&opening["name"], &opening["games"], &opening["wins"]],
        [&json!("Fourth File Rook"), &json!(2), &json!(1)]
    );
    assert!(found["faults"]["hanging_piece"].as_u64().unwrap() >= 2, "{found}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("notes.txt"));
    let text = String::from_utf8(insights("b", &[]).stdout).unwrap();
    assert!(
        text.starts_with("Games: 4 played, 2 won, 0 drawn, 1 lost") && text.contains("others.csa"),
        "{text}"
    );
}

#[test]
fn a_name_that_is_in_no_game_is_refused_with_those_that_are() {
    let output = insights("nobody", &[]);
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr).contains(r#"names are "B", "#)
    );
}
