//! What was found, for scripts.

use komadai_family::{Move, Position};
use komadai_tsume::{Answer, Hisshi, Inspection, Proof, Solved, with_the_rest};
use serde_json::{Map, Value, json};

use super::solving::Findings;

fn in_usi(moves: &[Move]) -> Value {
    moves.iter().map(Move::to_string).collect()
}

pub(super) fn of(position: &Position, findings: &Findings) -> Value {
    let (result, line) = match (&findings.hisshi, &findings.answer) {
        (Some(Hisshi::Forced(line)), _) => ("hisshi", &line[..]),
        (Some(Hisshi::Mate(solution)), _) => ("mate", &solution.line[..]),
        (Some(Hisshi::None), _) => ("none", &[][..]),
        (_, Answer::Mate(line)) => ("mate", &line[..]),
        (_, Answer::NoMate) => ("no_mate", &[][..]),
        (_, Answer::Unknown) => ("unknown", &[][..]),
    };
    let Findings { timed_out, nodes, time, .. } = findings;
    let mut json = json!({"result": result, "moves": in_usi(line), "timed_out": timed_out, "nodes": nodes, "seconds": time.as_secs_f64()});
    if let Some(full) = with_the_rest(position) {
        json["with_the_rest"] = full.to_string().into();
    }
    if findings.hisshi.is_none() {
        json["mate_within"] = findings.bound.into();
        json["book"] = findings.solved.clone().mate().map_or(Value::Null, |solution| {
            let longer = solution.longer_variation.as_deref().map(in_usi);
            json!({"length": solution.line.len(), "moves": in_usi(&solution.line), "certain": solution.is_certain, "longer_variation": longer})
        });
    }
    if let Some(first_moves) = &findings.first_moves {
        let those = |wanted: fn(&Proof<Move>) -> bool| {
            first_moves.iter().filter(move |first| wanted(&first.1)).map(|first| first.0.to_string())
        };
        json["first_moves"] = those(|proof| matches!(proof, Proof::Mate(..))).collect();
        json["unsettled_first_moves"] = those(|proof| *proof == Proof::Unknown).collect();
    }
    if let Some(inspection) = &findings.inspection {
        add_flaws(&mut json, inspection);
    } else if findings.is_checked {
        (json["sound"], json["cooks"]) =
            ((findings.solved == Solved::NoMate).then_some(false).into(), json!([]));
    }
    json
}

fn add_flaws(json: &mut Value, inspection: &Inspection) {
    let Inspection { rivals, left_in_hand, removable, .. } = inspection;
    json["sound"] = inspection.is_sound().into();
    json["cooks"] = rivals
        .cooks()
        .map(|cook| json!({"ply": cook.ply, "move": cook.line[0].to_string(), "line": in_usi(&cook.line)}))
        .collect();
    json["unsettled"] =
        rivals.unsettled.iter().map(|(ply, check)| json!({"ply": ply, "move": check.to_string()})).collect();
    json["left_in_hand"] =
        Map::from_iter(left_in_hand.iter().map(|&(kind, count)| (kind.letters.clone(), count.into()))).into();
    json["removable"] = removable.iter().map(ToString::to_string).collect();
}
