//! What was found of one problem, for people.

use komadai_coach::{Finding, MateSearch, PlayedMove};
use komadai_family::{Game, Notation, Position};
use komadai_tsume::{Answer, Excuse, FamilySolver, Proof, Remark, Solved, with_the_rest};

use super::Arguments;
use super::solving::Findings;
use crate::drawing;

pub(super) fn describe(position: &Position, findings: &Findings, arguments: &Arguments) -> String {
    let (notation, telling) = (arguments.notation.into(), arguments.telling(position));
    let mut lines = vec![
        drawing::game(&Game::from(position.clone()), notation, Default::default(), false),
        String::new(),
    ];
    lines.extend(with_the_rest(position).map(|_| arguments.bare_note() + "\n"));
    let told = |lines: &mut Vec<String>, answer: MateSearch| {
        let verdict = Finding { text: answer.verdict, moves: answer.moves, shared: 0 };
        lines
            .extend([verdict].iter().chain(&answer.findings).map(|finding| with_its_line(finding, notation)));
    };
    match (&findings.answer, findings.bound) {
        _ if let Some(hisshi) = &findings.hisshi => told(&mut lines, telling.hisshi(hisshi)),
        _ if let Some(inspection) = &findings.inspection => {
            told(&mut lines, telling.inspection(inspection));
            lines.push(String::new());
            let is_untold =
                |remark| !matches!(remark, Remark::Mates(excuse) if excuse != Some(Excuse::LastMove));
            let branches = inspection
                .branches
                .iter()
                .filter(|branch| is_untold(branch.remark))
                .map(|branch| telling.branch(branch));
            lines.extend(branches.map(|Finding { text, moves, shared }| {
                let mut words = numbered(&moves, shared, notation);
                words.push(format!("  {text}"));
                drawing::wrapped(String::new(), words)
            }));
        }
        (Answer::Mate(line), _) if arguments.shortest => {
            let heading = format!("Mate in exactly {}, counting every interposition:", line.len());
            lines.push(with_its_line(&telling.finding(heading, line, 0), notation));
            let book = findings.solved.clone().mate().filter(|solution| solution.line.len() != line.len());
            lines.extend(book.is_some().then(|| "\nAs books count:".into()));
            book.into_iter().for_each(|solution| told(&mut lines, telling.solved(&Solved::Mate(solution))));
        }
        (Answer::Unknown, Some(length)) => {
            let lacking = if arguments.shortest { "the shortest was proved" } else { "its line was found" };
            lines.push(format!("There is a mate in at most {length}, but time ran out before {lacking}."));
        }
        (Answer::Unknown, None) if findings.timed_out => {
            lines.push("Unknown: time ran out. More --time or --hash may settle it.".into());
        }
        (Answer::Unknown, None) => {
            let longest = FamilySolver::longest(position.rules());
            lines
                .push(format!("Unknown: there is no mate within {longest} moves, and no more are searched."));
        }
        _ => told(&mut lines, telling.solved(&findings.solved)),
    }
    if let Some(first_moves) = &findings.first_moves {
        let write = |mv| position.write_move(mv, notation).expect("checks are legal");
        let mating = first_moves.iter().filter_map(|&(mv, proof)| match proof {
            Proof::Mate(_, length) => Some(format!("{} (within {length})", write(mv))),
            _ => None,
        });
        let unsettled =
            first_moves.iter().filter(|first| first.1 == Proof::Unknown).map(|first| write(first.0));
        for (heading, moves) in [
            ("First moves that mate:", mating.collect::<Vec<_>>()),
            ("Not settled in time:", unsettled.collect()),
        ] {
            lines.extend((!moves.is_empty()).then(|| drawing::wrapped(heading.into(), moves)));
        }
    }
    lines.join("\n")
}

fn with_its_line(Finding { text, moves, shared }: &Finding, notation: Notation) -> String {
    let line =
        (!moves.is_empty()).then(|| drawing::wrapped(String::new(), numbered(moves, *shared, notation)));
    line.map_or_else(|| text.clone(), |line| format!("{text}\n{line}"))
}

/// The moves after the first `shared`. Where they do not all have numbers, one says where they begin.
pub(super) fn numbered(moves: &[PlayedMove], shared: usize, notation: Notation) -> Vec<String> {
    let write = |(number, mv): (usize, &PlayedMove)| {
        let text = match notation {
            Notation::Western => return format!("{number}. {}", mv.western),
            Notation::Japanese => &mv.japanese,
            _ => &mv.played.usi,
        };
        if shared > 0 && number == shared + 1 { format!("{number}. {text}") } else { text.clone() }
    };
    (1..).zip(moves).skip(shared).map(write).collect()
}
