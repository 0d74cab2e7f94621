//! `komadai tsume`, as a solver and a composer use it.

use assert_cmd::Command;
use serde_json::{Value, json};

const IN_THREE: &str = "3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1";
const FUTILE: &str = "9/8k/9/7+R1/9/3R5/9/9/9 b 2b4g4s4n4l18p 1";

/// The exit code, and standard output or else standard error.
fn tsume(arguments: &[&str], input: &str) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_komadai"))
        .arg("tsume")
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    let text = if output.status.success() { output.stdout } else { output.stderr };
    (output.status.code().unwrap(), String::from_utf8(text).unwrap())
}

fn answer(arguments: &[&str], input: &str) -> Value {
    serde_json::from_str(&tsume(&[arguments, &["--json"]].concat(), input).1).unwrap()
}

#[test]
fn a_problem_is_drawn_and_solved_in_either_notation() {
    let (_, text) = tsume(&[IN_THREE, "--shortest"], "");
    assert!(
        text.contains("│  .  .  .  s  k  s")
            && text.contains("Mate in exactly 3")
            && text.contains("1. B-5b+ 2. S"),
        "{text}"
    );
    assert!(tsume(&[IN_THREE, "--notation", "japanese"], "").1.contains("▲５二角成 △同銀"));
}

#[test]
fn the_solution_is_the_books_and_the_moves_run_on_to_checkmate() {
    assert!(tsume(&[FUTILE], "").1.contains("Mate in 1 for Black.\n  1. R-1f"));
    let json = answer(&[FUTILE], "");
    assert_eq!(
        json["book"],
        json!({"length": 1, "moves": ["6f1f"], "certain": true, "longer_variation": null})
    );
    let exact = answer(&[FUTILE, "--shortest"], "");
    assert_eq!([&json, &exact].map(|it| it["moves"].as_array().unwrap().len()), [7, 7]);
    assert_eq!(exact["book"], json["book"]);
}

#[test]
fn a_problem_without_the_defenders_hand_says_so() {
    let bare = "3sks3/9/4S4/9/9/8B/9/9/9 b S 1";
    assert!(
        tsume(&[bare], "").1.contains("add --rest") && !tsume(&[bare, "--rest"], "").1.contains("add --rest")
    );
    assert_eq!(answer(&[bare], "")["with_the_rest"], IN_THREE);
}

#[test]
fn a_check_names_the_flaws_and_saves_a_tree() {
    let json = answer(&["8k/9/7+P1/9/9/9/9/9/+p8 b GN 1", "--check"], "");
    assert_eq!(
        [&json["sound"], &json["cooks"][0]["ply"], &json["left_in_hand"], &json["removable"]],
        [&json!(false), &json!(1), &json!({"N": 1}), &json!(["9i"])]
    );
    assert_eq!(answer(&["startpos", "--check"], "")["sound"], false);

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tree.kifu");
    let (_, text) = tsume(&[IN_THREE, "--check", "-o", file.to_str().unwrap()], "");
    assert!(text.contains("There is no cook") && text.contains("This check fails"), "{text}");
    let saved = std::fs::read_to_string(&file).unwrap();
    assert!(saved.contains("変化：2手") && saved.contains("*This check fails"), "{saved}");
    assert_eq!(answer(&[file.to_str().unwrap(), "--check"], "")["sound"], true);
}

#[test]
fn hisshi_has_its_own_results() {
    let result = |sfen| answer(&[sfen, "--hisshi"], "")["result"].clone();
    assert_eq!([IN_THREE, "4k4/9/9/9/9/9/9/9/9 b G 1"].map(result), ["mate", "none"]);
    let forced = answer(&["6knl/4G4/6ppp/6G2/9/9/9/9/9 b G 1", "--rest", "--hisshi"], "");
    assert_eq!([&forced["result"], &forced["moves"]], [&json!("hisshi"), &json!(["3d2c"])]);
}

#[test]
fn a_file_or_a_folder_is_solved_in_order_and_a_bad_file_stops_nothing() {
    let several = format!("{IN_THREE}\n{FUTILE}\n4k4/9/9/9/9/9/9/9/4K4 b G 1\n");
    let (_, lines) = tsume(&["-", "--json"], &several);
    let lengths =
        lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["book"]["length"].clone());
    assert_eq!(Vec::from_iter(lengths), [json!(3), json!(1), Value::Null]);
    assert_eq!(answer(&["-", "--game", "2"], &several)["book"]["length"], 1);
    let mistyped = several.replace("9/8k/9/", "9/8k/");
    assert_eq!(answer(&["-", "--game", "3"], &mistyped)["result"], "no_mate");
    assert!(tsume(&["-"], &mistyped).1.contains("solved 1 of 3; 1 could not be read"));

    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("a.sfen", several.as_str()), ("b.txt", "not a record"), ("c.sfen", IN_THREE)] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let output =
        Command::new(env!("CARGO_BIN_EXE_komadai")).arg("tsume").arg(folder.path()).output().unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    let rows = table.lines().skip(1).map(|row| Vec::from_iter(row.split_whitespace()).join(" "));
    let starts = [
        "a.sfen #1 mate in 3",
        "a.sfen #2 mate in 1",
        "a.sfen #3 no mate",
        "b.txt error:",
        "c.sfen mate in 3",
    ];
    assert!(
        rows.clone().count() == 5 && rows.zip(starts).all(|(row, start)| row.starts_with(start)),
        "{table}"
    );
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("solved 3 of 5; 1 could not be read"));
}

#[test]
fn each_result_has_its_word() {
    let result = |arguments: &[&str]| answer(arguments, "")["result"].clone();
    assert_eq!(answer(&["2k2/5/2P2/5/5 b G 1"], "")["moves"], json!(["G*3b"]));
    assert_eq!(result(&["startpos", "--variant", "minishogi"]), "no_mate");
    assert_eq!(result(&["4k4/9/9/9/9/9/9/9/9 b B4G2S9P2rb2s4n4l9p 1", "--time", "0"]), "unknown");
    // A lance mates from afar only if the defender has nothing to put in the way.
    let bare = "7lk/7p1/9/9/9/9/9/9/9 b L 1";
    assert_eq!([result(&[bare]), result(&[bare, "--rest"])], ["mate", "no_mate"]);
}

#[test]
fn a_composer_sees_every_first_move() {
    assert_eq!(answer(&[IN_THREE, "--first-moves"], "")["first_moves"], json!(["1f5b+"]));
    let cooked = answer(&["8k/9/7+P1/9/9/9/9/9/9 b G 1", "--first-moves"], "");
    let mates = |mv: &str| cooked["first_moves"].as_array().unwrap().contains(&mv.into());
    assert!(mates("G*1b") && mates("G*2b") && !mates("G*2a"), "{cooked}");
}

#[test]
fn a_problem_is_solved_from_its_start_and_a_game_from_its_end() {
    let problem = "[SFEN \"4k4/9/4P4/9/9/9/9/9/9 b G 1\"]\n1. G*5b";
    assert_eq!(answer(&["-"], problem)["moves"], json!(["G*5b"]));
    let game = "▲７六歩△３四歩▲２二角成△５二金左▲３一馬△６二銀▲１六歩△６四歩▲１五歩△７一銀▲１四歩△６二飛";
    assert_eq!(answer(&["-", "--ply", "0"], game)["result"], "no_mate");
    assert!(tsume(&["-"], game).1.contains("Black holds bishop, silver"));
}

#[test]
fn bad_input_names_its_cause() {
    for (arguments, cause) in [
        (&["absent.kif"][..], "\"absent.kif\" is neither a file nor a position"),
        (&["4k4/9/9 b G 1"], "should have 9 ranks"),
        (&["4k4/9/9/9/9/9/9/9/9 b 5G 1"], "there are 5 golds"),
        (&["4k4/9/4P4/9/9/9/9/9/9 w G 1"], "Black has no king to mate"),
        (&["gle/1c1/1C1/ELG b - 1"], "animal probe"),
        (&[IN_THREE, "--variant", "minishogi"], "is of shogi"),
        (&[IN_THREE, "--ply", "1"], "no ply 1"),
    ] {
        let (code, message) = tsume(arguments, "");
        assert!(code == 1 && message.matches(cause).count() == 1, "{message}");
    }
}

#[test]
fn a_problem_with_two_pawns_on_a_file_is_solved_and_can_be_played_through() {
    let problem = "4k4/9/4P4/4P4/9/9/9/9/9 b G 1";
    assert_eq!(answer(&[problem], "")["moves"], json!(["G*5b"]));
    let position = |sfen: &str| {
        Command::new(env!("CARGO_BIN_EXE_komadai"))
            .args(["position", "--sfen", sfen, "--moves", "G*5b"])
            .output()
            .unwrap()
    };
    let played = position(problem);
    assert!(played.status.success() && played.stderr.starts_with(b"warning: this problem breaks a rule"));
    assert_eq!(position(&problem.replace("9 b", "K8 b")).status.code(), Some(1));
}
