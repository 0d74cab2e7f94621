//! Moves that are copied from a forum, a book or a link open whole, or the text in the way is named.

use komadai_records::{Cause, Format, read};

use crate::{game, moves, text_of, warnings};

#[test]
fn words_around_the_moves_hide_none() {
    for text in [
        "棋譜：▲７六歩△３四歩\n▲２六歩△８四歩",
        "手合割：平手\n棋譜：▲７六歩\n続き：△３四歩▲２六歩△８四歩",
        "初手から ▲７六歩 △３四歩 ▲２六歩 △８四歩",
        "先手：A\n初手から▲７六歩△３四歩\n以下、▲２六歩△８四歩。",
        "先手：▲７六歩\n後手：△３四歩\n先手：▲２六歩\n後手：△８四歩",
        "1.▲７六歩 △３四歩\n2.▲２六歩 △８四歩",
        "1. P\u{2011}7f P\u{2011}3d 2. P-2f P-8d",
        ">>12 ▲７六歩△３四歩\n>>13▲２六歩△８四歩",
        ">>12\n▲７六歩→△３四歩→▲２六歩→△８四歩",
        "「▲７六歩△３四歩」\n「▲２六歩」「△８四歩」",
        "1手目 ▲７六歩\n2手目 △３四歩\n３手目：▲２六歩 4手目△８四歩",
        "> 手合割：平手\n>\n> 1 ７六歩(77)\n> 2 ３四歩(33)\n> 3 ２六歩(27)\n> 4 ８四歩(83)",
        "1. P-7f P-3d; 2. P-2f P-8d",
        "P-7f; P-3d; P-2f;\nP-8d;",
        "☗P-76 ☖P-34 ☗P-26☖P-84",
        "1. ▲P-76 2. △ P-34\n3手目 ☗P-26 4手目 ☖P-84",
        "P76 P34 P26 P84",
        "P76\nP34\nP-26 P84",
        ">>12 「P-7f P-3d」\nMoves: P-2f P-8d",
    ] {
        assert_eq!(moves(&game(text)), "7g7f 3c3d 2g2f 8c8d", "{text}");
    }
    for text in ["昨日の対局です ▲７六歩△３四歩\n▲２六歩", "定跡：７六歩 ３四歩\n２六歩"]
    {
        assert_eq!(moves(&read(text).unwrap().games[0]), "7g7f 3c3d 2g2f");
        assert_eq!(warnings(text), [(1, Cause::PlayAfterWords)]);
    }
}

#[test]
fn what_is_in_the_way_is_named() {
    for (text, line, named) in [
        ("「▲７六歩△３四歩」と進んだ", 1, "と進んだ"),
        ("▲７六歩△３四歩\n次に▲２六歩を狙う", 2, "次に"),
        ("初手は普通に▲７六歩\n△３四歩", 1, "普通に"),
        ("I played P-76 and he P-34", 1, "I"),
        ("* P-7f\n* P-3d", 1, "* P-7f"),
        ("-3334FU,L599\t+7776FU,L599", 1, "-3334FU"),
        ("http://a/#review=P-7f http://a/#review=P-2f", 1, "http://a/"),
        ("☗P-76 ☗P-34", 1, "☗P-34"),
        ("* ▲７六歩 △３四歩", 1, "* ▲７六歩"),
        ("見てください\nhttps://example.org/g/abcdefgh", 2, "https://example.org/g/abcdefgh"),
    ] {
        let problem = read(text).unwrap_err();
        assert!(problem.line == Some(line) && problem.text.contains(named), "{text}: {problem}");
    }
}

#[test]
fn moves_that_stay_text_are_warned_of() {
    for (text, cause) in [
        ("棋譜：▲７六歩△３四歩\n手合割：平手\n▲２六歩", Cause::PlayInTitle),
        ("備考：▲７六歩△３四歩\n▲２六歩", Cause::PlayInTitle),
        ("初手から▲７六歩△３四歩\n1 ２六歩(27)", Cause::PlayInTitle),
        ("moves: +7776FU,-3334FU\n+2726FU", Cause::PlayInTitle),
        ("1. P-2f; then P-8d P-2e", Cause::PlayInTitle),
        ("1. P-2f; 2. P-8d is usual", Cause::PlayInTitle),
        ("Opening: P76 P34\n1. P26", Cause::PlayInTitle),
        ("**▲７六歩△３四歩**\n▲２六歩", Cause::PlayInTitle),
        ("角換わり▲４八金▲２九飛型の将棋\n先手：A\n▲２六歩", Cause::PlayInTitle),
        ("メモ：▲７六歩△３四歩\n先手：A\n▲２六歩", Cause::PlayInTitle),
        ("http://a/#sfen=4k4/9/9/9/9/9/9/9/4K4_b_-_1\n▲２六歩", Cause::PlayInTitle),
        ("V2.2,N+A,N-B,PI,+,+7776FU,-3334FU\n+2726FU", Cause::PlayInTitle),
        ("+2726FU,'-8384FU", Cause::PlayInRemark),
        ("#12 ▲７六歩△３四歩\n▲２六歩", Cause::PlayInRemark),
        ("▲２六歩 # △８四歩▲２五歩", Cause::PlayInRemark),
        ("# 7g7f 3c3d\nposition startpos moves 2g2f", Cause::PlayInRemark),
    ] {
        assert_eq!(warnings(text), [(1, cause)], "{text}");
        assert_eq!(moves(&read(text).unwrap().games[0]), "2g2f", "{text}");
    }
    assert_eq!(warnings("消費時間：26▲26△35\n▲２六歩"), []);
    assert_eq!(warnings("戦型：角換わり▲４八金・２九飛型\n1 ２六歩(27)"), []);
    let commented = game("1. P-7f ; the usual\n2. P-3d");
    assert_eq!(commented, game("1. P-7f {the usual} 2. P-3d"));
}

#[test]
fn our_own_links_open() {
    let position = "position sfen 4k4/9/4+P4/9/9/9/9/9/4K4 b G 1\n";
    for link in [
        "http://127.0.0.1:5757/analysis#sfen=4k4/9/4%2BP4/9/9/9/9/9/4K4_b_G_1",
        "Try this: <https://example.org/ja/shogi#play=4k4%2F9%2F4%2BP4%2F9%2F9%2F9%2F9%2F9%2F4K4+b+G+1>",
    ] {
        assert_eq!(text_of(&game(link), Format::Usi), position);
    }
    let review = "https://example.org/analysis#review=%5BSente+%22Jos%C3%A9%22%5D%0A%0A1.+P-7f+2.+P-3d%0A&bottom=black";
    assert_eq!(game(review), game("[Sente \"José\"] 1. P-7f 2. P-3d"));
}
