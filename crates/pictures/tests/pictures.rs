//! The pictures as a viewer decodes them.

use std::time::Duration;

use komadai_family::{Game, Position, Rules};
use komadai_pictures::{Animation, Diagram, Style, TooLong};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

const WOODEN: Style = Style { kanji: true, color: true, flipped: false };

fn random_game(id: &str, plies: usize) -> Game {
    let (mut game, mut rng) = (Game::new(id.parse().unwrap()), Xoshiro256PlusPlus::seed_from_u64(1));
    while let Some(&mv) = game.legal_moves().choose(&mut rng).filter(|_| game.moves().len() < plies) {
        game.play(mv).unwrap();
    }
    game
}

fn gif(start: &Position, moves: &[komadai_family::Move]) -> Result<Vec<u8>, TooLong> {
    Animation { start, moves, style: WOODEN, delay: Duration::from_secs(1) }.gif()
}

/// The delay of each frame, and the pixels once all have been shown.
fn played(file: &[u8]) -> (Vec<u16>, Vec<[u8; 3]>) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).unwrap();
    let width = usize::from(decoder.width());
    let (mut delays, mut screen) = (Vec::new(), vec![[1, 2, 3]; width * usize::from(decoder.height())]);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        delays.push(frame.delay);
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let (y, x) = (index / usize::from(frame.width), index % usize::from(frame.width));
            screen[(y + usize::from(frame.top)) * width + x + usize::from(frame.left)] =
                [pixel[0], pixel[1], pixel[2]];
        }
    }
    (delays, screen)
}

#[test]
fn a_gif_has_a_frame_for_each_position_and_leaves_no_trace_of_earlier_ones() {
    for id in ["shogi", "animal", "kyoto", "chu"] {
        let game = random_game(id, 80);
        let moves = Vec::from_iter(game.moves());
        let (delays, screen) = played(&gif(game.start(), &moves).unwrap());
        assert_eq!(delays, [vec![100; moves.len()], vec![400]].concat());
        let (earlier, last) = moves.split_at(moves.len() - 1);
        let (_, fresh) = played(&gif(&game.start().after_line(earlier), last).unwrap());
        // A patch is painted from another origin, which may round an edge differently.
        let differs = |(a, b): &(&[u8; 3], &[u8; 3])| (0..3).any(|at| a[at].abs_diff(b[at]) > 100);
        assert_eq!(screen.iter().zip(&fresh).filter(differs).count(), 0, "{id}");
        assert_ne!(screen, played(&gif(game.start(), &[]).unwrap()).1);
    }
}

#[test]
fn too_long_a_game_is_refused() {
    let game = random_game("taikyoku", 155);
    assert_eq!(gif(game.start(), &Vec::from_iter(game.moves())), Err(TooLong(154)));
}

#[test]
fn every_game_is_drawn_with_no_text_that_would_need_a_font() {
    for rules in Rules::all() {
        let position = Position::new(rules);
        for style in [Style::default(), WOODEN] {
            let svg = Diagram::new(&position, None, style).svg();
            assert!(svg.is_ascii() && !svg.contains("<text") && !svg.contains("NaN"), "{rules}");
            assert!(svg.matches("<path").count() > 2 * position.pieces().count(), "{rules}");
        }
    }
}

#[test]
fn hands_turn_promotion_and_side_all_show() {
    let boards = ["4P4 b -", "4P4 w -", "4+P4 b -", "4p4 b -", "4P4 b P", "4P4 b 2P", "4P4 b 12P", "4P4 b p"];
    for style in
        [Style::default(), Style { kanji: true, ..Style::default() }, Style { flipped: true, ..WOODEN }]
    {
        let pictures = std::collections::HashSet::<_>::from_iter(boards.map(|rest| {
            let (rank, rest) = rest.split_once(' ').unwrap();
            let position = Position::from_sfen(Rules::default(), &format!("k8/9/9/9/{rank}/9/9/9/8K {rest}"));
            Diagram::new(&position.unwrap(), None, style).png()
        }));
        assert_eq!(pictures.len(), boards.len());
    }
}

#[test]
fn a_home_made_piece_with_unknown_characters_has_its_letters() {
    let rules = Rules::from_toml(&Rules::default().toml().replace("歩", "<&")).unwrap();
    let drawn = |kanji| {
        let position = Position::from_sfen(rules, "9/9/9/9/9/9/9/9/8K b P").unwrap();
        let svg = Diagram::new(&position, None, Style { kanji, ..Style::default() }).svg();
        svg.lines().rev().skip(2).take(2).collect::<String>()
    };
    assert_eq!(drawn(true), drawn(false));
}
