//! Terms, pauses, absences, greetings and the board that players share afterwards.

use super::*;

const MINUTE: u64 = 60;
const DAY: u64 = 24 * 3600;

#[tokio::test]
async fn each_side_has_its_own_clock_which_follows_it_to_the_rematch() {
    let host = Host::new().await;
    host.wait(0);
    let clocks = [
        json!({"kind": "increment", "main": 60, "extra": 5}),
        json!({"kind": "byoyomi", "main": 600, "extra": 30}),
    ];
    let table = host.table(json!({"clock": clocks[0], "guest_clock": clocks[1]}), "7g7f 3c3d").await;
    host.wait(20);
    host.play(&table, 3, "2g2f").await;
    assert_eq!(host.clocks(&table).await, [45, 630]);
    let history = host.send("GET", &format!("/api/games/{}/history", table.0), "", Value::Null).await.1;
    assert_eq!(
        history["notebook"]["headers"],
        json!([["先手持ち時間", "1分+5秒加算"], ["後手持ち時間", "10分+30秒"]])
    );
    for (side, action) in [(0, "resign"), (0, "offer rematch"), (1, "accept rematch")] {
        assert_eq!(host.act(&table, side, action).await, 200);
    }
    let clock = host.get(host.get(&table.0).await["rematch"].as_str().unwrap()).await["clock"].take();
    assert_eq!([&clock["white_control"], &clock["control"]], clocks.each_ref());
}

#[tokio::test]
async fn a_rematch_of_a_handicap_game_keeps_the_sides() {
    let host = Host::new().await;
    let table = host.table(json!({"handicap": "2-piece", "name": "Pupil"}), "").await;
    for (side, action) in [(0, "resign"), (0, "offer rematch"), (1, "accept rematch")] {
        host.act(&table, side, action).await;
    }
    let game = host.get(&table.0).await;
    let next = host.get(game["rematch"].as_str().unwrap()).await;
    assert_eq!((&next["black"]["name"], &next["start"]), (&json!("Pupil"), &game["start"]));
}

#[tokio::test]
async fn a_game_in_days_gives_them_anew_for_each_move() {
    let host = Host::new().await;
    host.wait(0);
    let table = host.table(json!({"clock": {"kind": "days", "days": 14}}), "7g7f 3c3d").await;
    host.wait(13 * DAY);
    assert_eq!((host.clocks(&table).await, host.act(&table, 1, "claim").await), ([DAY, 14 * DAY], 409));
    assert_eq!(host.play(&table, 3, "2g2f").await, 200);
    assert_eq!(host.clocks(&table).await, [14 * DAY; 2]);
    host.wait(14 * DAY);
    assert_eq!(host.play(&table, 4, "8c8d").await, 409);
    assert_eq!(host.get(&table.0).await["outcome"], json!({"winner": "black", "reason": "timeout"}));
}

#[tokio::test]
async fn unsound_starts_and_clocks_are_refused() {
    let host = Host::new().await;
    for terms in [
        json!({"start": "9/9 b -"}),
        json!({"start": "4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1"}),
        json!({"start": "4k4/9/9/9/9/9/9/9/4K4 b G 1", "handicap": "rook"}),
        json!({"clock": {"kind": "days", "days": 15}}),
        json!({"guest_clock": {"kind": "days", "days": 1}}),
    ] {
        assert_eq!(host.send("POST", "/api/games", "", terms.clone()).await.0, 422, "{terms}");
    }
}

#[tokio::test]
async fn a_pause_needs_both_and_costs_no_time() {
    let host = Host::new().await;
    host.wait(0);
    let table = host.table(timed("byoyomi", 100, 0), "7g7f 3c3d").await;
    host.wait(30);
    host.act(&table, 0, "offer pause").await;
    host.wait(10);
    assert_eq!(host.act(&table, 1, "accept pause").await, 200);
    host.wait(DAY);
    let host = host.restarted().await;
    host.wait(DAY);
    assert_eq!((host.clocks(&table).await, host.play(&table, 3, "2g2f").await), ([60, 100], 409));
    assert_eq!([host.act(&table, 0, "offer resume").await, host.play(&table, 3, "2g2f").await], [200, 409]);
    host.act(&table, 1, "accept resume").await;
    host.wait(15);
    assert_eq!((host.play(&table, 3, "2g2f").await, host.clocks(&table).await), (200, [45, 100]));
}

#[tokio::test]
async fn only_a_player_who_waits_for_someone_long_gone_can_end_the_game() {
    for (terms, moves, waited, winner) in [
        (timed("byoyomi", 900, 0), "7g7f 3c3d", 10 * MINUTE, json!("white")),
        (timed("byoyomi", 86_400, 0), "7g7f 3c3d", DAY / 2, json!("white")),
        (Value::Null, "", 10 * MINUTE, Value::Null),
        (Value::Null, "7g7f 3c3d", 7 * DAY, json!("white")),
    ] {
        let host = Host::new().await;
        host.wait(0);
        let table = host.table(terms, moves).await;
        host.wait(waited - 1);
        assert_eq!(host.act(&table, 1, "claim").await, 409);
        host.wait(1);
        assert_eq!([host.act(&table, 0, "claim").await, host.act(&table, 1, "claim").await], [409, 200]);
        assert_eq!(host.get(&table.0).await["outcome"], json!({"winner": winner, "reason": "abandonment"}));
    }
}

#[tokio::test]
async fn someone_who_is_connected_has_not_left() {
    let host = Host::new().await;
    let table = host.table(Value::Null, "").await;
    let seat = host.games.table(&table.0).await.unwrap();
    let presence = crate::games::table::Presence::new(
        seat,
        komadai_rules::Color::Black,
        false,
        host.games.uptime.clone(),
    );
    host.wait(DAY);
    assert_eq!(host.act(&table, 1, "claim").await, 409);
    drop(presence);
    host.wait(MINUTE);
    assert_eq!(host.act(&table, 1, "claim").await, 409);
}

#[tokio::test]
async fn nobody_joins_on_terms_that_are_being_changed_or_that_they_have_not_seen() {
    let host = Host::new().await;
    let (id, token) = host.create(Value::Null).await;
    let join = async |sequence: &Value| host.post(&id, "join", "", json!({"sequence": sequence})).await.0;
    let held = host.post(&id, "actions", &token, json!({"action": "hold"})).await.1;
    assert_eq!(join(&Value::Null).await, 409);
    let changed = host.post(&id, "terms", &token, timed("byoyomi", 60, 0)).await.1;
    assert_eq!([join(&held["sequence"]).await, join(&changed["sequence"]).await], [409, 200]);
}

#[tokio::test]
async fn a_seat_is_freed_until_the_first_move_and_an_invitation_is_cancelled_until_it_is_taken() {
    let host = Host::new().await;
    let table @ Table(id, tokens) = &host.table(Value::Null, "").await;
    let cancel = async |token: &str| host.post(id, "cancel", token, Value::Null).await.0;
    assert_eq!([cancel(&tokens[0]).await, host.act(table, 0, "free").await], [409, 200]);
    assert_eq!((&host.get(id).await["white"], host.act(table, 1, "resign").await), (&Value::Null, 403));
    assert_eq!([cancel(&tokens[1]).await, cancel(&tokens[0]).await], [403, 200]);
    assert_eq!(host.post(id, "join", "", Value::Null).await.0, 404);

    let begun = host.table(Value::Null, "7g7f").await;
    assert_eq!([host.act(&begun, 0, "free").await, host.act(&begun, 1, "free").await], [409; 2]);
}

#[tokio::test]
async fn each_greeting_is_said_once_and_at_its_time() {
    let host = Host::new().await;
    let table = host.table(Value::Null, "").await;
    let greet = async |side: usize, phrase| {
        host.post(&table.0, "actions", &table.1[side], json!({"action": "greet", "phrase": phrase})).await.0
    };
    assert_eq!([greet(0, "onegaishimasu").await, greet(0, "onegaishimasu").await], [200; 2]);
    assert_eq!([greet(0, "arigato").await, greet(0, "hurry up").await], [409, 422]);
    host.act(&table, 1, "resign").await;
    assert_eq!([greet(0, "makemashita").await, greet(1, "makemashita").await], [409, 200]);
    assert_eq!(
        host.get(&table.0).await["greetings"],
        json!([{"by": "black", "phrase": "onegaishimasu"}, {"by": "white", "phrase": "makemashita"}])
    );
}

#[tokio::test]
async fn the_players_share_a_board_only_after_the_game() {
    let host = Host::new().await;
    let table = host.table(Value::Null, "7g7f").await;
    let share = async |token: &str, mv| host.post(&table.0, "board", token, json!({"moves": [mv]})).await.0;
    assert_eq!(share(&table.1[0], "2g2f").await, 409);
    host.act(&table, 1, "resign").await;
    assert_eq!(
        [share("other", "2g2f").await, share(&table.1[1], "2g2e").await, share(&table.1[1], "2g2f").await],
        [403, 422, 200]
    );
    let game = host.get(&table.0).await;
    assert_eq!([&game["shared"]["moves"], &game["moves"]], [&json!(["2g2f"]), &json!(["7g7f"])]);
}
