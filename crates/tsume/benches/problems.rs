//! Solves a file of shogi problems, each a name and an SFEN separated by a tab, on one thread with 512 MB.
//!
//! `cargo bench -p komadai-tsume -- FILE SECONDS`

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use komadai_rules::{Setup, Shogi, Waivers};
use komadai_tsume::{Answer, Progress, Solver};

const MEGABYTES: usize = 512;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let [file, seconds] = &arguments[..] else {
        return println!("Give a file of problems, and the seconds for each.");
    };
    let limit = Duration::from_secs_f64(seconds.parse().expect("a number of seconds"));
    let (mut count, mut solved, mut nodes, began) = (0, 0, 0, Instant::now());
    for line in std::fs::read_to_string(file).expect("a readable file").lines() {
        let fields: Vec<&str> = line.split('\t').collect();
        let Some(Ok(setup)) = fields.get(1).map(|sfen| Setup::from_sfen::<Shogi>(sfen)) else { continue };
        let position = setup.validate_waiving::<Shogi>(Waivers::ALL).expect("a possible position");
        let (start, mut searched) = (Instant::now(), 0);
        let answer = Solver::new(MEGABYTES).solve(&position, &mut |progress: Progress| {
            searched = progress.nodes;
            if start.elapsed() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let result = match &answer {
            Answer::Mate(line) => format!("mate in {}", line.len()),
            other => format!("{other:?}"),
        };
        println!("{:12} {result:12} {:6.2} s {searched:10} nodes", fields[0], start.elapsed().as_secs_f64());
        (count, solved, nodes) =
            (count + 1, solved + usize::from(answer != Answer::Unknown), nodes + searched);
    }
    println!(
        "{solved} of {count} answered, at {:.0} nodes a second",
        nodes as f64 / began.elapsed().as_secs_f64()
    );
}
