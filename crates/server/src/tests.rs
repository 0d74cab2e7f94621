//! The routes, without a socket.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::http::{Request, StatusCode, header};
use axum::response::Response;
use serde_json::{Value, json};
use tower::ServiceExt;

use crate::clients::{Clients, Peer};
use crate::games::Games;
use crate::reach::Reach;
use crate::searches::Searches;
use crate::{App, MAX_BODY_BYTES, Settings, router};

pub(crate) fn site(games: Option<Arc<Games>>, settings: Settings) -> axum::Router {
    router(Arc::new(App {
        searches: Searches::for_this_machine(&settings),
        bulk: Default::default(),
        solution: Default::default(),
        analyser: None,
        games: games.map(Into::into).unwrap_or_default(),
        clients: Clients::new(&settings),
        reach: Reach { public_url: settings.public_url, listening: "127.0.0.1:5757".parse().unwrap() },
        stopping: Default::default(),
        work: Default::default(),
    }))
}

pub(crate) fn from(address: &str) -> Peer {
    Peer { address: address.parse::<IpAddr>().unwrap(), _places: Arc::new(()) }
}

async fn send(request: axum::http::request::Builder, body: impl Into<Body>) -> Response {
    let request = request.extension(from("127.0.0.1")).body(body.into()).unwrap();
    let response = site(None, Settings::default()).oneshot(request).await.unwrap();
    let policy = response.headers()[header::CONTENT_SECURITY_POLICY].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
    response
}

pub(crate) async fn json_of(response: Response) -> (u16, Value) {
    let status = response.status().as_u16();
    (status, serde_json::from_slice(&to_bytes(response.into_body(), usize::MAX).await.unwrap()).unwrap())
}

async fn ask(question: &str, body: impl ToString) -> (u16, Value) {
    let request =
        Request::post(format!("/api/coach/{question}")).header(header::CONTENT_TYPE, "application/json");
    json_of(send(request, body.to_string()).await).await
}

#[tokio::test]
async fn pages_are_served_and_revalidated() {
    for path in ["/", "/animal", "/minishogi", "/shogi"] {
        let page = send(Request::get(path), ()).await;
        assert_eq!(page.headers()[header::CONTENT_TYPE], "text/html; charset=utf-8");
        let again =
            send(Request::get(path).header(header::IF_NONE_MATCH, &page.headers()[header::ETAG]), ()).await;
        assert_eq!((page.status(), again.status()), (StatusCode::OK, StatusCode::NOT_MODIFIED));
    }
    assert_eq!(send(Request::get("/shogi/"), ()).await.headers()[header::LOCATION], "/shogi");
    assert_eq!(send(Request::get("/assets/../Cargo.toml"), ()).await.status(), StatusCode::NOT_FOUND);
}

#[tokio::test]
async fn a_browser_may_keep_the_assets_but_not_the_page_that_names_them() {
    let page = send(Request::get("/shogi"), ()).await;
    assert_eq!(page.headers()[header::CACHE_CONTROL], "no-cache");
    let html = String::from_utf8(to_bytes(page.into_body(), usize::MAX).await.unwrap().into()).unwrap();
    let script = html.split('"').find(|link| link.ends_with("play/page.js")).unwrap();
    let asset = send(Request::get(script.trim_start_matches('.')), ()).await;
    assert_eq!(asset.headers()[header::CACHE_CONTROL], "max-age=31536000, immutable");
}

#[tokio::test]
async fn only_the_viewer_may_be_framed() {
    let may_be_framed = async |request| {
        let response = send(request, ()).await;
        !response.headers()[header::CONTENT_SECURITY_POLICY]
            .to_str()
            .unwrap()
            .contains("frame-ancestors 'none'")
    };
    for path in ["/embed", "/ja/embed", "/embed/tori?ply=1"] {
        // The headers of "not modified" replace those that the browser has kept.
        let etag = send(Request::get(path), ()).await.headers()[header::ETAG].clone();
        assert!(may_be_framed(Request::get(path)).await, "{path}");
        assert!(may_be_framed(Request::get(path).header(header::IF_NONE_MATCH, etag)).await, "{path}");
    }
    for path in ["/", "/analysis?embed", "/embed/nothing", "/embed/../games", "/embed.js", "/g/embed"] {
        assert!(!may_be_framed(Request::get(path)).await, "{path}");
    }
    assert_eq!(send(Request::get("/embed.js"), ()).await.headers()[header::CACHE_CONTROL], "no-cache");
    assert_eq!(send(Request::get("/embed/?ply=1"), ()).await.headers()[header::LOCATION], "/embed?ply=1");
}

#[tokio::test]
async fn the_coach_answers() {
    let game = json!({"variant": "minishogi", "start": "2k2/5/2P2/5/K4 b G 1"});
    assert_eq!(ask("view", &game).await.1["hands"][0]["letter"], "G");
    let attempt = json!({"game": game, "move": "P*3d"});
    assert_eq!(ask("explain", attempt).await, (200, json!({"refusal": "You have no pawn in hand."})));
    let request = json!({"game": game, "level": 4});
    assert_eq!(ask("reply", request).await, (200, json!({"action": "play", "move": "G*3b"})));
}

#[tokio::test]
async fn bad_requests_are_told_their_fault() {
    let finished = json!({"variant": "animal", "moves": ["2c2b", "3a3b", "2b2a+"]});
    for (question, body, status, fault) in [
        ("view", "{".to_owned(), 400, "EOF while parsing"),
        ("view", "[".repeat(10_000), 400, "EOF while parsing"),
        ("view", json!({"variant": "chess"}).to_string(), 422, "unknown variant `chess`"),
        ("view", json!({"variant": "shogi", "sfen": ""}).to_string(), 422, "unknown field `sfen`"),
        ("view", json!({"variant": "shogi", "start": "9/9 b - 1"}).to_string(), 422, "should have 9 ranks"),
        ("view", json!({"variant": "shogi", "moves": ["7g7e"]}).to_string(), 422, "illegal move at ply 1"),
        (
            "view",
            json!({"variant": "shogi", "moves": vec!["7g7f"; 5001]}).to_string(),
            422,
            "at most 5000 moves",
        ),
        ("view", " ".repeat(MAX_BODY_BYTES + 1), 413, "at most 131072 bytes"),
        ("reply", json!({"game": {"variant": "shogi"}, "level": 0}).to_string(), 422, "no level 0"),
        ("reply", json!({"game": finished, "level": 1}).to_string(), 422, "already over"),
        ("explore", json!({"variant": "animal"}).to_string(), 503, "still being solved"),
        ("best-line", json!({"variant": "shogi"}).to_string(), 422, "only Animal Shogi"),
        ("hint", finished.to_string(), 422, "already over"),
        ("nothing", "{}".to_owned(), 404, "no such route"),
    ] {
        let (got, answer) = ask(question, body).await;
        assert!(
            got == status && answer["error"].as_str().unwrap().contains(fault),
            "{got} {answer}, not {fault}"
        );
    }
    assert_eq!(json_of(send(Request::get("/api/coach/view"), ()).await).await.0, 405);
    assert_eq!(json_of(send(Request::post("/api/coach/view"), "{}").await).await.0, 415);
}

#[tokio::test]
async fn without_a_database_only_games_between_friends_are_off() {
    for request in [Request::post("/api/games"), Request::get("/health")] {
        let (status, answer) = json_of(send(request, ()).await).await;
        assert!(status == 503 && answer["error"].as_str().unwrap().contains("database"));
    }
}

#[tokio::test]
async fn an_address_is_limited_and_only_a_trusted_proxy_can_name_another() {
    let settings = Settings {
        trusted_proxies: vec!["10.0.0.1".parse().unwrap()],
        people_per_address: 1.try_into().unwrap(),
        ..Default::default()
    };
    let site = site(None, settings);
    let refusals = async |peer: &str, forwarded: fn(usize) -> String| {
        let mut refused = 0;
        for index in 0..200 {
            let request =
                Request::get("/variants").extension(from(peer)).header("x-forwarded-for", forwarded(index));
            let response = site.clone().oneshot(request.body(Body::empty()).unwrap()).await.unwrap();
            refused += usize::from(
                response.status() == StatusCode::TOO_MANY_REQUESTS
                    && response.headers().contains_key(header::RETRY_AFTER),
            );
        }
        refused
    };
    assert_eq!(refusals("10.0.0.1", |index| format!("192.0.2.{index}")).await, 0);
    assert!(
        refusals("10.0.0.2", |index| format!("192.0.2.{index}")).await > 0,
        "anyone's header is believed"
    );
    assert!(
        refusals("10.0.0.1", |index| format!("192.0.2.{index}, 198.51.100.7")).await > 0,
        "a client's own entry is believed"
    );
    assert!(
        refusals("10.0.0.1", |index| format!("2001:db8::{index}")).await > 0,
        "one IPv6 network counts as many"
    );
}

#[test]
fn a_class_fits_behind_one_address_and_no_more() {
    let (clients, school) = (Clients::new(&Settings::default()), "192.0.2.1".parse().unwrap());
    let mut open: Vec<_> = std::iter::from_fn(|| clients.connect_from(school)).take(10_000).collect();
    assert_eq!(open.len(), 640);
    assert!(clients.connect_from("192.0.2.2".parse().unwrap()).is_some());
    open.pop();
    assert!(clients.connect_from(school).is_some());
}

#[test]
fn a_link_is_one_that_a_friend_can_follow() {
    let invite = |public_url: Option<&str>, listening: &str, origin: &str| {
        let reach = Reach {
            public_url: public_url.map(|url| url.parse().unwrap()),
            listening: listening.parse().unwrap(),
        };
        let invitation = serde_json::to_value(reach.invitation(&origin.parse().unwrap(), "/g/x")).unwrap();
        format!("{} {}", invitation["link"].as_str().unwrap(), invitation["audience"].as_str().unwrap())
    };
    assert_eq!(invite(None, "127.0.0.1:1", "http://localhost:1"), "http://localhost:1/g/x nobody");
    assert_eq!(invite(None, "192.168.1.5:1", "http://[::1]:1"), "http://192.168.1.5:1/g/x network");
    assert_eq!(invite(None, "127.0.0.1:1", "https://club.example"), "https://club.example/g/x others");
    assert_eq!(
        invite(Some("https://club.example/"), "127.0.0.1:1", "http://127.0.0.1:1"),
        "https://club.example/g/x others"
    );
    for text in [
        "club.example",
        "ftp://club.example",
        "https://club.example/shogi",
        "https://a@club.example",
        "http://",
    ] {
        assert!(text.parse::<crate::Origin>().is_err(), "{text}");
    }
}

#[tokio::test]
async fn a_record_may_be_larger_than_other_bodies_but_no_request_names_an_engine() {
    let content = format!("手合割：平手\n1 ７六歩(77)\n*{}\n", "x".repeat(MAX_BODY_BYTES));
    let (status, opened) = ask("open", json!({"content": content})).await;
    assert_eq!((status, &opened["notebook"]["entries"][1]["usi"]), (200, &json!("7g7f")));
    assert_eq!(ask("save", json!({"notebook": opened["notebook"], "format": "jkf"})).await.0, 200);
    let mut request = json!({"game": {"variant": "minishogi"}, "lines": 2, "nodes": 500});
    assert_eq!(ask("analyse", &request).await.1["source"], "Komadai");
    request["engine"] = json!("komadai-usi");
    assert_eq!(ask("analyse", &request).await.0, 422);
}

async fn bytes_of(response: Response) -> Vec<u8> {
    let is_gzipped = response.headers().get(header::CONTENT_ENCODING).is_some_and(|it| it == "gzip");
    let bytes = to_bytes(response.into_body(), usize::MAX).await.unwrap();
    if !is_gzipped {
        return bytes.into();
    }
    std::io::read_to_string(flate2::read::GzDecoder::new(&*bytes)).unwrap().into()
}

#[tokio::test]
async fn files_and_answers_are_compressed_for_those_who_accept_it() {
    let view = || Request::post("/api/coach/view").header(header::CONTENT_TYPE, "application/json");
    for request in [&view as &dyn Fn() -> _, &|| Request::get("/shogi")] {
        let accepting =
            |codings| send(request().header(header::ACCEPT_ENCODING, codings), r#"{"variant": "shogi"}"#);
        let (gzipped, plain) = (accepting("br, gzip").await, accepting("gzip;q=0").await);
        assert_eq!(gzipped.headers()[header::CONTENT_ENCODING], "gzip");
        assert!(!plain.headers().contains_key(header::CONTENT_ENCODING));
        assert!([&gzipped, &plain].iter().all(|it| it.headers()[header::VARY] == "accept-encoding"));
        if let Some(etag) = gzipped.headers().get(header::ETAG) {
            assert_ne!(etag, plain.headers()[header::ETAG]);
            let again = request().header(header::ACCEPT_ENCODING, "gzip").header(header::IF_NONE_MATCH, etag);
            assert_eq!(send(again, ()).await.status(), StatusCode::NOT_MODIFIED);
        }
        assert_eq!(bytes_of(gzipped).await, bytes_of(plain).await);
    }
}

#[tokio::test]
async fn readiness_needs_no_body_and_an_import_may_have_a_large_one() {
    assert_eq!(json_of(send(Request::post("/api/coach/readiness"), ()).await).await.1["ready"], false);
    // "startpos" and then blanks, in Base64.
    let content = "c3RhcnRwb3Mg".to_owned() + &"ICAg".repeat(MAX_BODY_BYTES);
    let (status, found) = ask("import", json!({"files": [{"name": "a", "content": content}]})).await;
    assert_eq!((status, &found["games"][0]["file"]), (200, &json!("a")));
    assert_eq!([ask("import", "{").await.0, ask("archive", "{}").await.0], [400, 422]);
    assert_eq!(
        send(Request::post("/api/coach/import"), "{}").await.status(),
        StatusCode::UNSUPPORTED_MEDIA_TYPE
    );
}

#[tokio::test(start_paused = true)]
async fn two_imports_are_read_at_once_and_none_for_ever() {
    let site = site(None, Settings::default());
    let import = |body: Body| {
        let request = Request::post("/api/coach/import").header(header::CONTENT_TYPE, "application/json");
        tokio::spawn(site.clone().oneshot(request.extension(from("127.0.0.1")).body(body).unwrap()))
    };
    let trickle = || {
        Body::from_stream(futures_util::stream::unfold((), async |()| {
            tokio::time::sleep(std::time::Duration::from_secs(5)).await;
            Some((std::io::Result::Ok(" "), ()))
        }))
    };
    let slow = [import(trickle()), import(trickle())];
    let third = import(r#"{"files": []}"#.into()).await.unwrap().unwrap();
    assert!(
        third.status() == StatusCode::SERVICE_UNAVAILABLE
            && third.headers().contains_key(header::RETRY_AFTER)
    );
    for request in slow {
        assert_eq!(request.await.unwrap().unwrap().status(), StatusCode::REQUEST_TIMEOUT);
    }
    tokio::time::resume();
    assert_eq!(import(r#"{"files": []}"#.into()).await.unwrap().unwrap().status(), StatusCode::OK);
}
