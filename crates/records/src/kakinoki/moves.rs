//! The lines that hold moves: KIF's `12 ７六歩(77) ( 0:03/00:00:10)+` and KI2's `▲７六歩 △同　銀`.

use std::time::Duration;

use komadai_rules::{Color, Kind, Move, Square, Variant, VariantId};

use super::{NUMERALS, WIDE_DIGITS, endings, numeral};
use crate::ending::Word;
use crate::text::Scanner;

/// Every character that the name of a piece can begin with.
const INITIALS: &str = "歩香桂銀金角飛玉王と成馬龍竜全圭杏ひぞきラにヒゾキらニ";
/// The others that can follow a move's square.
const SEQUELS: &str = "車よこうりんイオンわヨコウリいおワト打不生左右直上引寄行入";

/// One step of a line of play, as it is written.
pub(super) struct Item<'a> {
    pub(super) number: Option<u32>,
    pub(super) text: &'a str,
    pub(super) content: Content<'a>,
    pub(super) time: Option<Duration>,
}

pub(super) enum Content<'a> {
    Move(Spelled<'a>),
    End(Word),
}

/// A move's text, cut into its parts.
pub(super) struct Spelled<'a> {
    pub(super) side: Option<Color>,
    to: Option<Square>,
    recaptures: bool,
    /// The piece, and marks such as `右` and `成`.
    name: &'a str,
    origin: Option<Square>,
    /// Whether the origin is `(00)`, as some programs give it to a drop.
    is_drop: bool,
    /// All of it but such an origin.
    text: &'a str,
}

impl Spelled<'_> {
    /// The move, if it is written in full and in the usual way, so that no position need be searched.
    #[inline(always)]
    pub(super) fn in_full<V: Variant>(&self, previous: Option<Move>) -> Option<(Kind, Move)> {
        let to =
            if self.recaptures { previous.map(Move::to).filter(|_| self.to.is_none())? } else { self.to? };
        match (self.origin, self.name.strip_suffix('打').or(self.is_drop.then_some(self.name))) {
            (None, Some(name)) => named::<V>(name).map(|kind| (kind, Move::drop(kind, to))),
            (Some(from), None) => {
                let promoted = self.name.strip_suffix('成');
                Some((named::<V>(promoted.unwrap_or(self.name))?, Move::board(from, to, promoted.is_some())))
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
fn named<V: Variant>(name: &str) -> Option<Kind> {
    let searched = || V::kinds().find(|kind| kind.japanese() == name);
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
    if V::ID == VariantId::Shogi { Some(kind) } else { searched() }
}

#[inline(always)]
pub(super) fn side(scanner: &mut Scanner) -> Option<Color> {
    let side = scanner.take(side_of)?;
    // A variation selector asks for the mark as text or as emoji.
    scanner.take_while(|letter| matches!(letter, '\u{fe0e}' | '\u{fe0f}'));
    Some(side)
}

fn side_of(mark: char) -> Option<Color> {
    match mark {
        '▲' | '☗' | '▼' => Some(Color::Black),
        '△' | '☖' | '▽' => Some(Color::White),
        _ => None,
    }
}

#[inline(always)]
fn square(scanner: &mut Scanner) -> Option<Square> {
    let mut ahead = *scanner;
    let square = Square::new(ahead.digit()?, numeral(&mut ahead).or_else(|| ahead.digit())?)?;
    *scanner = ahead;
    Some(square)
}

/// No piece has a `ま`, so that begins `まで`.
#[inline(always)]
fn is_in_name(letter: char) -> bool {
    !letter.is_ascii() && side_of(letter).is_none() && !matches!(letter, '、' | '。' | 'ま')
}

#[inline(always)]
fn origin(scanner: &mut Scanner) -> Option<(u8, u8)> {
    scanner.attempt(|ahead| {
        ahead.skip_blanks().eat('(').then_some(())?;
        Some((ahead.digit()?, ahead.digit()?)).filter(|_| ahead.eat(')'))
    })
}

#[inline(always)]
fn spelled<'a>(scanner: &mut Scanner<'a>) -> Option<Spelled<'a>> {
    let start = *scanner;
    let side = side(scanner);
    let to = square(scanner.skip_blanks());
    let recaptures = scanner.skip_blanks().eat('同') || scanner.eat('仝');
    let name = scanner.skip_blanks().take_while(is_in_name);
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
        _ = ahead.eat('.') || ahead.eat(':');
        Some((Some(number), content(ahead.skip_blanks())?))
    });
    let (number, (text, content)) = numbered.or_else(|| Some((None, scanner.attempt(content)?)))?;
    let time = scanner.attempt(|ahead| {
        ahead.skip_blanks().eat('(').then_some(())?;
        let time = ahead.duration()?;
        // The running total follows from the times.
        ahead.take_while(|letter| matches!(letter, '0'..='9' | '/' | ':' | '.' | ' '));
        ahead.eat(')').then_some(time)
    });
    // A plus marks a move that has variations.
    scanner.take_while(|letter| matches!(letter, ' ' | '+' | ',' | '、' | '。'));
    Some(Item { number, text, content, time })
}

#[inline(always)]
fn content<'a>(scanner: &mut Scanner<'a>) -> Option<(&'a str, Content<'a>)> {
    let start = *scanner;
    let content = scanner.attempt(spelled).map(Content::Move).or_else(|| {
        side(scanner);
        endings::word(scanner.take_while(|letter| !matches!(letter, ' ' | '(' | '+' | '。')))
            .map(Content::End)
    })?;
    Some((scanner.since(start), content))
}

/// Whether `line` begins with a step, and not merely with words about one.
pub(super) fn begin(line: &str) -> bool {
    item(&mut Scanner(line)).is_some_and(|item| match item.content {
        Content::Move(Spelled { name, .. }) => {
            name.starts_with(|letter| INITIALS.contains(letter))
                && name.chars().all(|letter| INITIALS.contains(letter) || SEQUELS.contains(letter))
        }
        Content::End(_) => item.number.is_some(),
    })
}

/// How many things in `text` look like a move, as `７六歩`, `▲７六` and `1 ７六ほ(77)` do.
pub(crate) fn mentioned(text: &str) -> usize {
    let mention = |ahead: &mut Scanner| {
        let is_marked = side(ahead).is_some();
        (square(ahead).is_some() || is_marked && ahead.eat('同')).then_some(())?;
        let name = ahead.take_while(is_in_name);
        (is_marked || name.starts_with(|letter| INITIALS.contains(letter)) || origin(ahead).is_some())
            .then_some(())
    };
    let (mut scanner, mut count) = (Scanner(text), 0);
    while !scanner.is_finished() {
        match scanner.attempt(mention) {
            Some(()) => count += 1,
            None => _ = scanner.take(Some),
        }
    }
    count
}

/// A move as KIF has it, which never says that a promotion was declined.
pub(super) fn write(mv: Move, kind: Kind, recaptures: bool) -> String {
    let to = mv.to();
    let square = [WIDE_DIGITS[usize::from(to.file()) - 1], NUMERALS[usize::from(to.rank()) - 1]];
    let [first, second] = if recaptures { ['同', '　'] } else { square };
    let (name, promotion) = (kind.japanese(), if mv.is_promotion() { "成" } else { "" });
    match mv.from() {
        Some(from) => format!("{first}{second}{name}{promotion}({}{})", from.file(), from.rank()),
        None => format!("{first}{second}{name}打"),
    }
}
