//! Whatever a format can hold comes back from it exactly, and whatever it cannot is named.

use komadai_family::Rules;
use komadai_records::{Cause, Format, Loss, Record, read, read_bytes, write};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::random::{Parts, tree};

const ALL: Parts =
    Parts { variations: true, notes: true, bookmarks: true, times: Some(1), move_numbers: true };
const BARE: Parts = Parts { variations: false, notes: false, bookmarks: false, times: None, ..ALL };

fn trees(format: Format, parts: Parts, count: u64) -> impl Iterator<Item = Record> {
    Rules::all().into_iter().filter(move |&rules| format.holds(rules)).flat_map(move |rules| {
        let count =
            if rules.bitboard_variant().is_some() { count } else { count / 5 / u64::from(rules.files()) };
        (0..count).map(move |seed| tree(rules, parts, &mut Random::seed_from_u64(seed)))
    })
}

#[track_caller]
fn assert_round_trips(format: Format, parts: Parts) {
    for game in trees(format, parts, 300) {
        let written = write(std::slice::from_ref(&game), format).unwrap();
        assert_eq!(written.losses, [], "{}", written.text);
        let reading =
            read_bytes(&written.bytes()).unwrap_or_else(|problem| panic!("{problem}\n{}", written.text));
        assert!(reading.games == [game], "{}\n{}", written.text, write(&reading.games, format).unwrap().text);
        let is_expected =
            |cause: &Cause| matches!(cause, Cause::Foul(_) | Cause::UnfoundedEnding | Cause::PastRepetition);
        assert!(
            reading.warnings.iter().all(|warning| is_expected(&warning.cause)),
            "{:?}\n{}",
            reading.warnings,
            written.text
        );
    }
}

#[test]
fn kif() {
    assert_round_trips(Format::Kif, Parts { times: Some(1000), ..ALL });
    assert_round_trips(Format::Kifu, Parts { times: Some(1000), ..ALL });
}

#[test]
fn ki2() {
    assert_round_trips(Format::Ki2, Parts { times: None, ..ALL });
    assert_round_trips(Format::Ki2u, Parts { times: None, ..ALL });
}

#[test]
fn csa() {
    assert_round_trips(Format::Csa, Parts { notes: true, times: Some(1), move_numbers: false, ..BARE });
}

#[test]
fn jkf() {
    assert_round_trips(
        Format::Jkf,
        Parts { bookmarks: false, times: Some(1000), move_numbers: false, ..ALL },
    );
}

#[test]
fn western() {
    assert_round_trips(Format::Western, Parts { bookmarks: false, ..ALL });
}

#[test]
fn usi() {
    assert_round_trips(Format::Usi, BARE);
}

#[test]
fn a_diagram_and_an_sfen_hold_the_last_position() {
    for game in trees(Format::Bod, BARE, 100) {
        let [diagram, sfen] = [Format::Bod, Format::Sfen].map(|format| crate::text_of(&game, format));
        assert_eq!(crate::game(&diagram), crate::game(&sfen), "{diagram}");
        assert_eq!(crate::text_of(&crate::game(&diagram), Format::Sfen), sfen);
    }
}

#[test]
fn several_games_share_a_file() {
    let parts = Parts { notes: true, move_numbers: false, ..BARE };
    for (format, parts) in [(Format::Csa, parts), (Format::Western, parts), (Format::Usi, BARE)] {
        let games: Vec<_> = trees(format, parts, 150).collect();
        assert!(read(&write(&games, format).unwrap().text).unwrap().games == games, "{format}");
    }
}

#[test]
fn a_game_changes_exactly_when_a_loss_is_named() {
    for (seed, &format) in (0..3000).zip(Format::ALL.iter().cycle()) {
        let random = &mut Random::seed_from_u64(seed);
        let mut has = || random.random_bool(0.3);
        let (variations, notes, bookmarks, move_numbers) = (has(), has(), has(), has());
        let times = *[None, None, Some(1), Some(1000)].choose(random).unwrap();
        let games =
            [tree(Rules::default(), Parts { variations, notes, bookmarks, times, move_numbers }, random)];
        let written = write(&games, format).unwrap();
        let back = read(&written.text).unwrap_or_else(|problem| panic!("{problem}\n{}", written.text)).games;
        // An ending that the moves show is not lost with its word.
        let is_evident =
            matches!(format, Format::Usi | Format::Sfen | Format::Bod) && games[0].ending().is_some();
        assert!(
            written.losses.is_empty() == (back == games) || is_evident,
            "{:?}\n{}",
            written.losses,
            written.text
        );
        if !written.losses.contains(&Loss::Moves) {
            assert_eq!(crate::moves(&back[0]), crate::moves(&games[0]));
            let winner = |game: &Record| game.ending()?.winner();
            assert!(
                winner(&back[0]) == winner(&games[0]) || written.losses.contains(&Loss::Ending),
                "{}",
                written.text
            );
        }
    }
}

#[test]
fn damage_is_refused_or_read_but_never_a_crash() {
    let random = &mut Random::seed_from_u64(1);
    let mut refused = 0;
    for &format in Format::ALL {
        for game in trees(format, ALL, 20) {
            let text: Vec<char> = crate::text_of(&game, format).chars().collect();
            for _ in 0..20 {
                let mut damaged = text.clone();
                let at = random.random_range(0..text.len());
                damaged
                    .splice(at..text.len().min(at + random.random_range(0..4)), text.choose(random).copied());
                let damaged: String = damaged.into_iter().collect();
                match read(&damaged) {
                    Ok(reading) => assert!(
                        read(&write(&reading.games, Format::Western).unwrap().text).is_ok(),
                        "{damaged}"
                    ),
                    Err(_) => refused += 1,
                }
            }
        }
    }
    assert!(refused > 2000, "{refused}");
}
