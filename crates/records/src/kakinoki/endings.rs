//! The word that ends a line of KIF, and the sentence that closes one of KIF or KI2.
//!
//! A word cannot say that the player who was not to move resigned, or who won an impasse on points. The
//! sentence can, so it has the last say.

use komadai_rules::{Color, Outcome, Reason};

use crate::Ending;
use crate::ending::{Circumstances, Word};
use crate::headers::{SIDES, side_name};
use crate::text::{Scanner, meaning, spelling};

/// The words that may stand in place of a move.
const WORDS: &[(&str, Word)] = &[
    ("投了", Word::Resigns),
    ("中断", Word::Interrupted),
    ("反則勝ち", Word::WinsByFoul),
    ("反則負け", Word::LosesByFoul),
    ("千日手", Word::Repetition),
    ("持将棋", Word::Impasse),
    ("トライ", Word::Try),
    ("詰み", Word::Mated),
    ("不詰", Word::NoMate),
    ("切れ負け", Word::OutOfTime),
    ("入玉勝ち", Word::Declares),
    ("不戦勝", Word::WinsByForfeit),
    ("不戦敗", Word::LosesByForfeit),
    ("封じ手", Word::Adjourned),
];

/// Words that are read wherever they stand, but are written only in the sentence.
const OTHER_WORDS: &[(&str, Word)] = &[
    ("引き分け", Word::Draw),
    ("最大手数", Word::MoveLimit),
    ("待った", Word::Takeback),
    ("エラー", Word::Error),
    ("詰", Word::Mated),
    ("不詰み", Word::NoMate),
    ("時間切れ", Word::OutOfTime),
    ("時間切れ負け", Word::OutOfTime),
    ("接続切れ", Word::Error),
    ("Time-up", Word::OutOfTime),
    ("宣言勝ち", Word::Declares),
    ("入玉宣言", Word::Declares),
    ("連続王手の千日手", Word::PerpetualCheck),
];

/// What names a reason within the sentence. Each comes before any that it may be found beside.
const REASONS: &[(&str, Reason)] = &[
    ("連続王手", Reason::PerpetualCheck),
    ("時間切れ", Reason::Timeout),
    ("切れ負け", Reason::Timeout),
    ("入玉宣言", Reason::Declaration),
    ("宣言", Reason::Declaration),
    ("入玉", Reason::Declaration),
    ("反則", Reason::Foul),
    ("千日手", Reason::Repetition),
    ("持将棋", Reason::Impasse),
    ("最大手数", Reason::MoveLimit),
    ("合意", Reason::Agreement),
    ("トライ", Reason::Try),
    ("キャッチ", Reason::LionCaptured),
    ("手詰まり", Reason::NoMoves),
    ("詰み", Reason::Checkmate),
    ("投了", Reason::Resignation),
];

/// 81Dojo states these endings only in a comment on the last move.
pub(super) const COMMENTS: &[(&str, Word)] = &[
    ("時間切れにて終局", Word::OutOfTime),
    ("反則手にて終局", Word::WinsByFoul),
    ("接続切れにて終局", Word::Error),
];

pub(super) fn word(text: &str) -> Option<Word> {
    meaning(WORDS, text).or_else(|| meaning(OTHER_WORDS, text))
}

/// What a closing sentence says.
pub(super) enum Verdict {
    Ending(Ending),
    /// It names a winner and no reason.
    Winner(Color),
    /// It only counts the moves.
    Nothing,
    Unknown,
}

/// Reads `まで20手で後手の勝ち` as its count of moves and its verdict.
pub(super) fn read_summary(text: &str, circumstances: Circumstances) -> (Option<u32>, Verdict) {
    let mut scanner = Scanner(text);
    scanner.eat_all("まで");
    scanner.take_while(|letter| matches!(letter, ' ' | '、' | ','));
    let count = scanner.number();
    scanner.skip_blanks().eat('手');
    scanner.take_while(|letter| matches!(letter, ' ' | 'で' | '、' | ','));
    (count, verdict(scanner.0.trim_end_matches('。'), circumstances))
}

fn verdict(text: &str, circumstances: Circumstances) -> Verdict {
    if let Some(word) = word(text) {
        return Verdict::Ending(circumstances.meaning(word));
    }
    let reason = REASONS.iter().find(|(name, _)| text.contains(name)).map(|&(_, reason)| reason);
    // The side named last is the one that the closing verb is about.
    let subject =
        SIDES.iter().filter_map(|&(name, color)| Some((text.rfind(name)?, color))).max().map(|found| found.1);
    // Brackets may hold the reason, or the whole result.
    let clause =
        text.split(['(', '（', ')', '）']).rfind(|clause| SIDES.iter().any(|side| clause.contains(side.0)));
    let ends_with = |verbs: &[&str]| {
        verbs.iter().any(|verb| clause.is_some_and(|clause| clause.trim_end().ends_with(verb)))
    };
    let winner = match subject {
        Some(color) if ends_with(&["勝ち", "勝", "勝利"]) => color,
        Some(color) if ends_with(&["負け", "敗", "投了", "時間切れ", "反則"]) => !color,
        _ => {
            return match reason {
                Some(reason) if text.contains("引き分け") => {
                    Verdict::Ending(Ending::Result(Outcome::draw(reason)))
                }
                Some(Reason::Repetition) => Verdict::Ending(circumstances.meaning(Word::Repetition)),
                _ if text.is_empty() => Verdict::Nothing,
                _ => Verdict::Unknown,
            };
        }
    };
    match reason {
        _ if text.contains("不戦") => Verdict::Ending(Ending::Forfeit(winner)),
        Some(Reason::Foul) => Verdict::Ending(circumstances.meaning(Word::FoulBy(!winner))),
        Some(reason) => Verdict::Ending(Ending::win(winner, reason)),
        None => Verdict::Winner(winner),
    }
}

pub(super) fn write_word(ending: Ending, circumstances: Circumstances) -> &'static str {
    let word =
        circumstances.exact(ending, WORDS).map_or_else(|| circumstances.stand_in(ending), |exact| exact.1);
    spelling(WORDS, word).expect("every stand-in is one of KIF's words")
}

/// What follows `まで20手で`.
pub(super) fn write_verdict(ending: Ending, circumstances: Circumstances, is_handicap: bool) -> String {
    let name = |color| side_name(color, is_handicap);
    let (mover, waiting) = (name(circumstances.turn), name(!circumstances.turn));
    let exact = circumstances.exact(ending, WORDS).or_else(|| circumstances.exact(ending, OTHER_WORDS));
    match (exact, ending) {
        (Some((_, Word::Resigns)), _) if !circumstances.after_foul => format!("{waiting}の勝ち"),
        (Some((_, Word::OutOfTime)), _) => format!("時間切れにより{waiting}の勝ち"),
        (Some((text, Word::WinsByFoul | Word::LosesByFoul | Word::Declares)), _) => {
            format!("{mover}の{text}")
        }
        (Some((text, word)), _) if word != Word::Resigns => text.to_owned(),
        (_, Ending::Result(Outcome { winner, reason })) => {
            let result = winner.map_or("引き分け".to_owned(), |winner| format!("{}の勝ち", name(winner)));
            let result =
                spelling(REASONS, reason).map_or(result.clone(), |reason| format!("{reason}により{result}"));
            // Other programs take a sentence that ends in a win for the mover's resignation.
            if winner == Some(circumstances.turn) { format!("中断（{result}）") } else { result }
        }
        _ => write_word(ending, circumstances).to_owned(),
    }
}
