//! Records on their way to a page and back, and positions in its editor.

use base64::prelude::{BASE64_STANDARD, Engine};
use komadai_api::{Error, MAX_FILE_BYTES, Notebook, OpenRequest, Opened, describe, open, save};
use komadai_coach::Language::{English, Japanese};
use komadai_coach::inspect;
use komadai_records::{Format, read, write};
use serde_json::{Value, from_value, json};

const STUDY: &str = "先手：<b>One</b>
後手：Two
手合割：平手
手数----指手---------消費時間--
*Before the game
   1 ７六歩(77)   ( 0:05/00:00:05)
*First line
*Second line
&mark
   2 ３四歩(33)   ( 1:10/00:01:10)+
   3 ２二角成(88)   ( 0:01/00:00:06)+
   4 投了

変化：3手
   3 ２六歩(27)
   4 ８四歩(83)+

変化：4手
   4 ４四歩(43)
*Deep

変化：2手
   2 ８四歩(83)
";

fn opened(request: Value) -> Result<Opened, Error> {
    let request = OpenRequest {
        content: request["content"].as_str().unwrap().into(),
        is_base64: request["is_base64"] == true,
        game: from_value(request["game"].clone()).unwrap(),
    };
    open(&request, English)
}

fn notebook(text: &str) -> Notebook {
    opened(json!({"content": text})).unwrap().notebook.unwrap()
}

fn main_line(notebook: &Notebook) -> Vec<String> {
    notebook.to_record().unwrap().moves().map(|mv| mv.to_string()).collect()
}

fn saved(notebook: Value, format: Format) -> Result<String, Error> {
    Ok(save(&from_value(json!({"notebook": notebook, "format": format})).unwrap(), English)?.text)
}

#[test]
fn a_notebook_lists_each_move_before_its_variations() {
    let entries = notebook(STUDY).entries;
    let outline = entries.iter().map(|it| format!("{}{}", it.depth, it.western.as_deref().unwrap_or("")));
    assert_eq!(
        Vec::from_iter(outline),
        ["0", "1P-7f", "2P-3d", "3Bx2b+", "4White resigned.", "3P-2f", "4P-8d", "4P-4d", "2P-8d"]
    );
    assert_eq!(entries[1].comment.as_deref(), Some("First line\nSecond line"));
    assert_eq!(entries[2].milliseconds, Some(70_000));
    assert_eq!(main_line(&notebook(STUDY)), ["7g7f", "3c3d", "8h2b+"]);
}

#[test]
fn nothing_is_lost_through_a_page() {
    let foul = "手合割：平手\n1 ７六歩(77)\n2 ３四歩(33)\n3 ７四歩(76)\n4 反則勝ち\n";
    let problem = "position sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1 moves G*5b";
    for text in [STUDY, foul, problem, "position sfen gle/1c1/1C1/ELG b - 1 moves 2c2b"] {
        for format in [Format::Kifu, Format::Jkf, Format::Usi] {
            let direct = write(&read(text).unwrap().games, format).map(|written| written.text);
            assert_eq!(saved(json!(notebook(text)), format).ok(), direct.ok(), "{text}");
        }
        assert_eq!(
            notebook(&saved(json!(notebook(text)), Format::Kifu).unwrap()).entries,
            notebook(text).entries
        );
    }
}

#[test]
fn a_file_is_opened_in_its_own_encoding() {
    let file = write(&read(STUDY).unwrap().games, Format::Kif).unwrap();
    assert!(str::from_utf8(&file.bytes()).is_err());
    let request = json!({"content": BASE64_STANDARD.encode(file.bytes()), "is_base64": true});
    assert_eq!(opened(request).unwrap().notebook.unwrap().entries, notebook(&file.text).entries);
}

#[test]
fn several_games_are_listed_until_one_is_chosen() {
    let two = "position startpos moves 7g7f\nposition startpos moves 2g2f 8c8d\n";
    let listed = opened(json!({"content": two})).unwrap();
    assert_eq!((listed.notebook, listed.games.len()), (None, 2));
    assert_eq!(listed.games[1], "Black – White, 2 moves");
    let second = opened(json!({"content": two, "game": 1})).unwrap().notebook.unwrap();
    assert_eq!(main_line(&second), ["2g2f", "8c8d"]);
    assert!(matches!(opened(json!({"content": two, "game": 2})), Err(Error::NoSuchGame)));
}

#[test]
fn a_bad_record_is_refused_with_its_line() {
    let error = opened(json!({"content": STUDY.replace("３四歩(33)", "３五歩(33)")})).unwrap_err();
    assert!(error.to_string().contains("line 10"), "{error}");
    assert!(matches!(opened(json!({"content": " ".repeat(MAX_FILE_BYTES + 1)})), Err(Error::FileTooLarge)));
    assert!(matches!(opened(json!({"content": "?", "is_base64": true})), Err(Error::NotBase64)));
}

#[test]
fn entries_that_are_no_tree_of_legal_moves_are_not_saved() {
    let with = |entries| json!({"variant": "animal", "start": "gle/1c1/1C1/ELG b - 1", "entries": entries});
    assert!(saved(with(json!([{"depth": 0}, {"depth": 1, "usi": "2c2b"}])), Format::Usi).is_ok());
    for second in [
        json!({"depth": 2, "usi": "2c2b"}),
        json!({"depth": 0}),
        json!({"depth": 1}),
        json!({"depth": 1, "usi": "2c2a"}),
    ] {
        assert!(saved(with(json!([{"depth": 0}, second])), Format::Usi).is_err(), "{second}");
    }
}

#[test]
fn an_arrangement_is_told_its_fault() {
    let told = |sfen, language| {
        inspect(&from_value(json!({"variant": "shogi", "sfen": sfen})).unwrap(), language).unwrap()
    };
    let sound = told("4k4/9/9/9/9/9/9/9/4K4 b - 1", English);
    assert!(sound.can_play && sound.can_analyse && sound.fault.is_none());
    for (sfen, word) in [
        ("4k4/9/9/4P4/4P4/9/9/9/4K4 b - 1", "file 5"),
        ("9/9/9/9/9/9/9/9/9 b - 1", "no king"),
        ("P3k4/9/9/9/9/9/9/9/4K4 b - 1", "9a"),
        ("4k4/4R4/9/9/9/9/9/9/4K4 b - 1", "check"),
        ("4k4/9/9/9/9/9/9/9/4K4 b 3R 1", "rook"),
        ("4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1", "mate"),
    ] {
        let (english, japanese) = (told(sfen, English), told(sfen, Japanese));
        assert!(!english.can_play && english.fault.as_ref().unwrap().contains(word), "{english:?}");
        assert!(!japanese.fault.unwrap().is_ascii());
    }
}

/// What a page keeps after moves are taken back and played again.
fn retraced() -> Value {
    let resigned = json!({"result": {"winner": "black", "reason": "resignation"}});
    let entries = json!([
        {"depth": 0},
        {"depth": 1, "usi": "7g7f"},
        {"depth": 2, "usi": "3c3d"},
        {"depth": 3, "ending": "interrupted"},
        {"depth": 3, "usi": "8h3c+"},
        {"depth": 4, "usi": "2a3c"},
        {"depth": 4, "ending": resigned},
        {"depth": 2, "usi": "3c3d"},
        {"depth": 3, "foul": {"kind": "pawn", "from": "7f", "to": "7d", "promotes": false}},
        {"depth": 4, "ending": {"result": {"winner": "white", "reason": "foul"}}},
    ]);
    json!({"variant": "shogi", "start": notebook(STUDY).start, "entries": entries})
}

#[test]
fn each_entry_is_described_from_its_own_line() {
    let described = describe(&from_value(json!({"notebook": retraced()})).unwrap(), English).unwrap();
    let moves = described.iter().map(|it| it.ply.last.as_ref().map_or("", |last| &last.japanese));
    assert_eq!(
        Vec::from_iter(moves),
        ["", "▲７六歩", "△３四歩", "", "▲３三角成", "△同　桂", "", "△３四歩", "", ""]
    );
    assert_eq!(Vec::from_iter((0..10).filter(|&index| described[index].label.is_some())), [3, 6, 8, 9]);
    let resignation = &described[6];
    assert_eq!(
        (resignation.label.as_deref(), resignation.ply.check.as_deref()),
        (Some("White resigned."), Some("5a"))
    );
    for (entry, parent) in [(3, 2), (6, 4), (8, 7), (9, 7)] {
        assert_eq!(described[entry].ply.sfen, described[parent].ply.sfen);
    }

    let mut twice = retraced();
    twice["entries"].as_array_mut().unwrap().push(json!({"depth": 5, "ending": "interrupted"}));
    assert!(describe(&from_value(json!({"notebook": twice})).unwrap(), English).is_err());
}

#[test]
fn moves_that_were_taken_back_are_saved_in_every_format() {
    for &format in Format::ALL {
        let read_back = Notebook::of(&read(&saved(retraced(), format).unwrap()).unwrap().games[0]);
        if [Format::Kif, Format::Kifu, Format::Ki2, Format::Ki2u, Format::Jkf, Format::Western]
            .contains(&format)
        {
            assert_eq!(json!(read_back.entries), retraced()["entries"], "{format}");
        }
    }
}

#[test]
fn a_time_control_in_kifs_style_is_respelled_for_the_format() {
    for (kif, csa, western) in [
        ("無制限", None, "-"),
        ("10分+30秒", Some("600+30+0"), "600, byoyomi 30"),
        ("90秒+5秒加算", Some("90+0+5"), "90+5"),
        ("3分切れ負け", Some("180+0+0"), "180+0"),
        ("各8時間", Some("各8時間"), "各8時間"),
    ] {
        let mut game = retraced();
        game["headers"] = json!([["持ち時間", kif]]);
        let header = |format| {
            read(&saved(game.clone(), format).unwrap()).unwrap().games[0].header("持ち時間").map(String::from)
        };
        let headers = [Format::Kifu, Format::Csa, Format::Western].map(header);
        assert_eq!(headers.each_ref().map(Option::as_deref), [Some(kif), csa, Some(western)]);
    }
}
