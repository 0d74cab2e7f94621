//! Who may do what in a room, and what it keeps.

use std::time::Duration;

use super::*;

/// A room's id, its host's token, and the tokens of the players `P0`, `P1` and so on.
pub(super) struct Club {
    id: String,
    host: String,
    pub(super) tokens: Vec<String>,
}

impl Club {
    fn table(&self, pairing: &Value) -> Table {
        let token =
            |side: &str| self.tokens[pairing[side].as_str().unwrap()[1..].parse::<usize>().unwrap()].clone();
        Table(pairing["game"].as_str().unwrap().into(), ["black", "white"].map(token))
    }
}

impl Host {
    pub(super) async fn club(&self, terms: Value, players: usize) -> Club {
        let ticket = self.send("POST", "/api/rooms", "", terms).await.1;
        let [id, host] = ["id", "token"].map(|key| ticket[key].as_str().unwrap().into());
        let mut club = Club { id, host, tokens: Vec::new() };
        for _ in 0..players {
            self.admit(&mut club).await;
        }
        club
    }

    pub(super) async fn admit(&self, club: &mut Club) {
        let ticket =
            self.in_room(club, "join", "", json!({"name": format!("P{}", club.tokens.len())})).await.1;
        club.tokens.push(ticket["token"].as_str().unwrap().into());
    }

    async fn in_room(&self, club: &Club, route: &str, token: &str, body: Value) -> (u16, Value) {
        self.send("POST", &format!("/api/rooms/{}/{route}", club.id), token, body).await
    }

    /// An action of the host's.
    pub(super) async fn direct(&self, club: &Club, action: Value) -> u16 {
        self.in_room(club, "actions", &club.host, action).await.0
    }

    pub(super) async fn round(&self, club: &Club) -> Value {
        let (status, round) = self.in_room(club, "rounds", &club.host, Value::Null).await;
        assert_eq!(status, 200, "{round}");
        round
    }

    async fn room_as(&self, club: &Club, token: &str) -> Value {
        self.send("GET", &format!("/api/rooms/{}", club.id), token, Value::Null).await.1
    }

    pub(super) async fn room(&self, club: &Club) -> Value {
        self.room_as(club, "").await
    }

    async fn points(&self, club: &Club) -> Value {
        self.room(club).await["players"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| json!([it["name"], it["points"]]))
            .collect()
    }

    async fn file(&self, club: &Club, name: &str) -> Vec<u8> {
        let request = Request::get(format!("/api/rooms/{}/{name}", club.id)).extension(from("127.0.0.1"));
        let response = self.site.clone().oneshot(request.body(Body::empty()).unwrap()).await.unwrap();
        axum::body::to_bytes(response.into_body(), usize::MAX).await.unwrap().into()
    }
}

#[tokio::test]
async fn a_round_is_played_with_the_players_tokens_and_outlasts_a_crash() {
    let host = Host::new().await;
    let club = host.club(json!({"variant": "shogi", "name": "Friday", "system": "round_robin"}), 3).await;
    let round = host.round(&club).await;
    assert_eq!([&round["bye"], &round["pairings"][0]["black"]], ["P0", "P1"]);
    let table = club.table(&round["pairings"][0]);
    for token in [&club.host, &club.tokens[0]] {
        assert_eq!(host.post(&table.0, "moves", token, json!({"ply": 1, "move": "7g7f"})).await.0, 403);
    }
    assert_eq!(host.play(&table, 1, "7g7f").await, 200);
    let host = host.restarted().await;
    assert_eq!(host.in_room(&club, "rounds", &club.host, Value::Null).await.0, 409);
    assert_eq!(host.room_as(&club, &table.1[1]).await["call"]["game"], table.0);
    assert_eq!(host.get(&table.0).await["room"], Value::Null);
    assert_eq!([host.act(&table, 0, "resign").await, host.act(&table, 0, "offer rematch").await], [200, 409]);
    assert_eq!(host.points(&club).await, json!([["P2", 1.0], ["P1", 0.0], ["P0", 0.0]]));
    assert_ne!(host.round(&club).await["bye"], "P0");
}

#[tokio::test]
async fn only_the_hosts_token_controls_a_room() {
    let host = Host::new().await;
    let (club, other) = (host.club(Value::Null, 2).await, host.club(Value::Null, 0).await);
    let game = host.round(&club).await["pairings"][0]["game"].take();
    let actions = [
        json!({"action": "arrange", "terms": {}}),
        json!({"action": "rename", "player": 0, "name": "X"}),
        json!({"action": "grade", "player": 0, "grade": "1d"}),
        json!({"action": "relink", "player": 1, "token": "a".repeat(32)}),
        json!({"action": "remove", "player": 1}),
        json!({"action": "rest", "player": 1, "is_resting": true}),
        json!({"action": "result", "game": game, "result": "black"}),
        json!({"action": "assign", "problems": []}),
        json!({"action": "collect"}),
    ];
    let others = ["rounds", "board", "delete"].map(|route| (route, Value::Null));
    let before = host.room(&club).await;
    for (route, body) in actions.map(|action| ("actions", action)).into_iter().chain(others) {
        for (token, status) in [("", 401), (&club.tokens[0], 403), (&other.host, 403)] {
            assert_eq!(host.in_room(&club, route, token, body.clone()).await.0, status, "{route} {body}");
        }
    }
    assert_eq!(host.room(&club).await, before);
    assert_eq!(host.direct(&other, json!({"action": "result", "game": game, "result": "black"})).await, 404);
}

#[tokio::test]
async fn names_are_needed_and_differ_and_a_room_can_be_locked_or_full() {
    let host = Host::new().await;
    let mut club = host.club(Value::Null, 1).await;
    let join = async |club: &Club, token: &str, body| host.in_room(club, "join", token, body).await.0;
    for (name, status) in
        [(" \u{200b} ", 422), ("\u{3164}", 422), ("a\nb", 422), ("P\u{200d}0", 409), ("ｐ ０", 409)]
    {
        assert_eq!(join(&club, "", json!({"name": name})).await, status, "{name}");
    }
    assert_eq!(join(&club, "", json!({"name": "P0", "token": club.tokens[0]})).await, 200);
    assert_eq!(join(&club, "", json!({"name": "Host", "token": club.host})).await, 409);
    host.direct(&club, json!({"action": "arrange", "terms": {"is_locked": true}})).await;
    assert_eq!(
        [join(&club, "", json!({"name": "A"})).await, join(&club, &club.host, json!({"name": "A"})).await],
        [409, 200]
    );
    host.direct(&club, json!({"action": "arrange", "terms": {"name": "Friday"}})).await;
    host.direct(&club, json!({"action": "arrange", "terms": {"is_locked": false}})).await;
    assert_eq!(host.room(&club).await["name"], "Friday");
    for _ in 2..100 {
        host.admit(&mut club).await;
    }
    assert_eq!(join(&club, "", json!({"name": "B"})).await, 409);
    assert_eq!(host.round(&club).await["pairings"].as_array().unwrap().len(), 50);
}

#[tokio::test]
async fn the_host_enters_and_corrects_results_renames_relinks_and_removes() {
    let host = Host::new().await;
    let club = host.club(json!({"system": "round_robin"}), 4).await;
    let round = host.round(&club).await;
    let [first, second] = [0, 1].map(|board| club.table(&round["pairings"][board]));
    let rule = async |result| {
        host.direct(&club, json!({"action": "result", "game": first.0, "result": result})).await
    };
    assert_eq!(
        [rule("white").await, host.play(&first, 1, "7g7f").await, rule("draw").await],
        [200, 409, 200]
    );
    assert_eq!(host.get(&first.0).await["outcome"], json!({"winner": null, "reason": "adjudication"}));

    let token = "n".repeat(32);
    host.direct(&club, json!({"action": "rename", "player": 1, "name": "Sora"})).await;
    host.direct(&club, json!({"action": "relink", "player": 1, "token": token})).await;
    assert_eq!(host.play(&second, 1, "7g7f").await, 403);
    let game = host.post(&second.0, "moves", &token, json!({"ply": 1, "move": "7g7f"})).await.1;
    assert_eq!(game["black"]["name"], "Sora");

    host.direct(&club, json!({"action": "remove", "player": 2})).await;
    assert_eq!(host.play(&second, 2, "3c3d").await, 409);
    assert_eq!(host.room_as(&club, &club.tokens[2]).await["you"], Value::Null);
    assert_eq!(host.restarted().await.points(&club).await, json!([["Sora", 1.0], ["P0", 0.5], ["P3", 0.5]]));
}

#[tokio::test]
async fn a_player_has_no_device_until_given_a_link() {
    let host = Host::new().await;
    let club = host.club(json!({"system": "round_robin"}), 1).await;
    host.in_room(&club, "join", &club.host, json!({"name": "Wood", "has_no_device": true})).await;
    let challenge = json!({"action": "challenge", "player": 1});
    assert_eq!(host.in_room(&club, "actions", &club.tokens[0], challenge).await.0, 422);
    let problem = json!({"kind": "move", "sfen": komadai_family::Rules::default().start(), "answer": "7g7f"});
    host.direct(&club, json!({"action": "assign", "problems": [problem]})).await;
    let solvers = host.room_as(&club, &club.host).await["task"]["solvers"].take();
    assert_eq!(solvers, json!([{"name": "P0", "marks": [null]}]));

    let pairing = host.round(&club).await["pairings"][0].take();
    let (game, side) =
        (pairing["game"].as_str().unwrap(), if pairing["black"] == "Wood" { "black" } else { "white" });
    let host = host.restarted().await;
    assert_eq!(host.get(game).await[side]["has_no_device"], true);
    host.direct(&club, json!({"action": "relink", "player": 1, "token": "n".repeat(32)})).await;
    assert_eq!(host.get(game).await[side]["has_no_device"], false);
}

#[tokio::test]
async fn a_challenge_needs_both_scores_nothing_and_waits_for_a_round() {
    let host = Host::new().await;
    let club = host.club(timed("byoyomi", 600, 0), 3).await;
    let ask = async |by: usize, action, player: usize| {
        host.in_room(&club, "actions", &club.tokens[by], json!({"action": action, "player": player})).await
    };
    assert_eq!([ask(0, "challenge", 0).await.0, ask(0, "challenge", 9).await.0], [422, 409]);
    ask(0, "challenge", 1).await;
    ask(1, "decline", 0).await;
    assert_eq!(ask(1, "challenge", 0).await.1["friendlies"], json!([]));
    let table = club.table(&ask(0, "challenge", 1).await.1["friendlies"][0]);
    assert_eq!([ask(2, "challenge", 0).await.0, host.play(&table, 1, "7g7f").await], [409, 200]);
    host.round(&club).await;
    assert_eq!(host.get(&table.0).await["is_paused"], true);
    assert_eq!(host.act(&table, 0, "offer resume").await, 409);
    host.act(&table, 0, "resign").await;
    let points = host.points(&club).await;
    assert_eq!([&points[0][1], &points[1][1]], [1.0, 0.0]);
}

#[tokio::test]
async fn shapes_must_fit_the_board_and_last_until_a_shown_game_moves_on() {
    let host = Host::new().await;
    let club = host.club(json!({"variant": "shogi"}), 2).await;
    let table = club.table(&host.round(&club).await["pairings"][0]);
    let shape = |from, to, ink| json!({"from": from, "to": to, "ink": ink});
    let draw = async |shapes: &[Value]| {
        host.in_room(&club, "board", &club.host, json!({"game": table.0, "shapes": shapes})).await.0
    };
    let shapes =
        [shape("7g", "7f", "red"), shape("black-P", "5e", "blue"), shape("white-B", "white-B", "green")];
    assert_eq!(draw(&shapes).await, 200);
    for (from, to, ink) in [
        ("10a", "1a", "red"),
        ("1a", "1j", "red"),
        ("1a", "black-P", "red"),
        ("black-\"]", "1a", "red"),
        ("1a", "1b", "pink"),
    ] {
        assert_eq!(draw(&[shape(from, to, ink)]).await, 422, "{from} {to} {ink}");
    }
    assert_eq!(draw(&vec![shapes[0].clone(); 65]).await, 422);
    assert_eq!(host.room(&club).await["shapes"], json!(shapes));
    host.play(&table, 1, "7g7f").await;
    assert_eq!(host.room(&club).await["shapes"], json!([]));
}

#[tokio::test]
async fn problems_are_judged_without_their_answers_being_sent() {
    let host = Host::new().await;
    let club = host.club(Value::Null, 2).await;
    let puzzle =
        komadai_course::Puzzle::all(komadai_family::Rules::default()).find(|it| it.plies == 1).unwrap();
    let start = komadai_family::Rules::default().start();
    let assign = async |answer| {
        let problems =
            json!([{"kind": "puzzle", "id": puzzle.id}, {"kind": "move", "sfen": start, "answer": answer}]);
        host.direct(&club, json!({"action": "assign", "problems": problems})).await
    };
    assert_eq!([assign("7g7e").await, assign("7g7f").await], [422, 200]);
    let task = host.room_as(&club, &club.tokens[0]).await["task"].take();
    assert!(!task.to_string().contains("7g7f") && !task.to_string().contains(puzzle.id));
    let attempt = async |player: usize, problem: usize, mv: &str| {
        let body = json!({"task": task["id"], "problem": problem, "moves": [mv]});
        host.in_room(&club, "attempts", &club.tokens[player], body).await
    };
    assert_eq!(attempt(0, 0, puzzle.line().next().unwrap()).await.1["standing"], "solved");
    for (player, mv) in [(0, "2g2f"), (0, "7g7f"), (0, "2g2f"), (1, "2g2f")] {
        assert_eq!(attempt(player, 1, mv).await.0, 200);
    }
    host.direct(&club, json!({"action": "collect"})).await;
    assert_eq!(attempt(1, 1, "7g7f").await.0, 409);
    let marks =
        json!([{"name": "P0", "marks": ["solved", "corrected"]}, {"name": "P1", "marks": [null, "missed"]}]);
    assert_eq!(host.room_as(&club, &club.tokens[1]).await["task"]["solvers"], json!([marks[1]]));
    assert_eq!(host.restarted().await.room_as(&club, &club.host).await["task"]["solvers"], marks);
}

#[tokio::test]
async fn a_name_stays_text_in_the_standings() {
    let host = Host::new().await;
    let club = host.club(Value::Null, 0).await;
    for name in ["=1+1", "＠x", "007", "May 5", "TRUE", "x;=1", "青葉, \"A\""] {
        host.in_room(&club, "join", "", json!({"name": name})).await;
    }
    let csv = String::from_utf8(host.file(&club, "standings.csv").await).unwrap();
    let mut lines = csv.strip_prefix("\u{feff}Rank,Name,").unwrap().split("\r\n").skip(1);
    for cell in ["'=1+1", "'＠x", "'007", "'May 5", "'TRUE", "x;'=1", "\"青葉, \"\"A\"\"\""] {
        assert_eq!(lines.next().unwrap(), format!("1,{cell},,0.0,0.0,0.0,0,0,0,0"));
    }
}

#[tokio::test]
async fn the_archive_has_every_game_with_its_round_and_any_correction() {
    for variant in ["shogi", "animal", "tori"] {
        let host = Host::new().await;
        let club = host.club(json!({"variant": variant, "name": "Friday"}), 6).await;
        let round = host.round(&club).await;
        let table = club.table(&round["pairings"][0]);
        host.direct(
            &club,
            json!({"action": "result", "game": round["pairings"][2]["game"], "result": "black"}),
        )
        .await;
        host.act(&table, 0, "resign").await;
        host.direct(&club, json!({"action": "result", "game": table.0, "result": "draw"})).await;
        let game = host.get(&table.0).await;
        assert_eq!([&game["outcome"]["reason"], &game["ruling"]], ["resignation", "draw"]);
        let content =
            base64::Engine::encode(&base64::prelude::BASE64_STANDARD, host.file(&club, "games.zip").await);
        let request =
            serde_json::from_value(json!({"files": [{"name": "games.zip", "content": content}]})).unwrap();
        let read = json!(komadai_api::import(&request, Default::default()));
        let games = Vec::from_iter(read["games"].as_array().unwrap().iter().map(Value::to_string));
        assert!(games.len() == 2 && games.iter().all(|game| game.contains("Friday Round 1")), "{read}");
        assert!(games[0].contains("counted this as a draw") && !games[1].contains("counted"));
    }
}

#[tokio::test]
async fn an_unused_room_expires_first_and_games_outlast_their_room() {
    let host = Host::new().await;
    let (unused, used, deleted) =
        (host.club(Value::Null, 0).await, host.club(Value::Null, 2).await, host.club(Value::Null, 1).await);
    let table = used.table(&host.round(&used).await["pairings"][0]);
    assert_eq!(host.in_room(&deleted, "delete", &deleted.host, Value::Null).await.0, 200);
    for (days, are_there) in [(6, [true, true, false]), (89, [false, true, false]), (90, [false; 3])] {
        host.games.rooms.sweep(host.games.database.expire_rooms(Duration::from_secs(days * 24 * 3600)).await);
        let rooms = [host.room(&unused).await, host.room(&used).await, host.room(&deleted).await];
        assert_eq!(rooms.map(|room| room["error"].is_null()), are_there);
    }
    assert_eq!(host.play(&table, 1, "7g7f").await, 200);
}
