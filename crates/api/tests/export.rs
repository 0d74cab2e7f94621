//! A game as a file to keep.

use komadai_api::{Export, export};
use komadai_coach::Language;
use komadai_records::read_bytes;
use komadai_rules::Color;
use serde_json::{Value, json};

fn exported(format: &str, changes: Value) -> Export {
    let mut request = json!({
        "game": {"variant": "shogi", "moves": ["7g7f"], "ending": {"kind": "resignation", "loser": "black"}},
        "format": format,
        "black": "青葉",
        "white": "Komadai level 2",
        "started": "2025/01/31 18:05:09",
        "clock": {"kind": "byoyomi", "main": 600, "extra": 30},
        "milliseconds": [2600, 1000],
    });
    request.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    export(&serde_json::from_value(request).unwrap(), Language::English).unwrap()
}

#[test]
fn a_record_has_the_players_the_date_the_clock_the_times_and_the_result() {
    for (format, clock) in
        [("kif", "10分+30秒"), ("csa", "600+30+0"), ("jkf", "10分+30秒"), ("western", "600, byoyomi 30")]
    {
        let file = exported(format, json!({}));
        let game = read_bytes(&file.bytes).unwrap().games.remove(0);
        assert_eq!(Color::ALL.map(|side| game.player(side).unwrap()), ["青葉", "Komadai level 2"]);
        assert_eq!(
            ["開始日時", "持ち時間"].map(|name| game.header(name).unwrap()),
            ["2025/01/31 18:05:09", clock]
        );
        assert_eq!(
            game.main_line().map(|node| node.time().unwrap().as_millis()).collect::<Vec<_>>(),
            [3000, 1000]
        );
        assert_eq!((game.ending().unwrap().winner(), file.losses), (Some(Color::White), vec![]));
    }
    let increment = json!({"clock": {"kind": "increment", "main": 90, "extra": 5}});
    assert!(exported("csa", increment.clone()).text.contains("$TIME:90+0+5\n"));
    assert!(exported("kif", increment).text.contains("持ち時間：90秒+5秒加算\n"));
    assert!(exported("kif", json!({"clock": null})).text.contains("持ち時間：無制限\n"));
}

#[test]
fn the_encoding_is_one_that_loses_nothing() {
    for (format, name, extension) in [("kif", "青葉", "kif"), ("kif", "José", "kifu"), ("ki2", "🐥", "ki2u")]
    {
        let file = exported(format, json!({"black": name, "milliseconds": null}));
        assert_eq!((file.extension, file.losses.len()), (extension, 0));
        assert_eq!(str::from_utf8(&file.bytes).is_ok(), extension != format);
        assert_eq!(read_bytes(&file.bytes).unwrap().games[0].player(Color::Black), Some(name));
    }
}

#[test]
fn a_name_tells_games_apart_and_is_safe_on_any_disk() {
    assert_eq!(exported("kif", json!({})).name, "shogi-2025-01-31-180509-青葉-vs-Komadai-level-2");
    let odd = exported("kif", json!({"black": "../a\\b:*?", "white": "x".repeat(500)})).name;
    assert_eq!(odd, format!("shogi-2025-01-31-180509-a-b-vs-{}", "x".repeat(19)));
    let undated =
        |mv| exported("kif", json!({"started": null, "game": {"variant": "shogi", "moves": [mv]}})).name;
    assert_ne!(undated("7g7f"), undated("2g2f"));
}
