//! `komadai diagram`.

use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;

const PROBLEM: &str = "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1";

fn diagram(folder: &TempDir, arguments: &[&str]) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_komadai"))
        .current_dir(folder)
        .arg("diagram")
        .args(arguments)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn the_name_chooses_the_format() {
    let folder = TempDir::new().unwrap();
    for (name, start) in [("a.svg", &b"<svg"[..]), ("new/b.PNG", b"\x89PNG"), ("c.gif", b"GIF89a")] {
        assert_eq!(diagram(&folder, &["startpos moves 7g7f", "-o", name]), (0, String::new(), String::new()));
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start));
    }
    let (code, _, error) = diagram(&folder, &[PROBLEM, "-o", "d.jpg"]);
    assert!(code == 2 && error.contains(".svg, .png or .gif"), "{error}");
}

#[test]
fn a_game_is_drawn_at_its_end_and_a_problem_without_its_answer() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("game.ki2"), "▲７六歩 △３四歩").unwrap();
    fs::write(folder.path().join("problem.usi"), format!("sfen {PROBLEM} moves G*5b")).unwrap();
    assert!(diagram(&folder, &["game.ki2"]).1.contains(" b - 3</title>"));
    assert!(diagram(&folder, &["game.ki2", "--ply", "1"]).1.contains(" w - 2</title>"));
    assert!(diagram(&folder, &["problem.usi"]).1.contains(PROBLEM));
    assert!(diagram(&folder, &["startpos", "--variant", "animal"]).1.contains("<title>gle/1c1/1C1/ELG"));
}

#[test]
fn bad_input_is_told_its_fault_and_writes_nothing() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("game.svg"), "startpos moves 7g7f").unwrap();
    for (arguments, cause) in [
        (&["missing.kif", "-o", "a.png"][..], "neither a file nor a position"),
        (&["9/9/9 b - 1", "-o", "a.png"], "invalid position"),
        (&["startpos", "--ply", "1", "-o", "a.png"], "no ply 1"),
        (&["game.svg", "-o", "game.svg"], "never overwritten"),
    ] {
        let (code, _, error) = diagram(&folder, arguments);
        assert!(code == 1 && error.contains(cause), "{error}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
