//! Solving many problems at once, a row or a line of JSON for each, in their order.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use komadai_family::{Move, Position};
use komadai_tsume::{Answer, Hisshi, Proof, Solution, Solved, with_the_rest};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::problem::Problem;
use super::solving::{Findings, search};
use super::{Arguments, json, report};
use crate::progress;

/// A row shows this many moves of the line.
const MOVES_SHOWN: usize = 5;

pub(super) fn solve(arguments: &Arguments, problems: &[Problem], out: &mut impl Write) -> Result<()> {
    let threads = rayon::current_num_threads().min(problems.len()).min(arguments.hash as usize);
    let width = problems.iter().map(|problem| name(problem).width()).fold("problem".len(), usize::max);
    if !arguments.json {
        writeln!(out, "{:width$}  {:20}  {:>7}  line", "problem", "result", "seconds")?;
    }
    let (bar, next) = (progress::bar("Solving", problems.len() as u64), AtomicUsize::new(0));
    let mut solved = 0;
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; threads] {
            let (bar, next) = (&bar, &next);
            scope.spawn(move || {
                while let index = next.fetch_add(1, Ordering::Relaxed)
                    && let Some(problem) = problems.get(index)
                {
                    let solve = |position| {
                        search(position, arguments, arguments.hash as usize / threads, &ProgressBar::hidden())
                    };
                    let findings = problem.position.as_ref().ok().map(solve);
                    bar.inc(1);
                    // Nobody listens once the output has failed.
                    if sender.send((index, findings)).is_err() {
                        break;
                    }
                }
            });
        }
        let (mut waiting, mut due) = (BTreeMap::new(), 0);
        for (index, findings) in results {
            waiting.insert(index, findings);
            while let Some(findings) = waiting.remove(&due) {
                solved += usize::from(findings.as_ref().and_then(line_of).is_some());
                let text = if arguments.json {
                    as_json(&problems[due], findings)
                } else {
                    as_row(&problems[due], findings, arguments, width)
                };
                bar.suspend(|| writeln!(out, "{text}").and_then(|()| out.flush()))?;
                due += 1;
            }
        }
        io::Result::Ok(())
    })?;
    bar.finish_and_clear();
    let positions = || problems.iter().flat_map(|problem| &problem.position);
    if positions().any(|position| with_the_rest(position).is_some()) {
        _ = writeln!(io::stderr(), "{}", arguments.bare_note());
    }
    let (summary, failures) =
        (format!("solved {solved} of {}", problems.len()), problems.len() - positions().count());
    ensure!(failures == 0, "{summary}; {failures} could not be read");
    _ = writeln!(io::stderr(), "{summary}");
    Ok(())
}

fn name(Problem { file, game, .. }: &Problem) -> String {
    Vec::from_iter(file.clone().into_iter().chain(game.map(|game| format!("#{game}")))).join(" ")
}

fn line_of(findings: &Findings) -> Option<&[Move]> {
    match (&findings.hisshi, &findings.solved) {
        (Some(Hisshi::Forced(line)), _) => Some(line),
        (Some(Hisshi::Mate(solution)), _) | (_, Solved::Mate(solution)) => Some(&solution.line),
        _ => None,
    }
}

fn as_json(problem: &Problem, findings: Option<Findings>) -> String {
    let mut json = match (&problem.position, findings) {
        (Ok(position), Some(findings)) => {
            let mut json = json::of(position, &findings);
            json["sfen"] = position.to_string().into();
            json
        }
        (position, _) => json!({"error": position.as_ref().err().map(|error| format!("{error:#}"))}),
    };
    (json["file"], json["game"]) = (problem.file.clone().into(), problem.game.unwrap_or(1).into());
    json.to_string()
}

fn as_row(problem: &Problem, findings: Option<Findings>, arguments: &Arguments, width: usize) -> String {
    let rest = match (&problem.position, findings) {
        (Ok(position), Some(findings)) => {
            let moves = arguments
                .telling(position)
                .finding(String::new(), line_of(&findings).unwrap_or_default(), 0)
                .moves;
            let mut words =
                report::numbered(&moves[..moves.len().min(MOVES_SHOWN)], 0, arguments.notation.into());
            words.extend((moves.len() > MOVES_SHOWN).then(|| "…".into()));
            let notes = flaws(position, &findings).into_iter().map(|flaw| format!(" [{flaw}]"));
            format!(
                "{:20}  {:7.2}  {}{}",
                result(&findings, arguments),
                findings.time.as_secs_f64(),
                words.join(" "),
                String::from_iter(notes)
            )
        }
        (position, _) => position.as_ref().err().map(|error| format!("error: {error:#}")).unwrap_or_default(),
    };
    let name = name(problem);
    format!("{name}{}  {}", " ".repeat(width - name.width()), rest.trim_end())
}

fn result(findings: &Findings, arguments: &Arguments) -> String {
    match (&findings.hisshi, &findings.solved) {
        (Some(Hisshi::Forced(line)), _) => format!("hisshi in {}", line.len()),
        (Some(Hisshi::None), _) => "no hisshi".into(),
        _ if let (true, Answer::Mate(line)) = (arguments.shortest, &findings.answer) => {
            format!("mate in exactly {}", line.len())
        }
        (Some(Hisshi::Mate(solution)), _) | (_, Solved::Mate(solution)) => {
            format!("mate in {}{}", if solution.is_certain { "" } else { "at most " }, solution.line.len())
        }
        (_, Solved::NoMate) => "no mate".into(),
        (_, Solved::Unknown) => "unknown".into(),
    }
}

fn flaws(position: &Position, findings: &Findings) -> Vec<String> {
    let mut flaws = Vec::from_iter(with_the_rest(position).map(|_| "the defender holds nothing".into()));
    if let Solved::Mate(Solution { longer_variation: Some(longer), .. }) = &findings.solved {
        flaws.push(format!("one defence lasts {}", longer.len()));
    }
    if let Some(inspection) = &findings.inspection {
        let plies = Vec::from_iter(inspection.rivals.cooks().map(|cook| cook.ply));
        flaws.push(match (inspection.is_sound(), plies.first()) {
            (_, Some(ply)) => format!("cook on move {ply}"),
            (Some(_), _) => "no cook".into(),
            (None, _) => "cooks not ruled out".into(),
        });
        flaws.extend((!inspection.left_in_hand.is_empty()).then(|| "pieces left in hand".into()));
        flaws.extend(inspection.removable.iter().map(|square| format!("{square} can be removed")));
    }
    let first_moves =
        findings.first_moves.iter().flatten().filter(|first| matches!(first.1, Proof::Mate(..)));
    flaws.extend(
        findings.first_moves.is_some().then(|| format!("first moves that mate: {}", first_moves.count())),
    );
    flaws
}
