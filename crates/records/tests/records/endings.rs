//! How games end: by a word, by a sentence, by the rules and by a foul.

use komadai_records::{Cause, Ending, Format, Recorder, Step, read};
use komadai_rules::Color::{self, Black, White};
use komadai_rules::{Animal, Game, IllegalMove, Minishogi, Outcome, Reason, Shogi, Variant};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::{game, kif, moves, text_of, warnings};

/// After this White is to move, and in check.
const CHECK: &str = "７六歩(77) ３四歩(33) ３三角成(88)";
const PERPETUAL: &str = "position sfen 8k/9/9/9/9/9/9/9/K5R2 b - 1 moves";

fn win(winner: Color, reason: Reason) -> Option<Ending> {
    Some(Ending::Result(Outcome::win(winner, reason)))
}

fn ending(text: &str) -> Option<Ending> {
    read(text).unwrap().games[0].ending()
}

#[test]
fn a_word_speaks_of_the_side_to_move() {
    for (in_kif, in_csa, expected) in [
        ("投了", "TORYO", win(Black, Reason::Resignation)),
        ("切れ負け", "TIME_UP", win(Black, Reason::Timeout)),
        ("反則負け", "ILLEGAL_MOVE", win(Black, Reason::Foul)),
        ("反則負け", "-ILLEGAL_ACTION", win(Black, Reason::Foul)),
        ("反則勝ち", "+ILLEGAL_ACTION", win(White, Reason::Foul)),
        ("入玉勝ち", "KACHI", win(White, Reason::Declaration)),
        ("持将棋", "JISHOGI", Some(Ending::Result(Outcome::draw(Reason::Impasse)))),
        ("千日手", "SENNICHITE", Some(Ending::Result(Outcome::draw(Reason::Repetition)))),
        ("中断", "CHUDAN", Some(Ending::Interrupted)),
    ] {
        assert_eq!(ending(&kif(&format!("７六歩(77) {in_kif}"))), expected, "{in_kif}");
        assert_eq!(ending(&format!("PI,+,+7776FU,%{in_csa}")), expected, "{in_csa}");
    }
    assert_eq!(ending("手合割：五々将棋\n1 千日手"), win(White, Reason::Repetition));
}

#[test]
fn a_sentence_names_the_winner() {
    for (sentence, expected) in [
        ("先手の勝ち", win(Black, Reason::Resignation)),
        ("上手の勝ち", win(White, Reason::Resignation)),
        ("時間切れにより先手の勝ち", win(Black, Reason::Timeout)),
        ("先手の勝ち（時間切れ）", win(Black, Reason::Timeout)),
        ("後手の反則負け", win(Black, Reason::Foul)),
        ("先手の反則により後手の勝ち", win(White, Reason::Foul)),
        ("後手の不戦勝", Some(Ending::Forfeit(White))),
        ("封じ手", Some(Ending::Adjourned)),
    ] {
        assert_eq!(game(&format!("▲７六歩\nまで1手で{sentence}")).ending(), expected, "{sentence}");
    }
    assert_eq!(game("1 ７六歩(77)\n2 切れ負け\nまで1手で先手の勝ち").ending(), win(Black, Reason::Timeout));
    for sentence in ["青葉九段の勝ち", "後手（青葉）の勝ち", "☖の勝ち"] {
        let text = format!("後手：青葉\n▲７六歩\nまで1手で{sentence}");
        assert_eq!(game(&text).ending(), win(White, Reason::Resignation), "{sentence}");
    }
    let unclear = "▲７六歩\nまで1手で青葉の勝ち";
    assert_eq!(warnings(unclear), [(2, Cause::UnclearResult)]);
    assert_eq!(
        read(unclear).unwrap().games[0].main_line().last().unwrap().comment(),
        Some("まで1手で青葉の勝ち")
    );
    assert_eq!(game("1. P-7f\n[Result \"0-1\"]").ending(), win(White, Reason::Resignation));
}

#[test]
fn an_ending_that_does_not_fit_is_kept_with_a_warning() {
    assert_eq!(warnings("1 ７六歩(77)\n2 投了\nまで1手で後手の勝ち"), [(3, Cause::TwoResults)]);
    assert_eq!(warnings("▲７六歩\nまで3手で先手の勝ち"), [(2, Cause::MoveCount(1))]);
    assert_eq!(warnings("1 ７六歩(77)\n2 詰み\nまで1手で詰み"), [(2, Cause::UnfoundedEnding)]);
    assert_eq!(warnings("PI\n+\n%KACHI"), [(3, Cause::UnfoundedEnding)]);
    assert_eq!(warnings("[Result \"0-1\"]\n1. P-7f 1-0"), [(1, Cause::TwoResults)]);
}

#[test]
fn a_losing_foul_is_kept_and_flagged_in_every_format_that_has_endings() {
    let text = kif(&format!("{CHECK} １四歩(13) 反則勝ち")) + "まで4手で先手の勝ち";
    assert_eq!(warnings(&text), [(4, Cause::Foul(IllegalMove::StaysInCheck))]);
    let record = read(&text).unwrap().games.remove(0);
    assert_eq!((moves(&record).as_str(), record.ending()), ("7g7f 3c3d 8h3c+", win(Black, Reason::Foul)));
    let foul = record.main_line().nth(3).unwrap().step();
    assert!(matches!(foul, Step::Foul { attempt, .. } if attempt.to_string() == "1c1d"));
    for format in [Format::Kifu, Format::Ki2u, Format::Csa, Format::Jkf, Format::Western] {
        assert_eq!(read(&text_of(&record, format)).unwrap().games, std::slice::from_ref(&record));
    }
    assert!(text_of(&record, Format::Ki2u).ends_with("△１四歩\nまで4手で先手の反則勝ち\n"));
    // Whichever word follows the foul, it is the side that made it that loses.
    assert_eq!(ending("PI,+,+7776FU,-3334FU,+8833UM,-1314FU,%ILLEGAL_MOVE"), win(Black, Reason::Foul));
}

#[test]
fn a_last_move_that_no_player_would_make_is_a_foul_only_if_the_record_says_so() {
    assert_eq!(warnings(&kif(&format!("{CHECK} １四歩(13)"))), [(4, Cause::Foul(IllegalMove::StaysInCheck))]);
    assert_eq!(warnings("position startpos moves 7g7f 3c3d 8h3c+ 1c1d").len(), 1);
    for after in ["", " 投了"] {
        assert_eq!(read(&kif(&format!("７六歩(77) ３五歩(33){after}"))).unwrap_err().line, Some(2));
    }
    assert!(matches!(
        warnings(&kif("７六歩(77) ３五歩(33) 反則勝ち"))[..],
        [(2, Cause::Foul(IllegalMove::WrongWay(_)))]
    ));
}

#[test]
fn play_past_a_repetition_loads_with_one_warning() {
    let cycle = "\n5i5h 5a5b 5h5i 5b5a";
    let ended = game(&format!("position startpos moves{}", cycle.repeat(3)));
    assert_eq!(ended.ending(), Some(Ending::Result(Outcome::draw(Reason::Repetition))));
    let text = format!("position startpos moves{} 7g7f", cycle.repeat(5));
    assert_eq!(warnings(&text), [(5, Cause::PastRepetition)]);
    assert_eq!((read(&text).unwrap().games[0].moves().count(), ending(&text)), (21, None));
}

#[test]
fn perpetual_check_is_told_from_other_fouls_and_repetitions() {
    let checks = game(&format!("{PERPETUAL} 3i1i{}", " 1a2a 1i2i 2a1a 2i1i".repeat(3)));
    for word in ["反則勝ち", "千日手"] {
        assert_eq!(
            ending(&format!("{}14 {word}", text_of(&checks, Format::Kifu))),
            win(White, Reason::PerpetualCheck)
        );
    }
}

#[test]
fn games_played_out_end_as_the_rules_say() {
    fn play<V: Variant>(seed: u64) -> Reason {
        let (random, mut played) = (&mut Xoshiro256PlusPlus::seed_from_u64(seed), Game::<V>::new());
        // Few choices, and so many repetitions.
        while let Some(&mv) =
            played.legal_moves().iter().take(2 + seed as usize % 40).collect::<Vec<_>>().choose(random)
        {
            played.play(*mv).unwrap();
            if played.moves().len() == 400 {
                _ = played.adjudicate(Outcome::draw(Reason::MoveLimit));
            }
        }
        let (record, outcome) = (
            Recorder::try_from(&komadai_family::Game::from(&played)).unwrap().finish(),
            played.outcome().unwrap(),
        );
        for format in [Format::Kifu, Format::Ki2u, Format::Western, Format::Usi] {
            let expected = (format != Format::Usi || outcome.reason != Reason::MoveLimit)
                .then_some(Ending::Result(outcome));
            assert_eq!(game(&text_of(&record, format)).ending(), expected, "{}", text_of(&record, format));
        }
        outcome.reason
    }
    let reasons: Vec<_> = (0..120)
        .flat_map(|seed| [play::<Animal>(seed), play::<Minishogi>(seed), play::<Shogi>(seed)])
        .collect();
    for reason in
        [Reason::Checkmate, Reason::Repetition, Reason::LionCaptured, Reason::Try, Reason::MoveLimit]
    {
        assert!(reasons.contains(&reason), "{reason:?}");
    }
}

#[test]
fn floodgate_and_81dojo_state_endings_in_comments() {
    let floodgate = |rest| format!("N+a\nN-b\nPI\n+\n+7776FU\n{rest}\n'$END_TIME:2025/01/02 03:04:05");
    let on_time = game(&floodgate("'summary:time up:a win:b lose"));
    assert_eq!(
        (on_time.ending(), on_time.header("終了日時")),
        (win(Black, Reason::Timeout), Some("2025/01/02 03:04:05"))
    );
    assert_eq!(ending(&floodgate("-3335FU\n'summary:illegal move:a win:b lose")), win(Black, Reason::Foul));
    assert_eq!(
        game(&floodgate("%TORYO\n'summary:toryo:b lose:a win")).ending(),
        win(Black, Reason::Resignation)
    );
    assert_eq!(warnings(&floodgate("%TORYO\n'summary:abnormal:a lose:b win")), [(7, Cause::TwoResults)]);

    let on_time = game("1 ７六歩(77)\n*時間切れにて終局");
    assert_eq!(on_time.ending(), win(Black, Reason::Timeout));
    assert_eq!(game(&text_of(&on_time, Format::Ki2u)), on_time);
    assert_eq!(ending("1 ２二飛成(28)\n*反則手にて終局"), win(White, Reason::Foul));
    assert_eq!(game("1 ７六歩(77)\n*時間切れにて終局\n2 ３四歩(33)").ending(), None);
}

#[test]
fn a_win_for_the_side_that_fouled_gives_a_warning() {
    assert_eq!(warnings(&kif(&format!("{CHECK} １四歩(13) 投了")))[1], (5, Cause::UnfoundedEnding));
}

#[test]
fn a_western_word_and_its_result_are_taken_as_written() {
    let text = "[Variant \"animal\"]\n1. Cx2b 2. G-3b 3. Cx2a+ Checkmate 0-1";
    assert_eq!(
        (ending(text), warnings(text)),
        (win(White, Reason::Checkmate), vec![(2, Cause::UnfoundedEnding)])
    );
}

#[test]
fn an_abandoned_or_adjudicated_game_keeps_its_ending() {
    for reason in [Reason::Abandonment, Reason::Adjudication] {
        for winner in [None, Some(Black), Some(White)] {
            let mut played = komadai_family::Game::new(Default::default());
            let outcome = played.adjudicate(Outcome { winner, reason }).unwrap();
            let record = Recorder::try_from(&played).unwrap().finish();
            for format in [Format::Kifu, Format::Ki2u, Format::Csa, Format::Jkf, Format::Western] {
                let text = text_of(&record, format);
                assert_eq!(game(&text).ending(), Some(Ending::Result(outcome)), "{text}");
            }
        }
    }
}
