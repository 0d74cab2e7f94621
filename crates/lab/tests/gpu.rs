//! The GPU's kernels have their own copy of the rules and of the network, which must agree with the crates.

use std::collections::BTreeSet;
use std::process::Command;

use komadai_network::inputs::seen_by;
use komadai_network::policy::NAT;
use komadai_network::{Evaluator, Network};
use komadai_rules::{Color, Kind, Move, Position, Shogi, VariantId};

/// What `gpu/tests/describe.cpp` prints.
fn descriptions(positions: usize) -> String {
    let (lab, program) = (env!("CARGO_MANIFEST_DIR"), concat!(env!("CARGO_TARGET_TMPDIR"), "/describe"));
    let flags = ["-std=c++20", "-O2", "-fno-strict-aliasing", "-U_FORTIFY_SOURCE", "-o", program];
    assert!(
        Command::new("g++")
            .args(flags)
            .arg(format!("{lab}/gpu/tests/describe.cpp"))
            .status()
            .unwrap()
            .success()
    );
    let output = Command::new(program)
        .arg(format!("{lab}/../network/nets/shogi.net"))
        .arg(positions.to_string())
        .output()
        .unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "it needs g++ and Linux"]
fn the_kernels_play_legal_games_and_see_each_position_as_the_crates_do() {
    let network = Network::built_in(VariantId::Shogi).unwrap();
    let as_move = |bits: i32| Move::from_bits(bits as u16).unwrap();
    let (mut position, mut last) = (Position::<Shogi>::new(), None);
    let (mut games, mut checks, mut logits, mut unlike) = (0, 0, 0, 0);
    for line in descriptions(800).lines() {
        let numbers =
            |part: &str| Vec::from_iter(part.split_whitespace().map(|it| it.parse::<i32>().unwrap()));
        let [played, score, legal, quiets, rows @ ..] = &Vec::from_iter(line.split(';').map(numbers))[..]
        else {
            panic!("{line}")
        };
        if played[0] == 0 {
            (position, last, games) = (Position::new(), None, games + 1);
        }
        checks += usize::from(position.in_check());
        let coverage = Color::ALL.map(|color| position.coverage(color));
        let ours = Evaluator::new(&network, &position).unwrap().evaluate(&position, &coverage, 0);
        assert_eq!(score[0], ours, "{position}");

        // Only the kernels' search finds that a dropped pawn would mate.
        let is_compared = |mv: &Move| mv.dropped() != Some(Kind::Pawn) || !position.gives_check(*mv);
        let listed = BTreeSet::from_iter(legal.iter().map(|&bits| as_move(bits)).filter(is_compared));
        assert_eq!(listed, position.legal_moves().into_iter().filter(is_compared).collect(), "{position}");

        for pair in quiets.chunks(2).filter(|pair| listed.contains(&as_move(pair[0]))) {
            let mut logit = [0];
            network.policy().unwrap().logits(&position, &coverage, last, &[as_move(pair[0])], &mut logit);
            logits += 1;
            unlike += usize::from((logit[0] - pair[1]).abs() > NAT / 8);
        }
        for (side, rows) in [position.turn(), !position.turn()].into_iter().zip(rows) {
            let (mut ours, mut theirs) = (Vec::new(), rows.clone());
            seen_by(side, &position, &coverage, |row| ours.push(row as i32));
            ours.sort();
            theirs.sort();
            assert_eq!(theirs, ours, "{position}");
        }
        last = Some(as_move(played[1]));
        position.play(as_move(played[1])).unwrap();
    }
    assert!(games >= 4 && checks >= 20, "{games} games, {checks} checks");
    // The crate saturates a layer after each row, and the kernels only after the last.
    assert!(unlike * 20 < logits, "{unlike} of {logits}");
}
