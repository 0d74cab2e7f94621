//! Solves a file of shogi problems on one thread with 512 MB. Each line has a name, an SFEN and the length that its
//! book prints, separated by tabs. A USI engine that is named as a peer solves each one too, in the same time.
//!
//! `cargo bench -p komadai-tsume -- FILE SECONDS [PEER]`

use std::io::{BufRead, BufReader, Write};
use std::ops::ControlFlow;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use komadai_family::{Position, Rules, Waivers};
use komadai_tsume::{FamilySolver, LONGEST, Progress, Solved};

const MEGABYTES: usize = 512;

/// The length of a mate, or 0 if there is proved to be none; or nothing if time ran out.
type Length = Option<usize>;

fn solve(sfen: &str, limit: Duration, nodes: &mut u64) -> Length {
    let position = Position::from_sfen_waiving(Rules::default(), sfen, Waivers::ALL).expect("a position");
    let (start, before) = (Instant::now(), *nodes);
    let solved = FamilySolver::new(MEGABYTES).book(&position, LONGEST, &mut |progress: Progress| {
        *nodes = before + progress.nodes;
        if start.elapsed() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    (solved != Solved::Unknown).then(|| solved.mate().map_or(0, |solution| solution.line.len()))
}

/// The peer's clock starts once it is ready.
fn ask(peer: &str, sfen: &str, limit: Duration) -> Length {
    let mut engine =
        Command::new(peer).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("the peer starts");
    let (mut input, output) = (
        engine.stdin.take().expect("it is piped"),
        BufReader::new(engine.stdout.take().expect("it is piped")),
    );
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    writeln!(input, "usi\nsetoption name USI_Hash value {MEGABYTES}\nisready").expect("the peer listens");
    lines.iter().find(|line| line == "readyok");
    writeln!(input, "usinewgame\nposition sfen {sfen}\ngo mate infinite").expect("the peer listens");
    let start = Instant::now();
    let mut in_time = std::iter::from_fn(|| lines.recv_timeout(limit.checked_sub(start.elapsed())?).ok());
    let answer = in_time.find_map(|line| Some(line.strip_prefix("checkmate ")?.trim().to_owned()));
    _ = engine.kill();
    _ = engine.wait();
    answer
        .filter(|words| words != "timeout")
        .map(|words| if words == "nomate" { 0 } else { words.split_whitespace().count() })
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let [file, seconds, peers @ ..] = &arguments[..] else {
        return println!("Give a file of problems, and the seconds for each.");
    };
    let limit = Duration::from_secs_f64(seconds.parse().expect("a number of seconds"));
    let (mut rows, mut nodes, mut time) = (Vec::new(), 0, Duration::ZERO);
    for line in std::fs::read_to_string(file).expect("a readable file").lines() {
        let [name, sfen, printed] = Vec::from_iter(line.split('\t'))[..] else { continue };
        let (Ok(printed), start) = (printed.parse::<usize>(), Instant::now()) else { continue };
        let mut lengths = vec![solve(sfen, limit, &mut nodes)];
        time += start.elapsed();
        lengths.extend(peers.iter().map(|peer| ask(peer, sfen, limit)));
        println!("{name:12} printed {printed:4}, found {lengths:?}");
        rows.push((printed, lengths));
    }
    for (index, solver) in ["Komadai"].into_iter().chain(peers.iter().map(String::as_str)).enumerate() {
        let count = |is_counted: fn(usize, usize) -> bool| {
            rows.iter()
                .filter(|(printed, lengths)| lengths[index].is_some_and(|found| is_counted(found, *printed)))
                .count()
        };
        let (mates, printed, none) = (
            count(|found, _| found > 0),
            count(|found, printed| found == printed),
            count(|found, _| found == 0),
        );
        println!(
            "{solver}: {mates} mates of {}, {printed} at the printed length; {none} proved to have none",
            rows.len()
        );
    }
    println!("{:.0} nodes a second", nodes as f64 / time.as_secs_f64());
}
