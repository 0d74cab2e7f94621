//! `komadai match` and `komadai bench`.

use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;

fn komadai(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_komadai"));
    command.env("KOMADAI_DATA", data);
    command
}

/// The result of a match of minishogi, its saved games in order, and its warnings.
fn play(engines: [&str; 2], arguments: &str) -> (Value, Vec<Value>, String) {
    let data = tempfile::tempdir().unwrap();
    let mut command = komadai(data.path());
    command.arg("match").args(engines).args("--variant minishogi --seed 1 --json".split(' '));
    let output = command.args(arguments.split(' ')).assert().success().get_output().clone();
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    let saved = std::fs::read_to_string(result["file"].as_str().unwrap()).unwrap();
    let mut games: Vec<Value> = saved.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    games.sort_by_key(|game| game["number"].as_u64());
    (result, games, String::from_utf8(output.stderr).unwrap())
}

fn moves(game: &Value) -> Vec<&str> {
    game["usi"].as_str().unwrap().split(' ').skip(3).collect()
}

#[test]
fn pairs_share_an_opening_with_sides_swapped_and_are_saved_as_they_ended() {
    let engine = env!("CARGO_BIN_EXE_komadai-usi");
    let (result, games, warnings) = play([engine, "level:1"], "--nodes 3000 --games 5 --concurrency 2");
    assert_eq!(
        (&result["games"], &result["wins"], &result["elo"], warnings.as_str()),
        (&6.into(), &6.into(), &Value::Null, "")
    );
    for pair in games.chunks(2) {
        assert_eq!((&pair[0]["black"], &pair[1]["black"]), (&engine.into(), &"level:1".into()));
        assert_eq!(moves(&pair[0])[..6], moves(&pair[1])[..6]);
    }
    assert_ne!(moves(&games[0])[..6], moves(&games[2])[..6]);
    for game in games {
        let mut replay = komadai(Path::new("unused"));
        replay.args(["position", "--variant", "minishogi", "--json", "--moves", &moves(&game).join(" ")]);
        let replayed: Value = serde_json::from_slice(&replay.output().unwrap().stdout).unwrap();
        assert_eq!((&replayed["outcome"], &game["version"]), (&game["outcome"], &1.into()));
    }
}

#[test]
fn the_move_limit_draws() {
    let (result, games, _) = play(["komadai", "komadai"], "--time 60 --increment 1 --games 2 --max-moves 7");
    assert_eq!((&result["draws"], &result["elo"]["difference"]), (&2.into(), &0.0.into()));
    assert_eq!((moves(&games[1]).len(), &games[1]["outcome"]["reason"]), (7, &"move_limit".into()));
}

#[test]
fn repeated_openings_are_warned_of() {
    let (_, _, warnings) = play(["komadai", "komadai"], "--depth 1 --games 4 --opening-plies 0");
    assert!(warnings.contains("2 pairs had only 1 different openings"), "{warnings}");
}

#[test]
fn a_sequential_test_stops_at_its_verdict() {
    for (engines, verdict) in [(["komadai", "level:1"], "pass"), (["level:1", "komadai"], "fail")] {
        let (result, games, _) = play(engines, "--nodes 1000 --sprt -50,150");
        assert!(result["sprt"]["verdict"] == verdict && games.len() < 60 && games.len() % 2 == 0, "{result}");
    }
}

/// An engine that does this when it is told to go, with the rest of the line in `$rest`.
#[cfg(unix)]
fn scripted(on_go: &str) -> String {
    let script = format!("case $word in usi) echo usiok;; isready) echo readyok;; go) {on_go};; esac");
    format!("sh -c 'while read word rest; do {script}; done'")
}

/// Makes the two moves of a trial from the usual start, and in any later process does `afterwards`.
#[cfg(unix)]
fn after_its_trial(folder: &Path, afterwards: &str) -> String {
    let tried = folder.join("tried").display().to_string();
    let trial = format!("echo bestmove ${{reply:-5d5c}}; [ $reply ] && >{tried}; reply=1b1c");
    format!("if [ -e {tried} ]; then {afterwards}; else {trial}; fi")
}

/// Why a match against `engine` does not begin.
#[cfg(unix)]
fn refusal(engine: &str, arguments: &str) -> String {
    let data = tempfile::tempdir().unwrap();
    let mut command = komadai(data.path());
    command.args(["match", "level:1", engine, "--variant", "minishogi"]).args(arguments.split(' '));
    String::from_utf8(command.assert().code(1).stdout("").get_output().stderr.clone()).unwrap()
}

#[cfg(unix)]
#[test]
fn by_default_an_engine_need_know_only_byoyomi_and_stop() {
    // Like GPS Shogi, it exits on any other limit and thinks longer than a short byoyomi.
    let folder = tempfile::tempdir().unwrap();
    let answer = after_its_trial(folder.path(), "echo bestmove resign");
    let engine = scripted(&format!(
        r#"[ "$rest" = "btime 0 wtime 0 byoyomi 100" ] || exit; read word; [ $word = stop ] && {answer}"#
    ));
    let (result, games, warnings) = play(["level:1", &engine], "--games 2 --grace 60000 --opening-plies 0");
    assert_eq!((&result["faults"], warnings.as_str()), (&0.into(), ""));
    assert!(games.iter().all(|game| game["outcome"]["reason"] == "resignation"));
    assert!(refusal(&engine, "--movetime 100").contains("sent \"go movetime 100\", it exited"));
    assert!(refusal(&engine, "--grace 60000").contains("it resigned in the opening"));
}

#[cfg(unix)]
#[test]
fn an_engine_that_misbehaves_in_its_trial_is_refused_and_later_loses_only_that_game() {
    for (on_go, reason, fault) in [
        ("echo no book; exit 1", "foul", "exited before its bestmove, after saying \"no book\""),
        (":", "timeout", "gave no bestmove"),
        ("exec yes info", "timeout", "gave no bestmove"),
        ("echo bestmove 1a5e", "foul", "illegal move \"1a5e\""),
        ("echo bestmove", "foul", "illegal move"),
        ("echo bestmove win", "foul", "declared a win that it did not have"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let error = refusal(&scripted(on_go), "--byoyomi 0.1 --grace 200");
        assert!(error.contains(fault) && error.contains("byoyomi 100"), "{error}");

        let engine = scripted(&after_its_trial(folder.path(), on_go));
        let (result, games, warnings) =
            play(["level:1", &engine], "--byoyomi 0.1 --grace 900 --games 2 --opening-plies 0");
        assert_eq!((&result["wins"], &result["faults"]), (&2.into(), &2.into()), "{on_go}");
        assert!(games.iter().all(|game| game["outcome"]["reason"] == reason), "{on_go}");
        assert_eq!(warnings.matches(fault).count(), 2, "{warnings}");
    }
}

#[test]
fn a_mistake_in_the_entries_is_named_before_any_game() {
    let data = tempfile::tempdir().unwrap();
    for (arguments, code, cause) in [
        ("komadai no-such-engine", 1, "cannot be started"),
        ("level:99 komadai", 1, "99"),
        ("komadai komadai --option2 Treads=2", 1, "no option \"Treads\""),
        ("komadai komadai --option1 threads=0", 1, "from 1 to 256, not \"0\""),
        ("komadai komadai --option1 USI_Ponder=yes", 1, "one of true, false"),
        ("komadai komadai --option1 EvalFile=Cargo.toml", 1, "not one of Komadai's networks"),
        ("komadai komadai --option1 EvalFile=\"Cargo.toml\"", 1, "not one of Komadai's networks"),
        ("level:21 komadai --option1 EvalFile=none", 1, "only full strength uses EvalFile"),
        ("komadai komadai --max-moves 12", 1, "no move after the opening"),
        ("komadai komadai --time 0", 1, "no time"),
        ("komadai komadai --out no/such/folder", 1, "cannot write"),
        ("komadai komadai --sprt 5,0", 2, "the lower first"),
        ("komadai komadai --nodes 5 --time 1", 2, "cannot be used with"),
    ] {
        let output = komadai(data.path())
            .arg("match")
            .args(arguments.split(' '))
            .assert()
            .code(code)
            .get_output()
            .clone();
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn the_bench_counts_the_same_nodes_every_time() {
    let nodes = |depth: &str| {
        let output =
            komadai(Path::new("unused")).args(["bench", "--json", "--depth", depth]).output().unwrap();
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["nodes"].as_u64().unwrap()
    };
    assert_eq!(nodes("6"), nodes("6"));
    assert!(nodes("5") < nodes("6"));
}
