//! The answer to `go mate`.

use std::ops::ControlFlow;
use std::time::Duration;

use komadai_family::Position;
use komadai_tsume::{FamilySolver, LONGEST, Progress, Solved, patience, with_the_rest};

use super::Voice;
use super::signals::Signals;

const BETWEEN_REPORTS: Duration = Duration::from_secs(1);
/// How many nodes a quicker mate is sought for. A client waits for the answer, however much time it has given.
const PATIENCE: u64 = 5_000_000;

/// The protocol's only word for "not known" is `timeout`.
pub(super) fn solve(
    position: Option<&Position>,
    megabytes: usize,
    signals: &Signals,
    voice: Voice,
) -> String {
    let Some(position) = position else {
        voice.note("there is no position to solve, as the last one was refused");
        return "checkmate timeout".into();
    };
    if !position.rules().has_check() {
        voice.note(format_args!("{} has no checkmate", position.rules()));
        return "checkmate notimplemented".into();
    }
    if position.king(!position.turn()).is_none() {
        voice.note(format_args!("{} is to move, and has no king to mate", position.turn()));
    }
    if with_the_rest(position).is_some() {
        voice.note(
            "the defender holds nothing, and is solved so; in a book it would hold the rest of the pieces",
        );
    }
    let (limit, mut next_report) = (signals.limits().move_time, BETWEEN_REPORTS);
    let mut is_patient = patience(PATIENCE);
    let solved =
        FamilySolver::new(megabytes).book(position, LONGEST, &mut |progress @ Progress { nodes, .. }| {
            let elapsed = signals.asked_at.elapsed();
            if elapsed >= next_report {
                next_report = elapsed + BETWEEN_REPORTS;
                let milliseconds = elapsed.as_millis();
                voice.say(format_args!(
                    "info time {milliseconds} nodes {nodes} nps {}",
                    1000 * u128::from(nodes) / milliseconds
                ));
            }
            let is_over = signals.is_stopped() || limit.is_some_and(|limit| elapsed >= limit);
            if is_over { ControlFlow::Break(()) } else { is_patient(progress) }
        });
    match solved {
        Solved::Mate(solution) => {
            if let Some(longer) = &solution.longer_variation {
                voice.note(format_args!(
                    "this is the line that a book would print; one defence lasts {}",
                    longer.len()
                ));
            }
            if !solution.is_certain {
                voice.note(format_args!(
                    "mate in at most {}: a quicker one was not ruled out",
                    solution.line.len()
                ));
            }
            solution.line.iter().fold("checkmate".into(), |text, mv| format!("{text} {mv}"))
        }
        Solved::NoMate => "checkmate nomate".into(),
        Solved::Unknown => "checkmate timeout".into(),
    }
}
