//! `komadai csa` against a server on loopback that says what the protocol's specification has a server say.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use komadai_family::{Game, Rules};
use komadai_records::csa_move;
use tempfile::TempDir;

const QUICK: &str = "BEGIN Time|Time_Unit:1msec|Total_Time:0|Byoyomi:40|END Time";
/// A search on this clock ends only if it finds a mate, or the server speaks.
const SLOW: &str = "BEGIN Time|Time_Unit:1min|Total_Time:0|Byoyomi:60|END Time";
const MATE_IN_ONE: &str = "P+59OU53FU00KI|P-51OU|+";

struct Server {
    listener: TcpListener,
    client: Child,
    folder: TempDir,
}

struct Line(BufReader<TcpStream>);

impl Line {
    fn say(&mut self, lines: &str) -> &mut Line {
        self.0.get_mut().write_all(format!("{}\n", lines.replace('|', "\n")).as_bytes()).unwrap();
        self
    }

    /// The next line that is more than a keep-alive.
    fn hear(&mut self) -> String {
        self.0.by_ref().lines().map(Result::unwrap).find(|line| !line.is_empty()).unwrap()
    }

    fn offer(&mut self, side: char, time: &str, position: &str) -> String {
        self.say(&format!(
            "BEGIN Game_Summary|Protocol_Version:1.2|Protocol_Mode:Server|Format:Shogi 1.0|Declaration:Jishogi 1.1|\
             Game_ID:../g+1|Name+:one|Name-:two|Your_Turn:{side}|Rematch_On_Draw:NO|To_Move:+|Max_Moves:256|{time}|\
             BEGIN Position|{position}|END Position|END Game_Summary"
        ));
        self.hear()
    }

    fn start(&mut self, side: char, time: &str, position: &str) -> &mut Line {
        assert_eq!(self.offer(side, time, position), "AGREE");
        self.say("START:../g+1")
    }

    fn log_out(&mut self) {
        assert_eq!(self.hear(), "LOGOUT");
        self.say("LOGOUT:completed");
    }
}

impl Server {
    fn start(options: &[&str]) -> Server {
        let (listener, folder) = (TcpListener::bind("127.0.0.1:0").unwrap(), TempDir::new().unwrap());
        let mut command = Command::new(env!("CARGO_BIN_EXE_komadai"));
        command.args(["csa", &listener.local_addr().unwrap().to_string(), "--name", "one", "--hash", "2"]);
        command.args(options).arg("--data").arg(folder.path()).env("KOMADAI_CSA_PASSWORD", "kind,secret");
        Server {
            client: command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap(),
            listener,
            folder,
        }
    }

    fn accept(&self, answer: &str) -> Line {
        let mut line = Line(BufReader::new(self.listener.accept().unwrap().0));
        line.0.get_ref().set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        assert_eq!(line.hear(), "LOGIN one kind,secret");
        line.say(answer);
        line
    }

    /// Whether it succeeded, all that it printed, and its records.
    fn finish(self) -> (bool, String, Vec<String>) {
        let output = self.client.wait_with_output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!printed.contains("secret"));
        let names = ["game-g+1.csa", "game-g+1-2.csa", "game-g+1-3.csa"].into_iter();
        let records =
            names.map_while(|name| std::fs::read_to_string(self.folder.path().join("csa").join(name)).ok());
        (output.status.success(), printed, records.collect())
    }
}

#[test]
fn it_plays_a_whole_game_with_pondering_and_keeps_its_record() {
    let server = Server::start(&[]);
    let (mut line, mut game) = (server.accept("LOGIN:one OK"), Game::new(Rules::default()));
    line.start('-', QUICK, "PI|+");
    while game.outcome().is_none() {
        let (legal, ply) = (game.legal_moves(), game.moves().len());
        let written = |&mv: &_| csa_move(game.position(), mv).unwrap();
        let text = if ply % 2 == 0 { written(&legal[ply * ply % legal.len()]) } else { line.hear() };
        line.say(&format!("{text},T30|"));
        game.play(*legal.iter().find(|mv| written(mv) == text).expect("it is legal")).unwrap();
    }
    line.say("%TORYO,T1|#RESIGN|#WIN").log_out();
    let (is_ok, printed, records) = server.finish();
    assert!(
        is_ok && printed.contains("White against one") && printed.contains("White wins by resignation"),
        "{printed}"
    );
    let record = komadai_records::read(&records[0]).unwrap().games.remove(0);
    assert!(record.moves().eq(game.moves()) && records[0].contains("\nT0.03\n"), "{}", records[0]);
}

#[test]
fn it_declares_resigns_and_plays_on_after_a_rejection_and_a_closed_connection() {
    let server = Server::start(&["--games", "3"]);
    let mut line = server.accept("LOGIN:one OK");
    assert_eq!(line.offer('+', QUICK, "nonsense"), "REJECT");
    line.say("REJECT:../g+1 by one");
    assert_eq!(line.offer('+', QUICK, "PI|+"), "AGREE");
    line.say("REJECT:../g+1 by two");
    let entered = format!("P+91RY81UM51OU92KI82KI72GI62GI93TO83TO73TO63TO{}|P-59OU|+", "00FU".repeat(10));
    assert_eq!(line.start('+', SLOW, &entered).hear(), "%KACHI");
    line.say("%KACHI,T1|#JISHOGI|#WIN");
    assert_eq!(line.start('-', SLOW, &format!("{MATE_IN_ONE}|+0052KI,T3")).hear(), "%TORYO");
    line.say("%TORYO,T0|#RESIGN|#LOSE");
    drop(line);

    server.accept("LOGIN:incorrect");
    let mut line = server.accept("LOGIN:one OK");
    assert_eq!(line.start('+', SLOW, MATE_IN_ONE).hear(), "+0052KI");
    line.say("+0052KI,T0|#MAX_MOVES|#CENSORED").log_out();
    let (is_ok, printed, records) = server.finish();
    assert!(is_ok && printed.contains("a game is declined"), "{printed}");
    for (record, ending) in records.iter().zip(["%KACHI", "+0052KI\nT180\n%TORYO", "%MAX_MOVES"]) {
        assert!(record.contains(ending), "{record}");
    }
    assert_eq!(records.len(), 3);
}

#[test]
fn it_falls_silent_when_the_server_ends_the_game_and_keeps_one_that_is_cut_off() {
    let server = Server::start(&["--games", "3", "--no-book"]);
    let mut line = server.accept("LOGIN:one OK");
    line.start('+', SLOW, "PI|+").say("#TIME_UP|#LOSE");
    line.start('-', SLOW, "PI|+").say("+7775FU,T1|#ILLEGAL_MOVE|#WIN");
    line.start('-', SLOW, "PI|+").say("+7776FU,T1");
    drop(line);
    let (_, printed, records) = server.finish();
    for result in ["White wins on time", "made an illegal move", "the connection was lost"] {
        assert!(printed.contains(result), "{printed}");
    }
    assert!(records[2].contains("+7776FU\nT60\n%CHUDAN"), "{}", records[2]);
}

#[test]
fn a_first_login_that_fails_is_an_error() {
    for (answer, cause) in
        [("LOGIN:incorrect", "refused the name or the password"), ("? kind,secret", "does not speak")]
    {
        let server = Server::start(&[]);
        server.accept(answer);
        let (is_ok, printed, _) = server.finish();
        assert!(!is_ok && printed.contains(cause), "{printed}");
    }
}

#[test]
fn a_notice_does_not_silence_it_and_an_interrupted_program_has_saved_its_game() {
    let mut server = Server::start(&["--no-book"]);
    let mut line = server.accept("LOGIN:one OK");
    let reply = line.start('-', QUICK, "PI|+").say("+7776FU,T1|##[WARN] hello|#UNKNOWN").hear();
    server.client.kill().unwrap();
    assert!(reply.starts_with('-') && server.finish().2[0].contains("+7776FU"), "{reply}");
}

#[test]
fn it_plays_on_where_the_server_has_no_declaration() {
    let server = Server::start(&[]);
    let mut line = server.accept("LOGIN:one OK");
    let entered = format!("P+91RY81UM51OU92KI82KI72GI62GI93TO83TO73TO63TO{}|P-59OU|+", "00FU".repeat(10));
    line.say(&format!(
        "BEGIN Game_Summary|Your_Turn:+|{QUICK}|BEGIN Position|{entered}|END Position|END Game_Summary"
    ));
    assert_eq!(line.hear(), "AGREE");
    let mv = line.say("START:1").hear();
    assert!(mv.starts_with('+'), "{mv}");
    line.say(&format!("{mv},T0|%TORYO|#RESIGN|#WIN")).log_out();
    assert!(server.finish().0);
}
