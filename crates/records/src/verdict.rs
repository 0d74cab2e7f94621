//! Endings in Japanese: KIF's words, and the sentences that can say what no word does.
//!
//! A word speaks of the side to move. So none says that the other side resigned, or who won an impasse on points.

use komadai_family::{Color, Outcome, Reason};

use crate::Ending;
use crate::ending::{Circumstances, Word};
use crate::headers::{SIDES, side_name};
use crate::text::{meaning, narrowed, spelling};

/// The words that may stand in place of a move.
pub(crate) const WORDS: &[(&str, Word)] = &[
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
pub(crate) const OTHER_WORDS: &[(&str, Word)] = &[
    ("引き分け", Word::Draw),
    ("最大手数", Word::MoveLimit),
    ("待った", Word::Takeback),
    ("エラー", Word::Error),
    ("詰", Word::Mated),
    ("不詰み", Word::NoMate),
    ("時間切れ", Word::OutOfTime),
    ("時間切れ負け", Word::OutOfTime),
    // Shogi Quest's, for a loss by the side to move.
    ("接続切れ", Word::OutOfTime),
    ("Time-up", Word::OutOfTime),
    ("宣言勝ち", Word::Declares),
    ("入玉宣言", Word::Declares),
    ("連続王手の千日手", Word::PerpetualCheck),
    // 81Dojo's.
    ("27点宣言勝ち", Word::Declares),
    ("反則手", Word::WinsByFoul),
    ("キャッチ!", Word::Mated),
    ("トライ!", Word::Try),
];

/// What names a reason within the sentence. Each comes before any that it may be found beside.
const REASONS: &[(&str, Reason)] = &[
    ("連続王手", Reason::PerpetualCheck),
    ("連続攻撃", Reason::PerpetualAttack),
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
    ("玉取り", Reason::KingCaptured),
    ("初王手", Reason::Check),
    ("駒枯れ", Reason::BareKing),
    ("手詰まり", Reason::NoMoves),
    ("詰み", Reason::Checkmate),
    ("投了", Reason::Resignation),
    ("退席", Reason::Abandonment),
    ("判定", Reason::Adjudication),
];

/// Begins the comment that gives the true ending, where the word before it only stands in.
const NOTE: &str = "正確な結果：";

pub(crate) fn word(text: &str) -> Option<Word> {
    let text = narrowed(text);
    meaning(WORDS, &text).or_else(|| meaning(OTHER_WORDS, &text))
}

/// What a sentence says.
pub(crate) enum Verdict {
    Ending(Ending),
    /// It names a winner and no reason.
    Winner(Color),
    /// It only counts the moves.
    Nothing,
    Unknown,
}

/// Reads such a sentence as `時間切れにより後手の勝ち`.
pub(crate) fn read(text: &str, circumstances: Circumstances) -> Verdict {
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
        // They may also hold a player's name, between the side and the verb.
        clause.iter().chain([&text]).any(|part| verbs.iter().any(|verb| part.trim_end().ends_with(verb)))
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

/// Says all of `ending`, whoever is to move.
pub(crate) fn sentence(ending: Ending, circumstances: Circumstances, is_handicap: bool) -> String {
    let name = |color| side_name(color, is_handicap);
    match ending {
        Ending::Result(Outcome { winner, reason }) => {
            let result = winner.map_or("引き分け".to_owned(), |winner| format!("{}の勝ち", name(winner)));
            spelling(REASONS, reason).map_or(result.clone(), |reason| format!("{reason}により{result}"))
        }
        Ending::Forfeit(winner) => format!("{}の不戦勝", name(winner)),
        _ => {
            let exact =
                circumstances.exact(ending, WORDS).or_else(|| circumstances.exact(ending, OTHER_WORDS));
            exact.map_or("中断", |(text, _)| text).to_owned()
        }
    }
}

/// The comment that keeps `ending` in a format that has no word for it. Other programs show it and pass it on.
pub(crate) fn note(ending: Ending, circumstances: Circumstances, is_handicap: bool) -> String {
    format!("{NOTE}{}", sentence(ending, circumstances, is_handicap))
}

/// The ending that `comment` keeps, if it is a [`note`].
pub(crate) fn noted(comment: &str, circumstances: Circumstances) -> Option<Ending> {
    match read(comment.strip_prefix(NOTE)?, circumstances) {
        Verdict::Ending(ending) => Some(ending),
        _ => None,
    }
}
