//! What comes with moves that are copied from a forum, a chat or Komadai's own pages.

use std::borrow::Cow;

use crate::text::{Scanner, lines, split_line, trim, words};

/// Words that only say that moves follow. Each comes before any that it begins with.
const LEAD_INS: &[&str] = &[
    "初手からの指し手",
    "初手から",
    "初手より",
    "初手",
    "図から",
    "図より",
    "以下",
    "棋譜",
    "手順",
    "指し手",
    "続き",
    "本譜",
    "先手",
    "後手",
    "Moves",
    "moves",
];

/// The text inside a code block of Markdown, or behind the `>` that quotes each line. Lines keep their numbers.
pub(crate) fn unwrap(text: &str) -> Cow<'_, str> {
    if let Some(inside) = trim(text).strip_prefix("```").and_then(|rest| rest.strip_suffix("```")) {
        let breaks_above = text[..text.find('`').unwrap_or(0)].matches('\n').count();
        return ("\n".repeat(breaks_above) + split_line(inside).1).into();
    }
    if lines(text).all(|line| line == ">" || line.starts_with("> ")) {
        return text.split_inclusive('\n').map(|line| line.replacen('>', "", 1)).collect();
    }
    text.into()
}

/// Passes over what only introduces moves: `>>12`, an opening quotation mark, or such words as `初手から`.
pub(crate) fn skip_lead_in(scanner: &mut Scanner) {
    loop {
        let before = scanner.0.len();
        // The number of the post that is answered.
        if scanner.eat_all(">>") {
            scanner.number();
        } else if LEAD_INS.iter().any(|words| scanner.eat_all(words)) {
            scanner.eat('は');
        } else {
            scanner.take(|letter| " >:,\"“「『【、・→".contains(letter).then_some(()));
        }
        if scanner.0.len() == before {
            return;
        }
    }
}

/// The links in `text`.
pub(crate) fn links(text: &str) -> impl Iterator<Item = &str> {
    let starts =
        words(text).filter_map(|word| Some(&word[word.find("http://").or(word.find("https://"))?..]));
    starts.map(|link| link.trim_end_matches(['>', ')', '"', '。', '」']))
}

/// The record or the position that one of Komadai's own links carries after its `#`.
pub(crate) fn carried_by(link: &str) -> Option<String> {
    form_urlencoded::parse(link.split_once('#')?.1.as_bytes()).find_map(|(name, value)| match &*name {
        "review" => Some(value.into_owned()),
        "sfen" | "play" => Some(value.replace('_', " ")),
        _ => None,
    })
}
