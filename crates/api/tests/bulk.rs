//! Many games in, and many games out.

use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use komadai_api::{Archive, Import, ImportFile, ImportRequest, MAX_GAMES, Notebook, archive, import};
use komadai_coach::Language::{self, English, Japanese};
use komadai_records::read;
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

const GAME: &str =
    "先手：青葉\n後手：空\n手合割：平手\n1 ７六歩(77)\n2 ３四歩(33)\n3 ６八飛(28)\n4 ４二玉(51)\n";

fn imported(files: &[(&str, &[u8])], language: Language) -> Import {
    let file = |&(name, bytes): &(&str, &[u8])| ImportFile {
        name: name.into(),
        content: BASE64_STANDARD.encode(bytes),
    };
    import(&ImportRequest { files: files.iter().map(file).collect() }, language)
}

fn refusals(import: &Import) -> Vec<String> {
    import.refused.iter().map(|it| format!("{} {:?} {}", it.file, it.game, it.reason)).collect()
}

fn zipped(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// `zip` with these bytes at `offset` in its first member's entry in the directory.
fn altered(mut zip: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    let at = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap() + offset;
    zip[at..at + bytes.len()].copy_from_slice(bytes);
    zip
}

fn archived(notebooks: Value, format: &str) -> Archive {
    let request = json!({"notebooks": notebooks, "format": format}).to_string();
    archive(&serde_json::from_str(&request).unwrap(), English)
}

fn notebook(text: &str) -> Notebook {
    Notebook::of(&read(text).unwrap().games[0])
}

#[test]
fn a_game_comes_with_its_last_position_and_its_openings() {
    let game = json!(imported(&[("a.kif", GAME.as_bytes())], English))["games"][0].take();
    assert_eq!(game["sfen"], "lnsg1gsnl/1r3k1b1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/1B1R5/LNSGKGSNL b - 5");
    assert_eq!(game["openings"], json!(["static-against-ranging", "fourth-file-rook", "static-rook"]));
    assert_eq!(game["notebook"]["entries"][1], json!({"depth": 1, "usi": "7g7f"}));
}

#[test]
fn a_mate_that_the_record_leaves_unsaid_gets_its_ending_before_any_variation() {
    let text = "[SFEN \"4k4/9/4P4/9/9/9/9/9/9 b G 1\"]\n1. G*5b (1. G*4b)";
    let entries =
        json!(imported(&[("", text.as_bytes())], English))["games"][0]["notebook"]["entries"].take();
    assert_eq!(
        entries[2],
        json!({"depth": 2, "ending": {"result": {"winner": "black", "reason": "checkmate"}}})
    );
    assert_eq!(entries[3], json!({"depth": 1, "usi": "G*4b"}));
}

#[test]
fn what_is_refused_is_named_and_holds_up_nothing_else() {
    let bad = GAME.replace("３四歩", "３五歩");
    let long = format!("startpos moves{}", " 5i5h 5a5b 5h5i 5b5a".repeat(1251));
    let (many, files) = ([GAME, &bad, GAME].concat(), ["many", "bad", "long", "photo"]);
    let files =
        Vec::from_iter(files.into_iter().zip([many.as_bytes(), bad.as_bytes(), long.as_bytes(), b"\x89PNG"]));
    let found = imported(&files, English);
    assert_eq!(found.games.len(), 2);
    let expected = [
        "many Some(2) line 12:",
        "bad None line 5:",
        "long None a game has at most 5000",
        "photo None this is not",
    ];
    assert_eq!(found.refused.len(), expected.len());
    refusals(&found)
        .iter()
        .zip(expected)
        .for_each(|(said, start)| assert!(said.starts_with(start), "{said}"));
    assert!(
        imported(&files, Japanese)
            .refused
            .iter()
            .all(|it| !it.reason.contains("at most") && !it.reason.is_ascii())
    );
}

#[test]
fn a_zip_is_read_as_windows_and_macs_write_it() {
    let (game, inner) = (GAME.as_bytes(), zipped(&[("a.kif", GAME.as_bytes())]));
    let litter = ["folder/", "__MACOSX/folder/._a.kif", "folder/.DS_Store", "._b.kif", "Thumbs.db"]
        .map(|it| (it, &b"x"[..]));
    let mut zip = zipped(
        &[&[("folder/将棋.kif", game), ("@@@@.kif", game), ("inner.zip", &inner)], &litter[..]].concat(),
    );
    // The second byte of 表 is a backslash.
    while let Some(at) = zip.windows(4).position(|it| it == b"@@@@") {
        zip[at..at + 4].copy_from_slice(&encoding_rs::SHIFT_JIS.encode("代表").0);
    }
    let found = imported(&[("z", &zip)], English);
    assert_eq!(
        Vec::from_iter(found.games.iter().map(|game| &game.file)),
        ["z/folder/将棋.kif", "z/代表.kif"]
    );
    assert_eq!(refusals(&found), ["z/inner.zip None a zip within a zip is not opened: import it by itself"]);
}

#[test]
fn a_member_that_cannot_be_unpacked_is_refused_by_name() {
    const FLAGS: usize = 8;
    const METHOD: usize = 10;
    const CHECKSUM: usize = 16;
    const SIZE: usize = 24;
    let zip = zipped(&[("odd", GAME.as_bytes()), ("sound", GAME.as_bytes())]);
    for (offset, bytes, words) in [
        (FLAGS, &[1][..], "password"),
        (METHOD, &[12], "Deflate"),
        (CHECKSUM, &[0; 4], "damaged"),
        (SIZE, &[9, 0, 0, 0], "damaged"),
        (SIZE, &[0, 0, 0, 0x7f], "at most 96 MiB"),
    ] {
        let found = imported(&[("z", &altered(zip.clone(), offset, bytes))], English);
        let [said] = &refusals(&found)[..] else { panic!("{words}") };
        assert!(said.starts_with("z/odd None") && said.contains(words) && found.games.len() == 1, "{said}");
    }
    let cut_short = imported(&[("z", &zip[..zip.len() - 30]), ("e", &zipped(&[]))], English);
    assert_eq!(
        refusals(&cut_short),
        ["z None the zip is damaged or incomplete", "e None the zip has no files"]
    );
}

#[test]
fn a_zip_that_would_unpack_to_too_much_is_refused_unopened() {
    let mut zip = zipped(&["a", "b", "c"].map(|name| (name, GAME.as_bytes())));
    for at in Vec::from_iter((0..zip.len()).filter(|&at| zip[at..].starts_with(b"PK\x01\x02"))) {
        zip[at + 24..at + 28].copy_from_slice(&(90_u32 << 20).to_le_bytes());
    }
    let found = imported(&[("z", &zip), ("next", GAME.as_bytes())], English);
    assert!(
        matches!(&refusals(&found)[..], [said] if said.starts_with("z None") && said.contains("256 MiB"))
    );
    assert_eq!(found.games.len(), 1);
}

#[test]
fn past_the_limit_of_games_the_rest_is_refused_once_for_each_file() {
    let many = "startpos moves 7g7f\n".repeat(MAX_GAMES + 50);
    let found = imported(&[("many", many.as_bytes()), ("next", GAME.as_bytes())], English);
    assert_eq!(found.games.len(), MAX_GAMES);
    assert_eq!(Vec::from_iter(found.refused.iter().map(|it| it.game)), [Some(MAX_GAMES + 1), None]);
    assert!(
        serde_json::from_str::<komadai_api::ArchiveRequest>(
            &json!({"notebooks": vec![0; MAX_GAMES + 1], "format": "kif"}).to_string()
        )
        .is_err()
    );
}

#[test]
fn an_archive_imports_back_whole() {
    let study = notebook("[Sente \"José\"]\n1. P-7f {Bold.} (1. P-2f) 2. P-3d Resigns 0-1");
    let games =
        json!([notebook(GAME), notebook(GAME), study, notebook("sfen gle/1c1/1C1/ELG b - 1 moves 2c2b")]);
    for format in ["kif", "ki2", "western"] {
        let zip = archived(games.clone(), format);
        assert!(zip.losses.is_empty() && zip.refused.is_empty(), "{zip:?}");
        let found = imported(&[("z", &BASE64_STANDARD.decode(zip.content).unwrap())], English);
        assert_eq!(
            Value::from_iter(found.games.iter().map(|game| json!(Notebook::of(&game.notebook)))),
            games
        );
        assert!(found.games[0].file.contains("青葉-vs-空") && found.games[1].file.contains(" (2)."));
    }
}

#[test]
fn an_archive_leaves_out_only_the_games_that_it_cannot_hold() {
    let varied = notebook("1. P-7f (1. P-2f)");
    let zip =
        archived(json!([varied, notebook("sfen gle/1c1/1C1/ELG b - 1"), {"variant": "go"}, varied]), "csa");
    assert_eq!(Vec::from_iter(zip.refused.iter().map(|it| it.game)), [1, 2]);
    assert_eq!(zip.losses, ["variations"]);
    assert_eq!(imported(&[("z", &BASE64_STANDARD.decode(zip.content).unwrap())], English).games.len(), 2);
}
