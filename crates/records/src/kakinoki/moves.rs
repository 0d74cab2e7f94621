//! The lines that hold moves: KIF's `12 ７六歩(77) ( 0:03/00:00:10)+` and KI2's `▲７六歩 △同　銀`.

use std::time::Duration;

use komadai_family::{Color, Kind, Move, Rules, Square};

use super::chu;
use crate::ending::Word;
use crate::japanese::{self, NUMERALS, WIDE_DIGITS, origin, side, square};
use crate::text::{Scanner, lines};
use crate::{paste, verdict};

/// One step of a line of play, as it is written.
pub(super) struct Item<'a> {
    pub(super) number: Option<u32>,
    pub(super) text: &'a str,
    pub(super) content: Content<'a>,
    pub(super) time: Option<Duration>,
}

impl Item<'_> {
    /// Whether it is only the first of a lion's two steps.
    pub(super) fn is_half(&self) -> bool {
        matches!(self.content, Content::Chu(chu::Spelled { leg: Some(chu::Leg::First), .. }))
    }
}

pub(super) enum Content<'a> {
    Move(Spelled<'a>),
    Chu(chu::Spelled<'a>),
    End(Word),
}

/// A move's text, cut into its parts.
pub(super) struct Spelled<'a> {
    pub(super) side: Option<Color>,
    to: Option<Square>,
    recaptures: bool,
    /// The piece, and marks such as `右` and `成`.
    name: &'a str,
    pub(super) origin: Option<Square>,
    /// Whether the origin is `(00)`, as some programs give it to a drop.
    is_drop: bool,
    /// All of it but such an origin.
    text: &'a str,
}

impl Spelled<'_> {
    /// The move, if it is written in full and in the usual way, so that no position need be searched.
    #[inline(always)]
    pub(super) fn in_full(&self, rules: Rules, previous: Option<Move>) -> Option<(Kind, Move)> {
        rules.bitboard_variant()?;
        let to =
            if self.recaptures { previous.map(Move::to).filter(|_| self.to.is_none())? } else { self.to? };
        match (self.origin, self.name.strip_suffix('打').or(self.is_drop.then_some(self.name))) {
            (None, Some(name)) => named(rules, name).map(|kind| (kind, Move::drop(kind, to))),
            (Some(from), None) => {
                let promoted = self.name.strip_suffix('成');
                Some((
                    named(rules, promoted.unwrap_or(self.name))?,
                    Move::board(from, to, promoted.is_some()),
                ))
            }
            _ => None,
        }
    }

    /// The text as the rules read it.
    pub(super) fn for_rules(&self) -> String {
        let drop = if self.is_drop && !self.name.ends_with('打') { "打" } else { "" };
        self.text.replace(['\u{fe0e}', '\u{fe0f}'], "") + drop
    }
}

/// Shogi's commonest names are spelled out here, as a search for them takes a fifth of all reading.
#[inline(always)]
fn named(rules: Rules, name: &str) -> Option<komadai_family::Kind> {
    let searched = || rules.kinds().find(|kind| kind.japanese == name);
    use komadai_rules::Kind;
    let kind = match name {
        "歩" => Kind::Pawn,
        "金" => Kind::Gold,
        "銀" => Kind::Silver,
        "玉" => Kind::King,
        "飛" => Kind::Rook,
        "角" => Kind::Bishop,
        "桂" => Kind::Knight,
        "香" => Kind::Lance,
        _ => return searched(),
    };
    if rules == komadai_rules::VariantId::Shogi { Some(rules.kind_of(kind)) } else { searched() }
}

#[inline(always)]
fn spelled<'a>(scanner: &mut Scanner<'a>) -> Option<Spelled<'a>> {
    let start = *scanner;
    let side = side(scanner);
    let to = square(scanner.skip_blanks());
    let recaptures = scanner.skip_blanks().eat('同') || scanner.eat('仝');
    let name = japanese::name(scanner.skip_blanks());
    if name.is_empty() || to.is_none() && !recaptures {
        return None;
    }
    let without_origin = scanner.since(start);
    let digits = origin(scanner);
    let is_drop = digits == Some((0, 0));
    let origin = digits.and_then(|(file, rank)| Square::new(file, rank));
    if digits.is_some() && origin.is_none() && !is_drop {
        return None;
    }
    let text = if is_drop { without_origin } else { scanner.since(start) };
    Some(Spelled { side, to, recaptures, name, origin, text, is_drop })
}

/// Reads a step, and passes over what separates it from the next.
#[inline(always)]
pub(super) fn item<'a>(scanner: &mut Scanner<'a>) -> Option<Item<'a>> {
    let numbered = scanner.attempt(|ahead| {
        let number = ahead.number()?;
        if !ahead.0.starts_with(' ') {
            ahead.eat_all("手目");
            ahead.take(|letter| matches!(letter, '.' | ':' | ')' | '、').then_some(()));
        }
        Some((Some(number), content(ahead.skip_blanks())?))
    });
    let (number, (text, content)) = numbered.or_else(|| Some((None, scanner.attempt(content)?)))?;
    let time = scanner.move_time();
    if time.is_some() && !scanner.is_finished() {
        // IS-SHOGI gives it twice.
        scanner.move_time();
    }
    // A plus marks a move that has variations.
    scanner
        .take_while(|letter| matches!(letter, ' ' | '+' | ',' | ';' | '"' | '“' | '”' | '→' | '、'..='】'));
    Some(Item { number, text, content, time })
}

#[inline(always)]
fn content<'a>(scanner: &mut Scanner<'a>) -> Option<(&'a str, Content<'a>)> {
    let start = *scanner;
    // `27点宣言勝ち` begins as a move does.
    let is_move = |mv: &Spelled| !mv.name.starts_with('点');
    let usual = scanner.attempt(|ahead| spelled(ahead).filter(is_move));
    let mut ahead = start;
    // A move of chu shogi can begin as a usual one does, but has its origin in another form.
    if usual.as_ref().is_none_or(|usual| usual.origin.is_none())
        && let Some(spelled) = chu::spelled(&mut ahead)
    {
        *scanner = ahead;
        return Some((scanner.since(start), Content::Chu(spelled)));
    }
    let content = usual.map(Content::Move).or_else(|| {
        side(scanner);
        verdict::word(scanner.take_while(|letter| !matches!(letter, ' ' | '(' | '+' | '、'..='】')))
            .map(Content::End)
    })?;
    Some((scanner.since(start), content))
}

/// Whether `line` begins with a step, and not merely with words about one.
pub(super) fn begin(line: &str) -> bool {
    item(&mut Scanner(line)).is_some_and(|item| match item.content {
        Content::Move(Spelled { name, .. }) => japanese::is_piece(name),
        Content::Chu(_) => true,
        Content::End(_) => item.number.is_some(),
    })
}

/// Whether `text` has steps and nothing else, but for a closing `まで`.
pub(super) fn fill(text: &str) -> bool {
    let mut scanner = Scanner(text);
    while begin(scanner.0) {
        item(&mut scanner);
    }
    scanner.is_finished() || scanner.0.starts_with("まで")
}

/// The rest of `line`, if it has steps after such words as `初手から`.
pub(super) fn after_lead_in(line: &str) -> Option<&str> {
    let mut scanner = Scanner(line);
    paste::skip_lead_in(&mut scanner);
    Some(scanner.0).filter(|rest| begin(rest))
}

/// The first step of `text`.
pub(super) fn first(text: &str) -> Option<Item<'_>> {
    let line = lines(text).next()?;
    item(&mut Scanner(after_lead_in(line).unwrap_or(line)))
}

/// A move as KIF has it, which never says that a promotion was declined.
pub(super) fn write(mv: Move, kind: Kind, recaptures: bool) -> String {
    let to = mv.to();
    let square = [WIDE_DIGITS[usize::from(to.file()) - 1], NUMERALS[usize::from(to.rank()) - 1]];
    let [first, second] = if recaptures { ['同', '　'] } else { square };
    let (name, promotion) = (&kind.japanese, if mv.is_promotion() { "成" } else { "" });
    match mv.from() {
        Some(from) => format!("{first}{second}{name}{promotion}({}{})", from.file(), from.rank()),
        None => format!("{first}{second}{name}打"),
    }
}
