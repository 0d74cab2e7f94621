//! The networks that are built in.

use komadai_network::policy::NAT;
use komadai_network::{Evaluator, Network};
use komadai_rules::{Color, Minishogi, Move, MoveList, Position, Selection, Shogi, Variant};

/// Its values of the start, of that with White's rook in Black's hand, and of the same with White to move.
fn values<V: Variant>() -> [i32; 3] {
    let network = Network::built_in(V::ID).unwrap();
    let (board, _) = V::START.split_once(' ').unwrap();
    let robbed = board.replace("1r5", "7").replace('r', "1");
    [V::START.to_owned(), format!("{robbed} b R 1"), format!("{robbed} w R 1")].map(|sfen| {
        let position: Position<V> = sfen.parse().unwrap();
        let coverage = Color::ALL.map(|color| position.coverage(color));
        Evaluator::new(&network, &position).unwrap().evaluate(&position, &coverage, 0)
    })
}

#[test]
fn each_reads_and_knows_what_a_rook_is_worth() {
    for [even, ahead, behind] in [values::<Shogi>(), values::<Minishogi>()] {
        assert!(even.abs() < 250 && ahead > 600 && behind < -600, "{even} {ahead} {behind}");
    }
}

/// Minishogi's evaluation is still that of the first release, so without its policy it gives that release's file.
#[test]
fn a_file_of_the_first_version_keeps_its_bytes() {
    let built_in = Network::built_in(Minishogi::ID).unwrap();
    let released =
        [b"KMDNNUE\n\x01", &built_in.to_bytes()[9..1_219_738], &0x798a69a5_u32.to_be_bytes()].concat();
    let network = Network::read(&released[..]).unwrap();
    assert!(network.policy().is_none() && network.parameters() == built_in.parameters());
    assert_eq!(network.to_bytes(), released);
}

/// The quiet moves with their logits, the likeliest first.
fn ranked<V: Variant>(sfen: &str) -> Vec<(i32, Move)> {
    let (network, position) = (Network::built_in(V::ID).unwrap(), sfen.parse::<Position<V>>().unwrap());
    let (coverage, mut moves) = (Color::ALL.map(|color| position.coverage(color)), MoveList::new());
    position.generate(Selection::Quiets, &mut moves);
    let mut logits = vec![0; moves.len()];
    network.policy().unwrap().logits(&position, &coverage, None, &moves, &mut logits);
    let mut ranked = Vec::from_iter(logits.into_iter().zip(moves));
    ranked.sort_by_key(|&(logit, _)| -logit);
    ranked
}

#[test]
fn the_policies_see_a_fork_and_not_a_gift() {
    let fork = ranked::<Shogi>("lnsg1gsnl/3r1k3/ppp1ppp1p/3p3p1/9/2P6/PP1PPPPPP/7R1/LNSGKGS1L b BNb 1");
    let logit = |text: &str| fork.iter().find(|(_, mv)| mv.to_string() == text).unwrap().0;
    assert!(logit("B*5b") < fork[0].0 - 3 * NAT, "the bishop would simply be taken");
    let fork = ranked::<Shogi>("lnsg1gsnl/3r1k3/pppp1pppp/9/9/2P6/PP1PPPPPP/7R1/LNSGKGS1L b BNbp 1");
    assert!(fork[..3].iter().any(|(_, mv)| mv.to_string() == "N*5d"), "{fork:?}");
    let small = ranked::<Minishogi>(Minishogi::START);
    let place = |text: &str| small.iter().position(|(_, mv)| mv.to_string() == text).unwrap();
    assert!(place("3e3d") < place("1e1c"), "the pawn would take the rook: {small:?}");
}

#[test]
fn a_policy_treats_a_position_like_its_mirror_image_and_its_twin_with_colours_swapped() {
    let logits = |sfen| Vec::from_iter(ranked::<Shogi>(sfen).into_iter().map(|(logit, _)| logit));
    let first = logits("6k2/5g3/9/9/4+B4/9/2P6/1K7/9 b 2PNr 1");
    assert_eq!(first, logits("2k6/3g5/9/9/4+B4/9/6P2/7K1/9 b 2PNr 1"));
    assert_eq!(first, logits("9/7k1/6p2/9/4+b4/9/9/3G5/2K6 w R2pn 1"));
    assert_ne!(first, logits("6k2/5g3/9/9/4+B4/9/2P6/1K7/9 b 2PNb 1"));
}
