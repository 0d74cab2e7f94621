//! Files as people save and paste them give the same game as clean ones.

use encoding_rs::{EUC_JP, ISO_2022_JP, SHIFT_JIS, UTF_8};
use komadai_records::{Cause, Format, Record, read, read_bytes};

use crate::{game, moves, text_of, warnings};

/// It has a diagram, a king's move, a dragon, a recapture, a drop, times and an ending.
fn sample() -> Record {
    game(
        r#"[SFEN "4k4/9/4p4/9/9/9/9/4R4/4K4 b G2p 1"] [Sente "青葉"] [Date "2025/01/02"]
        1. Rx5c+ {[%emt 0:00:12]} 2. P*5b 3. +Rx5b 4. Kx5b 5. G*5c Resigns 1-0"#,
    )
}

fn widen(text: &str, letters: &str) -> String {
    let wide =
        |letter| if letter == ' ' { '　' } else { char::from_u32(u32::from(letter) + 0xfee0).unwrap() };
    text.chars().map(|letter| if letters.contains(letter) { wide(letter) } else { letter }).collect()
}

#[test]
fn any_usual_encoding() {
    for &format in Format::ALL {
        let text = text_of(&sample(), format);
        let marked = || format!("\u{feff}{text}").encode_utf16().collect::<Vec<_>>();
        let mut files =
            Vec::from([SHIFT_JIS, EUC_JP, ISO_2022_JP].map(|encoding| encoding.encode(&text).0.into_owned()));
        files.extend([text.clone(), format!("\u{feff}{text}")].map(String::into_bytes));
        files.extend(
            [u16::to_le_bytes, u16::to_be_bytes].map(|order| marked().into_iter().flat_map(order).collect()),
        );
        for (index, file) in files.iter().enumerate() {
            assert_eq!(read_bytes(file).unwrap().games, [game(&text)], "{format} {index}");
        }
    }
}

#[test]
fn a_damaged_byte_is_reported_and_spoils_nothing_else() {
    let reading = read_bytes(&["\u{feff}▲７六歩\n*a".as_bytes(), b"\xff"].concat()).unwrap();
    assert_eq!(
        reading.warnings.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["line 2: \"*a\u{fffd}\": some bytes are not valid UTF-8, and each is read as \u{fffd}"]
    );
    for format in [Format::Kifu, Format::Ki2u, Format::Csa, Format::Jkf, Format::Western] {
        let text = text_of(&game("先手：青葉太郎\n1 ７六歩(77)\n*角道を開ける\n2 投了"), format);
        let (before, after) = text.split_once('る').unwrap();
        for encoding in [UTF_8, SHIFT_JIS, EUC_JP] {
            // The comment is cut within its last character.
            let [before, cut, after] = [before, "る", after].map(|part| encoding.encode(part).0);
            let reading = read_bytes(&[&before, &cut[..1], &after].concat()).unwrap();
            assert_eq!(reading.games, [game(&text.replace('る', "\u{fffd}"))], "{format} {encoding:?}");
            assert_eq!(reading.warnings[0].cause, Cause::Undecodable(encoding.name()));
        }
    }
    for name in ["羽生", "José"] {
        let file = [format!("N+{name}\n'*").as_bytes(), b"\xff\nPI\n+"].concat();
        assert_eq!(read_bytes(&file).unwrap().games[0].header("先手"), Some(name));
    }
    let in_a_move = read_bytes(&["1 ７六歩(77)\n2 ３四".as_bytes(), b"\xe6(33)"].concat()).unwrap_err();
    assert_eq!((in_a_move.line, in_a_move.cause), (Some(2), Cause::Undecodable("UTF-8")));
}

#[test]
fn any_layout_width_or_other_form_of_a_character() {
    type Change = fn(&str) -> String;
    let layouts: [Change; 9] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| format!("\n\n{}", text.replace('\n', "\n \n")),
        |text| text.trim_end().to_owned(),
        |text| format!("\u{feff}{text}\u{1a}"),
        |text| text.replace('\n', " \t\n  "),
        |text| text.replace('玉', "王").replace('龍', "竜"),
        |text| text.replace('▲', "☗").replace('△', "☖"),
        |text| format!("# saved by a friend\n{text}"),
    ];
    let widths: [Change; 5] = [
        |text| widen(text, "0123456789"),
        |text| widen(text, " "),
        |text| widen(text, "()+"),
        |text| text.replace(' ', "\u{a0}"),
        |text| {
            text.chars()
                .map(|letter| {
                    "１２３４５６７８９：　"
                        .chars()
                        .zip("123456789: ".chars())
                        .find(|pair| pair.0 == letter)
                        .map_or(letter, |pair| pair.1)
                })
                .collect()
        },
    ];
    for &format in Format::ALL {
        let text = text_of(&sample(), format);
        // JSON's digits are ASCII by definition.
        for change in layouts.iter().chain(widths.iter().filter(|_| format != Format::Jkf)) {
            assert_eq!(game(&change(&text)), game(&text), "{}", change(&text));
        }
    }
}

#[test]
fn a_title_becomes_the_opening_comment() {
    for &format in Format::ALL {
        let text = text_of(&sample(), format);
        for title in [
            "Club night, round 2",
            "2025 12月の対局",
            "Notes on P-7f",
            "▲４五桂急戦の研究",
            "https://example.org/1/2/3",
            "1. Openings",
        ] {
            let titled = game(&format!("{title}\n\n{text}"));
            assert_eq!(titled.root().comment(), Some(title), "{format}");
            assert_eq!(
                (text_of(&titled, Format::Sfen), moves(&titled)),
                (text_of(&sample(), Format::Sfen), moves(&game(&text)))
            );
        }
    }
}

#[test]
fn dates_are_brought_to_one_spelling() {
    let date = |written: &str| {
        read(&format!("開始日時：{written}\n手合割：平手")).unwrap().games[0]
            .header("開始日時")
            .unwrap()
            .to_owned()
    };
    for written in [
        "2025/03/14",
        "2025/3/14(金)",
        "2025-03-14",
        "2025.03.14",
        "２０２５年３月１４日（金曜日）",
        "20250314",
        "14/03/2025",
        "3/14/2025",
        "14 Mar 2025",
        "Friday, March 14, 2025",
    ] {
        assert_eq!(date(written), "2025/03/14", "{written}");
    }
    for written in [
        "2025-03-14T18:05:09",
        "2025/03/14(金) 18：05：09",
        "2025年3月14日 18時5分9秒",
        "3/14/2025 6:05:09 PM",
    ] {
        assert_eq!(date(written), "2025/03/14 18:05:09", "{written}");
    }
    for kept in ["慶応2年9月", "13:28:35", "2025-03-14T18:05:09Z", "2025/2/30", "25/3/14", "01/02/2025"] {
        assert_eq!(date(kept), kept);
    }
    assert_eq!(warnings("PI\n$START_TIME:01/02/2025\n+"), [(2, Cause::AmbiguousDate)]);
}

#[test]
fn moves_that_are_outside_the_record_give_a_warning() {
    for text in [
        "▲７六步 △３四歩\n手合割：平手\n▲２六歩",
        "P-7f\n1. P-2f",
        "7g7f 3c3d\nposition startpos moves 2g2f",
        "From lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b\n1. P-2f",
    ] {
        assert_eq!(warnings(text), [(1, Cause::PlayInTitle)], "{text}");
    }
    assert_eq!(warnings(r#"{"moves":[{"comment":"misspelt"}]}"#), [(1, Cause::UnknownMember)]);
}

#[test]
fn what_comes_with_a_paste() {
    for text in [
        "```kif\n1: ７六歩(77)\n2: ３四歩(33)\n```\n",
        "までの棋譜\n▲７六歩、△３四歩。",
        "▲７六歩 △３四歩 投了",
        "先手：a/b/c/d/e/f/g/h/i b\n▲７六歩△３四歩",
        "moves 7g7f 3c3d",
        "position startpos moves 7g7f 3c3d\ngo btime 0",
        "SFEN: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1 moves 7g7f 3c3d",
        "1. P-7f $1 P-3d 0–1",
        "P7f\nP3d",
    ] {
        assert_eq!(moves(&game(text)), "7g7f 3c3d", "{text}");
    }
}

#[test]
fn the_start_is_known_by_each_usual_spelling() {
    let board = crate::diagram(&[(1, " ・ ・ ・ ・ ・ ・ ・ ・v玉")]);
    for (lines, expected) in [
        ("持駒：金二", "b 2G"),
        ("攻方持駒 金二\n玉方の持ち駒：歩", "b 2Gp"),
        ("△持駒：金二\n手番：後手", "w 2g"),
        ("先手の持駒 金二\n手番 上手番", "w 2G"),
    ] {
        assert_eq!(
            crate::last_position(&format!("{board}{lines}")),
            format!("8k/9/9/9/9/9/9/9/9 {expected} 1")
        );
    }
    for line in ["手合い：角落ち", "手合割 角落ち", "手合割 ： 角落ち"] {
        assert_eq!(game(line), game("手合割：角落ち"));
    }
}
