//! Seats, moves, offers, clocks and storage.

use std::time::Duration;

use super::*;
use crate::games::database;

#[tokio::test]
async fn a_seat_is_given_once_and_only_its_holder_acts() {
    let host = Host::new().await;
    let (id, token) =
        host.create(json!({"variant": "minishogi", "side": "white", "name": " <b>青葉</b> "})).await;
    let first = json!({"ply": 1, "move": "5d5c"});
    assert_eq!(host.post(&id, "moves", &token, first.clone()).await.0, 409);
    let (own, join) =
        ("a-token-of-the-guests-own-choosing", async |body| host.post(&id, "join", "", body).await.0);
    assert_eq!(
        [
            join(json!({"token": "short"})).await,
            join(json!({"name": "a\nb"})).await,
            join(json!({"token": token})).await
        ],
        [422, 422, 200]
    );
    assert_eq!(
        [join(json!({"token": own})).await, join(json!({"token": own})).await, join(Value::Null).await],
        [200, 200, 409]
    );
    for (bearer, status) in [("", 401), ("wrong", 403), (&token, 409), (own, 200)] {
        assert_eq!(host.post(&id, "moves", bearer, first.clone()).await.0, status);
    }
    let game = host.get(&id).await;
    assert_eq!(
        (&game["moves"], &game["white"]["name"], &game["you"]),
        (&json!(["5d5c"]), &json!("<b>青葉</b>"), &Value::Null)
    );
    host.games.close().await;
    let stored = String::from_utf8_lossy(&std::fs::read(host.folder.path().join(database::FILE)).unwrap())
        .into_owned();
    assert!(
        stored.contains("5d5c")
            && [own, &token].iter().all(|token| !stored.contains(token) && !game.to_string().contains(token))
    );
}

#[tokio::test]
async fn of_many_who_join_at_once_one_gets_the_seat() {
    let host = Arc::new(Host::new().await);
    let (id, _) = host.create(Value::Null).await;
    let joins: tokio::task::JoinSet<_> = (0..20)
        .map(|_| (host.clone(), id.clone()))
        .map(async |(host, id)| host.post(&id, "join", "", Value::Null).await.0)
        .collect();
    assert_eq!(joins.join_all().await.iter().filter(|&&status| status == 200).count(), 1);
}

#[tokio::test]
async fn terms_are_checked_and_can_change_until_someone_joins() {
    let host = Host::new().await;
    for terms in [
        json!({"handicap": "queen"}),
        timed("byoyomi", 0, 0),
        timed("increment", u32::MAX, 1),
        json!({"name": "x".repeat(41)}),
        json!({"colour": 1}),
    ] {
        assert_eq!(host.send("POST", "/api/games", "", terms).await.0, 422);
    }
    let (id, token) = host.create(Value::Null).await;
    let terms = json!({"side": "white", "handicap": "2-piece", "declaration_rule": "24"});
    let game = host.post(&id, "terms", &token, terms.clone()).await.1;
    assert_eq!([&game["you"], &game["turn"], &game["declaration_rule"]], ["white", "white", "24"]);
    host.post(&id, "join", "", Value::Null).await;
    assert_eq!(host.post(&id, "terms", &token, terms).await.0, 409);
    assert_eq!(host.post(&id, "moves", &token, json!({"ply": 1, "move": "7a6b"})).await.0, 200);
}

#[tokio::test]
async fn a_move_sent_again_is_harmless_and_cannot_undo_a_takeback() {
    let host = Host::new().await;
    let table = host.table(Value::Null, "7g7f 3c3d").await;
    for (ply, mv, status) in
        [(1, "7g7f", 200), (2, "P-3d", 200), (1, "2g2f", 409), (5, "2g2f", 409), (3, "2g2e", 422)]
    {
        assert_eq!(host.play(&table, ply, mv).await, status, "{ply} {mv}");
    }
    assert_eq!(
        [host.act(&table, 0, "accept takeback").await, host.act(&table, 0, "offer takeback").await],
        [409, 200]
    );
    assert_eq!(
        [host.act(&table, 0, "accept takeback").await, host.act(&table, 1, "accept takeback").await],
        [409, 200]
    );
    let again = async |revision| {
        host.post(&table.0, "moves", &table.1[0], json!({"ply": 1, "move": "7g7f", "revision": revision}))
            .await
            .0
    };
    assert_eq!((again(0).await, &host.get(&table.0).await["moves"]), (409, &json!([])));
    assert_eq!(again(1).await, 200);
}

#[tokio::test]
async fn offers_are_made_only_where_the_rules_have_them_and_lapse() {
    let host = Host::new().await;
    let mini = host.table(json!({"variant": "minishogi"}), "").await;
    for refused in ["offer draw", "offer takeback", "offer impasse", "offer rematch", "declare"] {
        assert_eq!(host.act(&mini, 0, refused).await, 409, "{refused}");
    }
    let table = host.table(Value::Null, "7g7f").await;
    host.act(&table, 0, "offer draw").await;
    host.play(&table, 2, "3c3d").await;
    assert_eq!(host.act(&table, 1, "accept draw").await, 409);
    for _ in 0..3 {
        assert_eq!(
            [host.act(&table, 1, "offer draw").await, host.act(&table, 0, "decline").await],
            [200, 200]
        );
    }
    assert_eq!(
        [host.act(&table, 1, "offer draw").await, host.act(&table, 0, "offer draw").await],
        [409, 200]
    );
    host.play(&table, 3, "2g2f").await;
    assert_eq!(host.act(&table, 1, "accept draw").await, 200);
    assert_eq!(host.get(&table.0).await["outcome"], json!({"winner": null, "reason": "agreement"}));
}

#[tokio::test]
async fn entered_kings_can_agree_an_impasse_or_declare() {
    let host = Host::new().await;
    for (side, actions, reason) in
        [(0, &["declare"][..], "declaration"), (1, &["offer impasse", "accept impasse"], "impasse")]
    {
        let table = host.table(json!({"start": "RRBB1GGGG/SSSS4K/9/9/9/9/9/9/k8 b 4N4L18p 1"}), "").await;
        for (index, action) in actions.iter().enumerate() {
            assert_eq!(host.act(&table, (side + index) % 2, action).await, 200);
        }
        assert_eq!(host.get(&table.0).await["outcome"], json!({"winner": "black", "reason": reason}));
    }
}

#[tokio::test]
async fn a_rematch_swaps_the_sides_and_keeps_the_tokens() {
    let host = Host::new().await;
    let table = host.table(json!({"variant": "animal", "name": "Aoba"}), "2c2b 3a3b 2b2a+").await;
    assert_eq!([host.act(&table, 0, "resign").await, host.play(&table, 3, "2b2a+").await], [409, 200]);
    assert_eq!(
        [host.act(&table, 0, "offer rematch").await, host.act(&table, 1, "offer rematch").await],
        [200, 200]
    );
    let host = host.restarted().await;
    let next = host.get(&table.0).await["rematch"].as_str().unwrap().to_owned();
    assert_eq!(host.get(&next).await["white"]["name"], "Aoba");
    assert_eq!(host.play(&Table(next, [table.1[1].clone(), table.1[0].clone()]), 1, "2c2b").await, 200);
    assert_eq!(host.act(&table, 0, "offer rematch").await, 409);
}

#[tokio::test]
async fn clocks_count_as_their_kind_says_and_a_takeback_gives_time_back() {
    let host = Host::new().await;
    let tables = [
        host.table(timed("increment", 600, 50), "7g7f").await,
        host.table(timed("byoyomi", 600, 300), "7g7f").await,
    ];
    host.wait(5000);
    for (ply, mv, seconds) in [(2, "3c3d", 400), (3, "2g2f", 100), (4, "8c8d", 240), (5, "2f2e", 0)] {
        for table in &tables {
            assert_eq!(host.play(table, ply, mv).await, 200);
        }
        host.wait(seconds);
    }
    assert_eq!([host.clocks(&tables[0]).await, host.clocks(&tables[1]).await], [[60, 550], [300, 800]]);
    host.act(&tables[0], 0, "offer takeback").await;
    host.act(&tables[0], 1, "accept takeback").await;
    assert_eq!(host.clocks(&tables[0]).await, [250, 550]);
    host.wait(250);
    assert_eq!(host.play(&tables[0], 5, "2f2e").await, 409);
    assert_eq!(host.get(&tables[0].0).await["outcome"], json!({"winner": "white", "reason": "timeout"}));
}

#[tokio::test]
async fn a_flag_falls_with_nobody_there_even_after_a_restart() {
    let host = Host::new().await;
    let table = host.table(timed("byoyomi", 0, 600), "7g7f 3c3d").await;
    host.wait(200);
    host.games.database.append(Vec::new()).await.unwrap();
    // This is not stored, and so is given back.
    host.wait(100);
    let host = host.restarted().await;
    host.wait(399);
    assert_eq!(host.games.tables().len(), 1);
    let (games, mut states) = (host.games.clone(), host.games.tables()[&table.0].state.subscribe());
    assert_eq!(host.clocks(&table).await, [1, 600]);
    host.wait(1);
    tokio::spawn(async move { games.keep_time().await });
    states.changed().await.unwrap();
    assert_eq!(host.restarted().await.get(&table.0).await["outcome"]["reason"], "timeout");
}

#[tokio::test]
async fn a_full_disk_refuses_the_move_and_stops_the_clock() {
    let host = Host::new().await;
    let table = host.table(timed("byoyomi", 600, 0), "").await;
    let cap = async |pages: u32| {
        host.games
            .database
            .run(move |connection| connection.pragma_update(None, "max_page_count", pages))
            .await
            .unwrap();
    };
    cap(1).await;
    let (mut game, mut ply) = (komadai_rules::Game::<komadai_rules::Shogi>::new(), 1);
    let refused = loop {
        let moves = game.legal_moves();
        let mv = moves[ply * ply % moves.len()];
        match host
            .post(&table.0, "moves", &table.1[(ply - 1) % 2], json!({"ply": ply, "move": mv.to_string()}))
            .await
        {
            (200, _) => ply += game.play(mv).map(|()| 1).unwrap(),
            (status, answer) => {
                break (status, answer["error"].as_str().unwrap().contains("disk is full"), mv);
            }
        }
    };
    assert_eq!((refused.0, refused.1), (507, true));
    assert_eq!(host.send("GET", "/health", "", Value::Null).await.0, 503);
    let stalled = host.get(&table.0).await;
    assert_eq!(
        (stalled["moves"].as_array().unwrap().len(), &stalled["clock"]["running"]),
        (ply - 1, &Value::Null)
    );
    cap(1 << 20).await;
    assert_eq!(host.play(&table, ply, &refused.2.to_string()).await, 200);
    assert_eq!(host.send("GET", "/health", "", Value::Null).await.0, 200);
    assert_eq!(host.restarted().await.get(&table.0).await["moves"].as_array().unwrap().len(), ply);
}

#[tokio::test]
async fn only_unjoined_games_expire_and_idle_ones_leave_memory() {
    let host = Host::new().await;
    let ((unjoined, _), table) = (host.create(Value::Null).await, host.table(Value::Null, "7g7f").await);
    host.games.sweep(Duration::from_secs(60)).await;
    assert_eq!(host.get(&unjoined).await["moves"], json!([]));
    host.games.sweep(Duration::ZERO).await;
    assert!(host.games.tables().is_empty());
    assert_eq!(host.post(&unjoined, "join", "", Value::Null).await.0, 404);
    assert_eq!(host.get(&table.0).await["moves"], json!(["7g7f"]));
}

#[tokio::test]
async fn new_games_are_limited() {
    let host = Host::new().await;
    let site = site(
        Some(host.games.clone()),
        crate::Settings { people_per_address: 1.try_into().unwrap(), ..Default::default() },
    );
    let (host, mut statuses) = (Host { site, ..host }, Vec::new());
    for _ in 0..11 {
        statuses.push(host.send("POST", "/api/games", "", Value::Null).await.0);
    }
    assert_eq!(statuses[9..], [200, 429]);
}

/// The file has a game with every kind of event, and its rematch.
#[tokio::test]
async fn a_database_of_the_first_format_opens_whole() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join(database::FILE), include_bytes!("../../../fixtures/games-1.sqlite"))
        .unwrap();
    let host = Host::on(folder).await;
    let game = host.get("2a964760e374f4168793eff1").await;
    assert_eq!((&game["moves"], &game["revision"]), (&json!(["7a6b", "2g2f", "3c3d"]), &json!(1)));
    assert_eq!(
        [&game["outcome"]["reason"], &game["white"]["name"], &game["declaration_rule"]],
        ["resignation", "青葉", "24"]
    );
    let (next, guest) = (game["rematch"].as_str().unwrap(), "the-token-of-the-guest-in-the-fixture");
    let played = host.post(next, "moves", guest, json!({"ply": 3, "move": "3c3d"})).await.1;
    assert_eq!(
        (&played["moves"], &played["clock"]["running"]),
        (&json!(["7a6b", "7g7f", "3c3d"]), &json!("black"))
    );
    let club = host.club(Value::Null, 2).await;
    let round = host.round(&club).await;
    assert_eq!(host.restarted().await.room(&club).await["rounds"], json!([round]));
}

#[tokio::test]
async fn a_database_from_a_later_version_is_left_alone() {
    let host = Host::new().await;
    host.games.database.run(|connection| connection.pragma_update(None, "user_version", 99)).await.unwrap();
    assert!(Games::open(host.folder.path()).await.err().unwrap().to_string().contains("later"));
}

#[tokio::test]
async fn watchers_hear_at_once_when_the_clocks_stop_and_go_on() {
    let host = Host::new().await;
    let table = host.table(timed("byoyomi", 600, 0), "7g7f 3c3d").await;
    let (games, mut states) = (host.games.clone(), host.games.tables()[&table.0].state.subscribe());
    let forbid = async |is_forbidden: bool| {
        host.games
            .database
            .run(move |connection| connection.pragma_update(None, "query_only", is_forbidden))
            .await
    };
    tokio::spawn(async move { games.keep_time().await });
    for is_halted in [true, false] {
        forbid(is_halted).await.unwrap();
        states.changed().await.unwrap();
        assert_eq!(host.get(&table.0).await["is_halted"], is_halted);
    }
}

#[tokio::test]
async fn a_history_has_the_date_the_clock_and_the_time_of_each_step_that_stands() {
    let host = Host::new().await;
    host.wait(0);
    let table = host.table(timed("byoyomi", 600, 30), "").await;
    for (ply, mv, seconds) in [(1, "7g7f", 3), (2, "3c3d", 5), (3, "2g2f", 7)] {
        host.wait(seconds);
        assert_eq!(host.play(&table, ply, mv).await, 200);
    }
    assert_eq!(
        [host.act(&table, 0, "offer takeback").await, host.act(&table, 1, "accept takeback").await],
        [200; 2]
    );
    host.wait(11);
    host.play(&table, 3, "6g6f").await;
    host.wait(13);
    host.act(&table, 0, "resign").await;

    // As if the link had waited for years.
    host.games
        .database
        .run(|connection| connection.execute("UPDATE games SET created = 1", []))
        .await
        .unwrap();
    let path = format!("/api/games/{}/history", table.0);
    let history = host.restarted().await.send("GET", &path, "", Value::Null).await.1;
    let steps = history["notebook"]["entries"].as_array().unwrap()[1..].iter();
    assert_eq!(
        Value::from_iter(steps.map(|entry| json!([entry["usi"], entry["milliseconds"]]))),
        json!([["7g7f", 3000], ["3c3d", 5000], ["6g6f", 11_000], [null, 13_000]])
    );
    assert_eq!(history["notebook"]["entries"][4]["ending"]["result"]["reason"], "resignation");
    assert_eq!(history["notebook"]["headers"][0], json!(["持ち時間", "10分+30秒"]));
    assert!(history["started"].as_u64().unwrap() > 1_700_000_000);
}

#[tokio::test]
async fn a_snapshot_has_its_scene_only_if_that_is_asked_for() {
    let host = Host::new().await;
    let table = host.table(json!({}), "").await;
    let path = |rest: &str| format!("/api/games/{}{rest}", table.0);
    let moved = host
        .send("POST", &path("/moves?scene=true&lang=ja"), &table.1[0], json!({"ply": 1, "move": "7g7f"}))
        .await
        .1;
    assert!(moved["scene"]["last"]["spoken"].as_str().unwrap().contains('歩'));
    assert_eq!(
        host.send("GET", &path("?scene=true"), "", Value::Null).await.1["scene"]["legal"],
        moved["scene"]["legal"]
    );
    assert_eq!(host.get(&table.0).await.get("scene"), None);
    assert_eq!(host.send("GET", &path("?scene=perhaps"), "", Value::Null).await.0, 400);
}
