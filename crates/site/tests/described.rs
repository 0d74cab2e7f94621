//! What a game's pages say and offer follows from its description, a home-made one's too.

use std::sync::Once;

use komadai_family::Rules;
use komadai_site::{Hosted, assets, pages};
use komadai_words::Language;
use serde_json::{Value, json};

/// Every text is markup, and it is its own parent.
const ODD: &str = r#"
format = 1
id = "odd"
name = { en = "<x>\"Odd\" & </script>" }
start = "k2/3/3/P1P/K1Q w - 1"

[promotion]
when = "capture"

[pieces]
K = { name = "<x>king\"", japanese = "<x>", moves = "step all", royal = true }
Q = { name = "<x>hopper", japanese = "<&", moves = "jump 1,3 -1,-2; slide 4 r; hook f" }
P = { name = "pawn", japanese = "歩", moves = "step f" }
"+P" = { like = "Q" }

[about]
parent = "odd"
note = { en = "<x>note" }
date = { en = "<x>date" }
choices = [{ en = "<x>choice" }]
missing = [{ en = "<x>gap" }]
sources = [{ title = "<x>source", url = "https://example.org/\"><x>" }]
"#;

fn register() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| _ = Rules::from_toml(ODD).unwrap().register().unwrap());
}

fn page(path: &str) -> String {
    register();
    let page = pages().into_iter().find(|page| page.path() == path).unwrap();
    String::from_utf8(page.render().body.into()).unwrap()
}

#[track_caller]
fn check(path: &str, said: &[&str], unsaid: &[&str]) {
    let page = page(path);
    said.iter().for_each(|words| assert!(page.contains(words), "{path} lacks {words}"));
    unsaid.iter().for_each(|words| assert!(!page.contains(words), "{path} has {words}"));
}

#[test]
fn the_rules_are_the_descriptions() {
    let tori = [
        "attacking the other phoenix",
        "The 2 far ranks are the enemy camp",
        "You have no choice",
        "drop a swallow on a file where you already have 2 unpromoted ones",
        "whoever made the last move loses",
        "Slides forward or back right. Steps back left.",
        "Jumps 2 squares back or diagonally forward.",
    ];
    check("/tori", &tori, &["royal pieces", "Special rules", "a diamond", "Not implemented"]);
    check(
        "/kyoto",
        &["on every move", "with either face up", "3 times", "<small>Turns over to"],
        &["<small>Promotes to", "has checked"],
    );
    check(
        "/chu",
        &["the king and prince", "protected lion", "Any lance or pawn", "no drops"],
        &["checkmate:"],
    );
    check("/check", &["You win by giving check", "24 points"], &["checkmate:", "has checked"]);
    check(
        "/gorogoro-plus",
        &["White also has in hand: knight and lance", "Jumps 2 forward and 1 sideways"],
        &[],
    );
    check("/tenjiku", &["burns every enemy", "cannot pass over the king, great general or prince."], &[]);
    check("/taikyoku", &["Jumps 2, 3 or 4 squares in any direction, and may slide on"], &[]);
    check("/ja/taikyoku", &["402枚ずつ", "未実装のルール", "じっと"], &[]);
}

#[test]
fn a_game_offers_only_what_it_has() {
    let [lessons, handicaps, declaring] = ["Next lessons", "name=\"handicap\"", "data-action=\"declare\""];
    check("/shogi", &[lessons, handicaps, declaring], &[]);
    check("/annan", &[declaring], &[lessons, handicaps]);
    check("/chu", &[], &[lessons, handicaps, declaring, "learn/chu", "puzzles/chu"]);
    let offers_draws = |id: &str| {
        let page = Hosted::Game.page(id.parse().unwrap(), Language::English);
        str::from_utf8(&page.body).unwrap().contains("data-action=\"draw\"")
    };
    assert_eq!(["chu", "tori", "minishogi"].map(offers_draws), [true, false, false]);
}

#[test]
fn every_kind_has_its_piece_and_its_moves_and_every_game_one_place_in_the_tree() {
    let family = page("/variants");
    let tree = family.split("class=\"tree\"").nth(1).unwrap().split("</section>").next().unwrap();
    assert_eq!(tree.matches("<li>").count(), tree.matches("</li>").count());
    for rules in Rules::all() {
        assert_eq!(tree.matches(&format!("\"./{rules}\"")).count(), 1, "{rules}");
        let page = page(&format!("/{rules}"));
        let drawn =
            |prefix| Vec::from_iter(page.split(prefix).skip(1).map(|it| it.split('"').next().unwrap()));
        let ids = Vec::from_iter(rules.kinds().map(|kind| kind.face().id.as_str()));
        assert_eq!(drawn("<symbol id=\"piece-"), ids);
        assert_eq!(drawn("<symbol id=\"moves-"), ids);
        assert_eq!(drawn("<use href=\"#moves-").len(), ids.len(), "{rules}");
    }
}

#[test]
fn only_unknown_characters_need_a_font() {
    let texts = |id: &str| {
        let page = page(&format!("/{id}"));
        let symbols = page.split("<symbol id=\"piece-").skip(1);
        symbols.filter(|it| it.split("</symbol>").next().unwrap().contains("<text")).count()
    };
    for rules in Rules::all().into_iter().filter(|rules| rules.id() != "odd") {
        assert_eq!(texts(rules.id()), 0, "{rules}");
    }
    // The odd pawn's character is one that we write.
    assert_eq!(texts("odd"), 3);
    check("/animal", &[], &["kanji-", "surfaces.css", "looks"]);
}

#[test]
fn two_kanji_are_offered_where_a_tile_has_one() {
    check("/shogi", &["One kanji", "Two kanji"], &[]);
    check("/chu", &["value=\"kanji\""], &["One kanji", "Two kanji"]);
}

#[test]
fn the_ladder_climbs_in_the_order_of_the_courses() {
    let steps = |path, opening: &str| {
        Vec::from_iter(page(path).split(opening).skip(1).map(|it| it.split('"').next().unwrap().to_owned()))
    };
    let (rungs, taught) = (steps("/", "<li data-variant=\""), steps("/learn", "\" data-variant=\""));
    assert_eq!(rungs, taught[..4]);
    assert!(rungs.contains(&"gorogoro".into()));
    check("/gorogoro", &["learn/gorogoro", "puzzles/gorogoro", "The next step is"], &[]);
}

#[test]
fn a_home_made_games_words_stay_text() {
    for path in ["/", "/variants", "/odd", "/ja/odd", "/analysis/odd", "/embed/odd"] {
        check(path, &["&#60;x&#62;&#34;Odd"], &["<x>", "<&", "& </script>"]);
    }
    let said =
        ["White moves first", "Black starts with 4", "Jumps 3 forward and 1 right. Jumps 2 back and 1 left."];
    check("/odd", &said, &[]);
    check("/odd", &["x&#62;choice", "x&#62;gap", "x&#62;source", "Not every rule"], &[]);
}

#[test]
fn a_games_script_has_its_faces() {
    register();
    let assets = assets();
    let details = |id: &str, language: &str| {
        let file =
            assets.iter().find(|file| file.path.ends_with(&format!("/variants/{id}-{language}.js"))).unwrap();
        let call = str::from_utf8(&file.body).unwrap();
        let json = call.strip_prefix(&format!("Object.assign(globalThis.variants[\"{id}\"], ")).unwrap();
        serde_json::from_str::<Value>(json.strip_suffix(");\n").unwrap()).unwrap()
    };
    let kyoto = details("kyoto", "en");
    assert_eq!(kyoto["held"], json!(["T", "G", "S", "P"]));
    assert_eq!(
        kyoto["faces"]["rook"],
        json!({
            "name": "rook", "letters": "R", "characters": "飛",
            "promoted": "pawn", "unpromoted": "pawn", "royal": false, "powers": "",
        })
    );
    let chu = details("chu", "ja");
    assert_eq!([&chu["kinds"]["+O"], &chu["faces"]["lion_2"]["name"]], ["lion_2", "獅子"]);
    assert!(chu["faces"]["lion"]["powers"].as_str().unwrap().contains("居喰い"));
    assert_eq!(details("odd", "en")["faces"]["_x_king_"]["name"], "<x>king\"");
}
