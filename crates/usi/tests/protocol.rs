//! The engine, as its clients meet it.

use std::io::{BufRead, BufReader, PipeWriter, Write, pipe};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use komadai_rules::{Animal, Game, Minishogi, Shogi, Variant};

const MATE_IN_ONE: &str = "position sfen 4k4/9/4P4/9/9/9/9/9/4K4 b G 1";
const CAN_DECLARE: &str = "position sfen +R+B2K4/GGSS5/+P+P+P+P5/9/9/9/9/9/4k4 b 10P 1";

struct Engine {
    input: Option<PipeWriter>,
    lines: Receiver<String>,
}

impl Engine {
    fn start() -> Engine {
        let ((commands, input), (output, answers)) = (pipe().unwrap(), pipe().unwrap());
        let (heard, lines) = mpsc::channel();
        thread::spawn(move || komadai_usi::serve(BufReader::new(commands), answers, &|| None));
        thread::spawn(move || BufReader::new(output).lines().try_for_each(|line| heard.send(line.unwrap())));
        let mut engine = Engine { input: Some(input), lines };
        engine.send("setoption name USI_Hash value 2");
        engine
    }

    fn send(&mut self, lines: impl AsRef<[u8]>) -> &mut Engine {
        self.input.as_mut().unwrap().write_all(&[lines.as_ref(), b"\n"].concat()).unwrap();
        self
    }

    /// Every line up to the first that begins thus.
    fn until(&mut self, start: &str) -> Vec<String> {
        let mut lines = Vec::<String>::new();
        while !lines.last().is_some_and(|line| line.starts_with(start)) {
            lines.push(
                self.lines.recv_timeout(Duration::from_secs(60)).unwrap_or_else(|_| panic!("{lines:?}")),
            );
        }
        lines
    }

    fn best(&mut self) -> String {
        self.until("bestmove").last().unwrap().split(' ').nth(1).unwrap().to_owned()
    }

    /// Closes the input, and returns what is said until the engine ends.
    fn rest(&mut self) -> Vec<String> {
        self.input = None;
        self.lines.iter().collect()
    }
}

fn starting<'a>(lines: &'a [String], start: &str) -> Vec<&'a str> {
    lines.iter().map(String::as_str).filter(|line| line.starts_with(start)).collect()
}

fn field<'a>(line: &'a str, name: &str) -> &'a str {
    line.split(' ').skip_while(|&word| word != name).nth(1).unwrap()
}

fn is_legal<V: Variant>(moves: &str) -> bool {
    let mut game = Game::<V>::new();
    moves.split(' ').all(|text| game.parse_move(text).is_ok_and(|mv| game.play(mv).is_ok()))
}

#[test]
fn every_declared_option_takes_its_own_default() {
    let mut engine = Engine::start();
    let introduction = engine.send("\u{feff}usi\r").until("usiok");
    assert!(introduction[0].starts_with("id name Komadai"));
    let options = starting(&introduction, "option name");
    assert!(options.iter().any(|line| field(line, "name") == "MaxMovesToDraw"));
    for line in options {
        engine.send(format!("setoption name {} value {}", field(line, "name"), field(line, "default")));
    }
    assert_eq!(engine.send("setoption name USI_MultiPV value 1\nisready").until("readyok"), ["readyok"]);
}

#[test]
fn every_kind_of_limit_brings_one_legal_move() {
    let mut engine = Engine::start();
    for limits in [
        "depth 3",
        "depth 0",
        "nodes 1",
        "movetime 20",
        "btime 300 wtime 300",
        "btime 0 wtime 0 byoyomi 50",
        "btime 0 wtime 0 binc 50 winc 50",
        "btime -5 wtime 0 byoyomi 0",
        "btime 99999999999999999999999 wtime 18446744073709551615 binc 18446744073709551615 winc 18446744073709551615 nodes 99",
        // White is to move, so Black's clock is of no use.
        "btime 100000000 wtime 10",
    ] {
        let best = engine.send(format!("position startpos moves 7g7f\ngo {limits}")).best();
        assert!(is_legal::<Shogi>(&format!("7g7f {best}")), "{limits}");
    }
    assert_eq!(engine.rest(), [""; 0]);
}

#[test]
fn several_lines_are_distinct_legal_and_in_order() {
    let mut engine = Engine::start();
    let lines = engine
        .send("setoption name MultiPV value 3\nsetoption name Threads value 2\ngo depth 6")
        .until("bestmove");
    let (best, last) = (lines.last().unwrap(), &lines[lines.len() - 4..][..3]);
    assert_eq!(Vec::from_iter(last.iter().map(|line| field(line, "multipv"))), ["1", "2", "3"]);
    assert!(last.is_sorted_by_key(|line| -field(line, "cp").parse::<i32>().unwrap()));
    assert!(last.iter().all(|line| is_legal::<Shogi>(line.split_once(" pv ").unwrap().1)));
    let firsts: std::collections::HashSet<_> = last.iter().map(|line| field(line, "pv")).collect();
    assert_eq!((firsts.len(), field(best, "bestmove")), (3, field(&last[0], "pv")));
    assert_eq!(engine.send("go depth 3 searchmoves 9g9f").best(), "9g9f");
}

#[test]
fn a_finished_search_holds_its_move_until_it_is_released() {
    for (go, release) in [
        ("infinite", "stop"),
        ("ponder btime 9000 wtime 9000", "ponderhit"),
        ("ponder", "ponderhit btime 9000 wtime 9000 byoyomi 10"),
        ("ponder", "ponderhit"),
        ("ponder btime 9000 wtime 9000", "stop\ngameover lose"),
        ("ponder btime 9000 wtime 9000", "gameover"),
        ("", "stop\nstop"),
    ] {
        let mut engine = Engine::start();
        let mut early = engine.send(format!("{MATE_IN_ONE}\ngo {go}")).until("info depth");
        thread::sleep(Duration::from_millis(30));
        early.extend(engine.send("isready").until("readyok"));
        assert_eq!((field(&early[0], "mate"), starting(&early, "bestmove").len()), ("1", 0), "{go}");
        assert_eq!(engine.send(release).best(), "G*5b");
        assert_eq!(engine.rest(), [""; 0], "{go}");
    }
}

#[test]
fn pondering_is_timed_from_the_hit() {
    let mut engine = Engine::start();
    engine.send("setoption name USI_OwnBook value false");
    engine.send("position startpos\ngo ponder btime 0 wtime 0 byoyomi 2").until("info depth 9");
    assert!(is_legal::<Shogi>(&engine.send("ponderhit").best()));
}

#[test]
fn a_refused_position_is_never_played_from_and_nor_is_the_one_before() {
    let too_long = format!("position startpos moves {}", "7g7f ".repeat(60_000));
    for (bad, complaint) in [
        ("position startpos moves 7g7f 7g7f", "illegal move \"7g7f\" at ply 2"),
        ("position sfen 4k4/9 b - 1", "invalid position"),
        ("position sfen rbsgk/4p/5/P4/KGSBR b - 1", "invalid position for shogi"),
        ("position", "invalid position"),
        (&too_long, "a line has at most"),
    ] {
        let mut engine = Engine::start();
        let lines = engine.send(format!("{MATE_IN_ONE}\n{bad}\ngo depth 1")).until("bestmove");
        assert!(lines[0].starts_with("info string") && lines[0].contains(complaint), "{lines:?}");
        assert_eq!(lines.last().unwrap(), "bestmove resign");
        assert_eq!(engine.send(format!("{MATE_IN_ONE}\ngo depth 1")).best(), "G*5b");
    }
}

#[test]
fn a_bad_line_is_named_and_changes_nothing() {
    let mut engine = Engine::start();
    for bad in [
        &b"bestmove\rresign"[..],
        b"\xff\xfe",
        b"go depth",
        b"setoption",
        b"setoption name Threads value 0",
        b"setoption name USI_Variant value chess",
        b"setoption name Contempt value 9",
    ] {
        let lines = engine.send(bad).send("\nisready").until("readyok");
        assert!(lines.len() == 2 && lines[0].starts_with("info string "), "{lines:?}");
    }
    assert!(is_legal::<Shogi>(&engine.send("stop\nponderhit\ngo depth 2").best()));
}

#[test]
fn it_resigns_declares_and_draws_by_the_rules_that_are_set() {
    let mut engine = Engine::start();
    assert_eq!(engine.send(format!("{MATE_IN_ONE} moves G*5b\ngo depth 1")).best(), "resign");
    assert_eq!(engine.send(format!("{CAN_DECLARE}\ngo depth 3")).best(), "win");
    assert_ne!(engine.send("setoption name DeclarationRule value 24\ngo depth 3").best(), "win");
    let lines = engine.send("setoption name MaxMovesToDraw value 1\ngo depth 3").until("bestmove");
    assert_eq!(field(&lines[lines.len() - 2], "cp"), "0");
}

#[test]
fn it_plays_on_if_the_client_does_past_a_repetition() {
    let moves = "5i5h 5a5b 5h5i 5b5a ".repeat(5);
    assert!(is_legal::<Shogi>(
        &Engine::start().send(format!("position startpos moves {moves}\ngo depth 2")).best()
    ));
}

#[test]
fn it_plays_each_game_at_any_level() {
    for level in [1, 4, 20] {
        let mut engine = Engine::start();
        engine
            .send(format!("setoption name Level value {level}\nsetoption name UCI_Variant value minishogi"));
        assert!(is_legal::<Minishogi>(&engine.send("position startpos\ngo depth 3").best()));
        engine.send("setoption name USI_Variant value animal");
        assert!(is_legal::<Animal>(&engine.send("position startpos\ngo depth 3").best()));
    }
}

#[test]
fn quitting_or_the_end_of_the_input_ends_any_search() {
    for script in ["go infinite", "go ponder", "go depth 99", "go infinite\nquit"] {
        assert_eq!(starting(&Engine::start().send(script).rest(), "bestmove").len(), 1, "{script}");
    }
    let lines = Engine::start().send("go nodes 5000\ngo mate 100").rest();
    assert_eq!(field(&lines[lines.len() - 3], "nodes"), "5000");
    assert_eq!(lines.last().unwrap(), "checkmate nomate");
}

#[test]
fn readyok_does_not_overtake_the_answer_to_stop() {
    let mut engine = Engine::start();
    for _ in 0..20 {
        let lines = engine.send("go infinite\nstop\nisready").until("readyok");
        assert_eq!(starting(&lines, "bestmove").len(), 1, "{lines:?}");
    }
}

#[test]
fn go_mate_is_answered_by_checkmate_alone() {
    /// Number 1 of Itō Kanju's Shōgi Zukō, which takes millions of nodes.
    const HARD: &str = "position sfen 1pG1B4/Gs+P6/pP7/n1ls5/3k5/nL4+r1b/1+p1p+R4/1S7/2N6 b SP2gn2l11p 1";
    let mut engine = Engine::start();
    for (commands, expected) in [
        (format!("{MATE_IN_ONE}\ngo mate infinite"), "G*5b"),
        (format!("{MATE_IN_ONE}\ngo mate 10000"), "G*5b"),
        ("position sfen 4k4/9/4P4/4P4/9/9/9/9/9 b G 1\ngo mate".into(), "G*5b"),
        ("position sfen 9/8k/9/7+R1/9/3R5/9/9/9 b 2b4g4s4n4l18p 1\ngo mate infinite".into(), "6f1f"),
        ("position startpos\ngo mate infinite".into(), "nomate"),
        (format!("{HARD}\ngo mate 1"), "timeout"),
        (format!("{HARD}\ngo mate soon"), "timeout"),
        (format!("{HARD}\ngo mate infinite\nstop"), "timeout"),
        ("position sfen nonsense\ngo mate 100".into(), "timeout"),
    ] {
        let lines = engine.send(&commands).until("checkmate");
        assert_eq!(
            (lines.last().unwrap(), starting(&lines, "bestmove").len()),
            (&format!("checkmate {expected}"), 0),
            "{commands}"
        );
    }
    assert_eq!(engine.send(format!("{MATE_IN_ONE}\ngo depth 1")).best(), "G*5b");
}

#[test]
fn eval_file_loads_a_network_and_refuses_a_wrong_or_damaged_one() {
    let mut weights = komadai_network::Parameters::zero();
    weights.tempo = -123.0;
    let bytes = komadai_network::Network::quantise(Shogi::ID, &weights).to_bytes();
    let folder = tempfile::tempdir().unwrap();
    let mut engine = Engine::start();
    let mut said_after = |name: &str, bytes: &[u8], commands: &str| {
        let path = folder.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        let option = format!("setoption name EvalFile value {}", path.display());
        engine.send(format!("{option}\n{commands}go depth 1")).until("bestmove").join("\n")
    };
    assert!(said_after("my net", &bytes, "").contains("score cp 123 "));
    let cut = said_after("cut", &bytes[..999], "");
    assert!(cut.contains("is refused: it is damaged") && cut.contains("score cp 123 "), "{cut}");
    let foreign = said_after(&("long ".repeat(30) + "nn.bin"), b"another engine's", "");
    assert!(foreign.contains("nn.bin\" is refused: it is not one of Komadai's"), "{foreign}");
    assert!(!said_after("my net", &bytes, "setoption name EvalFile value None\n").contains("score cp 123 "));
    let other = said_after("my net", &bytes, "setoption name USI_Variant value minishogi\n");
    assert!(other.contains("it is for shogi, and the game is minishogi"), "{other}");
}

#[test]
fn each_game_is_evaluated_by_its_built_in_network_until_eval_file_says_none() {
    for game in ["shogi", "minishogi"] {
        let mut engine = Engine::start();
        engine.send(format!("setoption name USI_Variant value {game}"));
        let mut thought = |option: &str| {
            let lines = engine.send(format!("{option}\nusinewgame\ngo depth 4")).until("bestmove");
            let words = Vec::from_iter(lines[lines.len() - 2].split(' '));
            ["cp", "nodes"].map(|name| words.windows(2).find(|pair| pair[0] == name).unwrap()[1].to_owned())
        };
        let (at_first, option) = (thought(""), "setoption name EvalFile value");
        let file = format!("{}/../network/nets/{game}.net", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(thought(&format!("{option} {file}")), at_first);
        assert_ne!(thought(&format!("{option} none")), at_first);
        assert_eq!(thought(&format!("{option} <empty>")), at_first);
    }
}

#[test]
fn a_book_is_played_from_only_on_a_clock_and_a_bad_one_is_named() {
    let (folder, mut engine) = (tempfile::tempdir().unwrap(), Engine::start());
    let path = folder.path().join("my book.db");
    std::fs::write(&path, format!("sfen {}\n9i9h none 0 1 1\n", Shogi::START)).unwrap();
    let (option, go) =
        (format!("setoption name BookFile value {}", path.display()), "go btime 0 wtime 0 byoyomi 50");
    assert_eq!(engine.send(format!("{option}\n{go}")).best(), "9i9h");
    assert_ne!(engine.send("go depth 4").best(), "9i9h");
    assert_ne!(engine.send(format!("setoption name USI_OwnBook value false\n{go} depth 4")).best(), "9i9h");
    engine.send("setoption name USI_OwnBook value true\nsetoption name USI_Variant value minishogi\nisready");
    assert!(engine.until("readyok")[0].contains("is refused: line 1"));
    assert_eq!(field(&engine.send(go).until("bestmove")[0], "nodes"), "0");
}
