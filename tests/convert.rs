//! `komadai convert`, on files, streams and folders.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::TempDir;

const GAME: &str = "先手：青葉\n▲７六歩 △３四歩\n";
const IN_USI: &str = "position startpos moves 7g7f 3c3d\n";

/// A folder with these files in it.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// The exit code, standard output and standard error of the command, run in `folder`.
fn convert(folder: &TempDir, arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_komadai"));
    let output = command
        .current_dir(folder)
        .arg("convert")
        .args(arguments.split(' '))
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn names(folder: &Path) -> Vec<String> {
    let files = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file());
    files.map(|file| file.path().strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/")).collect()
}

#[test]
fn the_content_tells_the_format_and_the_format_the_encoding() {
    let folder = folder(&[("misnamed.csa", GAME)]);
    assert_eq!(
        convert(&folder, "misnamed.csa --to kif -o new/game.kif", ""),
        (0, String::new(), String::new())
    );
    let bytes = fs::read(folder.path().join("new/game.kif")).unwrap();
    assert!(bytes.windows(6).any(|part| part == b"\x82\x56\x98\x5a\x95\xe0"), "７六歩 in Shift_JIS");
    let warning = "warning: new/game.kif: usi cannot hold headers\n";
    assert_eq!(convert(&folder, "new/game.kif --to usi", ""), (0, IN_USI.into(), warning.into()));
    assert_eq!(convert(&folder, "misnamed.csa --to jkf -o new", "").0, 0);
    assert_eq!(names(&folder.path().join("new")), ["game.kif", "misnamed.jkf"]);
}

#[test]
fn an_illegal_last_move_is_left_out_with_a_warning() {
    let text = "▲７六歩△３四歩▲３三角成\n△１四歩\nまで4手で先手の反則勝ち";
    let (code, out, warnings) = convert(&folder(&[]), "- --to usi", text);
    assert_eq!((code, out.as_str()), (0, "position startpos moves 7g7f 3c3d 8h3c+\n"));
    assert!(warnings.contains("standard input: line 2: \"△１四歩\": the last move is illegal"), "{warnings}");
}

#[test]
fn bad_input_exits_1_and_writes_nothing_and_wrong_usage_exits_2() {
    let folder = folder(&[("bad.ki2", "▲７六歩\n△５二金"), ("old.csa", "kept")]);
    let error = "error: bad.ki2: line 2: \"△５二金\": ambiguous move: it could be △５二金左 or △５二金右\n";
    assert_eq!(convert(&folder, "bad.ki2 --to csa -o old.csa", ""), (1, String::new(), error.into()));
    assert_eq!(fs::read_to_string(folder.path().join("old.csa")).unwrap(), "kept");
    assert!(convert(&folder, "absent --to usi", "").2.starts_with("error: absent: "));
    assert!(convert(&folder, "- --to csa", "手合割：五々将棋").2.contains("csa holds only shogi"));
    for usage in ["bad.ki2", "bad.ki2 --to pgn", ". --to kif", "- --to usi --game 0"] {
        assert_eq!(convert(&folder, usage, "").0, 2, "{usage}");
    }
}

#[test]
fn one_of_several_games_can_be_chosen() {
    let (folder, games) = (folder(&[]), "PI,+,+7776FU\n/\nPI,+,+2726FU\n");
    assert_eq!(convert(&folder, "- --to usi", games).1.lines().count(), 2);
    assert!(
        convert(&folder, "- --to kifu", games)
            .2
            .contains("the game after the first (choose one with --game)")
    );
    assert!(convert(&folder, "- --to kifu --game 2", games).1.ends_with("1 ２六歩(27)\n"));
    assert!(convert(&folder, "- --to kifu --game 3", games).2.contains("there is no game 3: the file has 2"));
}

#[test]
fn a_folder_is_done_to_the_end_past_a_bad_file() {
    let files = [
        ("in/a.ki2", GAME),
        ("in/A.kif", "1 ２六歩(27)"),
        ("in/bad.kif", "1 ２五歩(27)"),
        ("in/.hidden", "?"),
        ("in/old/b", GAME),
    ];
    let folder = folder(&files);
    let (code, _, messages) = convert(&folder, "in --to csa -o out", "");
    assert!(
        code == 1 && messages.contains("bad.kif: line 1") && messages.ends_with("converted 3 of 4 files\n"),
        "{messages}"
    );
    assert_eq!(names(&folder.path().join("out")), ["A.kif.csa", "a.ki2.csa", "old/b.csa"]);
    let (code, out, _) = convert(&folder, "out --to usi", "");
    assert_eq!((code, out), (0, format!("position startpos moves 2g2f\n{IN_USI}{IN_USI}")));
}

#[test]
fn no_input_is_ever_overwritten() {
    let files = [("in/a.kifu", GAME), ("in/b.ki2", GAME), ("in/out/b.kifu", "mine")];
    let folder = folder(&files);
    let at = |name| folder.path().join(name);
    fs::hard_link(at("in/a.kifu"), at("hard")).unwrap();
    let mut attempts = vec![
        "in/a.kifu -o in/../in/a.kifu",
        "in/a.kifu -o in/absent/../a.kifu",
        "in/a.kifu -o in",
        "in/a.kifu -o hard",
        "in -o in/out",
        "in -o in",
    ];
    #[cfg(unix)]
    {
        fs::create_dir(at("links")).unwrap();
        std::os::unix::fs::symlink(at("in/a.kifu"), at("links/a.kifu")).unwrap();
        attempts.extend(["in/a.kifu -o links/a.kifu", "links -o in", "in -o links"]);
    }
    for attempt in attempts {
        let (code, _, messages) = convert(&folder, &format!("{attempt} --to kifu"), "");
        assert!(code == 1 && messages.contains("never overwritten"), "{attempt}: {messages}");
        files
            .iter()
            .for_each(|(name, text)| assert_eq!(&fs::read_to_string(at(name)).unwrap(), text, "{attempt}"));
    }
}

#[test]
fn the_name_of_the_output_can_stand_for_the_format() {
    let folder = folder(&[("game.kif", GAME)]);
    assert_eq!(convert(&folder, "game.kif -o game.CSA", "").0, 0);
    assert!(fs::read_to_string(folder.path().join("game.CSA")).unwrap().contains("+7776FU"));
    for arguments in ["game.kif", "game.kif -o game.pdf"] {
        let (code, _, errors) = convert(&folder, arguments, "");
        assert!(code == 2 && errors.contains("--to FORMAT"), "{errors}");
    }
    assert_eq!(names(folder.path()), ["game.CSA", "game.kif"]);
}

#[test]
fn training_records_are_written_and_read_back_as_games() {
    let won = "PI\n+\n+7776FU\n'** 40 -3334FU\n-3334FU\n'** -7\n+8822UM\n%TORYO\n";
    let folder = folder(&[
        ("in/won.csa", won),
        ("in/open.ki2", GAME),
        ("mini.usi", "sfen rbsgk/4p/5/P4/KGSBR b - 1 moves 5d5c"),
    ]);
    let (code, _, warnings) = convert(&folder, "in -o all.hcpe", "");
    assert!(
        code == 0 && warnings.contains("open.ki2: a game with no result is written as a draw"),
        "{warnings}"
    );
    let file = fs::read(folder.path().join("all.hcpe")).unwrap();
    let tails = Vec::from_iter(file.chunks(38).map(|sample| &sample[32..]));
    assert_eq!(
        tails[1..],
        [[0, 0, 21, 10, 0, 0], [40, 0, 59, 30, 1, 0], [7, 0, 21, 10, 1, 0], [0, 0, 10, 99, 1, 0]]
    );
    let games = convert(&folder, "all.hcpe --to csa --game 2", "").1;
    assert!(games.ends_with("+7776FU\n'** 40\n-3334FU\n'** -7\n+8822UM\n%TORYO\n"), "{games}");
    assert_eq!(convert(&folder, "all.hcpe --to usi --game 1", "").1, IN_USI);

    fs::write(folder.path().join("cut.hcpe"), &file[..100]).unwrap();
    for (arguments, cause) in [
        ("cut.hcpe --to usi", "training record 3: the file ends in the middle of it"),
        ("mini.usi -o mini.hcpe", "only shogi"),
        ("in -o in/all.hcpe", "in the folder being read"),
    ] {
        let (code, _, error) = convert(&folder, arguments, "");
        assert!(code == 1 && error.contains(cause), "{error}");
    }
}
