//! Text as people type and paste it: any line ending, and digits, letters and spaces of either width.

use std::borrow::Cow;
use std::time::Duration;

/// The ASCII character that `letter` is a wide or blank form of, or else itself.
#[inline(always)]
pub(crate) fn narrow(letter: char) -> char {
    match letter {
        ' '..='~' | '\u{3001}'..='\u{9fff}' => letter,
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        _ if is_blank(letter) => ' ',
        _ => letter,
    }
}

pub(crate) fn narrowed(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        text.into()
    } else {
        text.chars().map(narrow).collect()
    }
}

/// Besides spaces: a byte order mark, a zero-width space, the end-of-file mark of DOS, and ASCII's separators.
#[inline]
pub(crate) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}' | '\u{1c}'..='\u{1e}')
}

#[inline]
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// The first line of `text`, and all from its line ending on.
#[inline]
pub(crate) fn split_line(text: &str) -> (&str, &str) {
    text.split_at(memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len()))
}

/// The lines that are not blank, trimmed.
pub(crate) fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let line;
        (line, text) = split_line(text.trim_start_matches(is_blank));
        (!line.is_empty()).then(|| line.trim_end_matches(is_blank))
    })
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

/// `text` cut where its slice `part` begins.
pub(crate) fn split_before<'a>(text: &'a str, part: &str) -> (&'a str, &'a str) {
    text.split_at(part.as_ptr().addr() - text.as_ptr().addr())
}

/// `text` with a line feed for whatever any program would take as the end of a line, and no blanks
/// before one. Writers then have only line feeds to guard against.
pub(crate) fn with_line_feeds(text: &str) -> String {
    let is_break =
        |letter| matches!(letter, '\n'..='\r' | '\u{1c}'..='\u{1e}' | '\u{85}' | '\u{2028}' | '\u{2029}');
    if !text.contains(is_break) {
        return text.trim_end_matches(is_blank).to_owned();
    }
    let lines = text.split("\r\n").flat_map(|part| part.split(is_break));
    lines.flat_map(|line| ["\n", line.trim_end_matches(is_blank)]).skip(1).collect()
}

/// Puts `lines` below whatever `text` has.
pub(crate) fn add_lines(text: &mut Option<String>, lines: String) {
    match text {
        Some(text) => text.extend(["\n", &lines]),
        none => *none = Some(lines),
    }
}

/// `text` with a backslash before each backslash and each of `special`, and `\n` for a special line feed.
pub(crate) fn escape(text: &str, special: &[char]) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter == '\\' || special.contains(&letter) {
            escaped.extend(['\\', if letter == '\n' { 'n' } else { letter }]);
        } else {
            escaped.push(letter);
        }
    }
    escaped
}

/// Undoes [`escape`]. Any other backslash stands for itself.
pub(crate) fn unescape(text: &str, special: &[char]) -> String {
    let mut letters = text.chars().peekable();
    let meaning = |letter| if letter == 'n' { '\n' } else { letter };
    std::iter::from_fn(|| match letters.next()? {
        '\\' => Some(
            letters.next_if(|&next| next == '\\' || special.contains(&meaning(next))).map_or('\\', meaning),
        ),
        letter => Some(letter),
    })
    .collect()
}

/// The start of some bad input on one line, safe to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 60;
    let mut letters = words(text).flat_map(|word| [' '].into_iter().chain(word.chars())).skip(1);
    let mut shown = String::new();
    for letter in letters.by_ref().take(SHOWN) {
        match letter {
            '"' | '\'' | '\\' => shown.push(letter),
            _ => shown.extend(letter.escape_debug()),
        }
    }
    shown.extend(letters.next().map(|_| '…'));
    shown
}

/// The meaning of `spelling` in a table of spellings.
pub(crate) fn meaning<T: Copy>(table: &[(&str, T)], spelling: &str) -> Option<T> {
    table.iter().find(|entry| entry.0.eq_ignore_ascii_case(spelling)).map(|entry| entry.1)
}

/// The first spelling of `meaning` in a table, which is the one that is written.
pub(crate) fn spelling<T: PartialEq<U>, U>(table: &[(&'static str, T)], meaning: U) -> Option<&'static str> {
    table.iter().find(|entry| entry.1 == meaning).map(|entry| entry.0)
}

/// The unread part of some text. It sees every character narrowed, and gives slices of the original.
#[derive(Clone, Copy)]
pub(crate) struct Scanner<'a>(pub(crate) &'a str);

impl<'a> Scanner<'a> {
    #[inline(always)]
    pub(crate) fn peek(self) -> Option<char> {
        self.0.chars().next().map(narrow)
    }

    /// Passes over the next character if `read` makes something of it.
    #[inline(always)]
    pub(crate) fn take<T>(&mut self, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut letters = self.0.chars();
        let meaning = read(narrow(letters.next()?))?;
        self.0 = letters.as_str();
        Some(meaning)
    }

    #[inline(always)]
    pub(crate) fn eat(&mut self, wanted: char) -> bool {
        self.take(|letter| (letter == wanted).then_some(())).is_some()
    }

    pub(crate) fn eat_all(&mut self, wanted: &str) -> bool {
        self.attempt(|ahead| wanted.chars().all(|letter| ahead.eat(letter)).then_some(())).is_some()
    }

    #[inline(always)]
    pub(crate) fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let start = *self;
        while self.take(|letter| belongs(letter).then_some(())).is_some() {}
        self.since(start)
    }

    #[inline(always)]
    pub(crate) fn skip_blanks(&mut self) -> &mut Self {
        self.take_while(|letter| letter == ' ');
        self
    }

    /// Runs `read`, and passes over nothing if it fails.
    #[inline(always)]
    pub(crate) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// What has been passed over since `earlier`.
    #[inline(always)]
    pub(crate) fn since(self, earlier: Scanner<'a>) -> &'a str {
        &earlier.0[..earlier.0.len() - self.0.len()]
    }

    #[inline(always)]
    pub(crate) fn digit(&mut self) -> Option<u8> {
        self.take(|letter| letter.to_digit(10)).map(|digit| digit as u8)
    }

    /// Digits of one width, so that `12７六歩` is move 12.
    #[inline(always)]
    pub(crate) fn number(&mut self) -> Option<u32> {
        let (digits, rest) = self.0.split_at(self.0.bytes().take_while(u8::is_ascii_digit).count());
        if digits.is_empty() {
            return self.wide_number();
        }
        digits.parse().ok().inspect(|_| self.0 = rest)
    }

    fn wide_number(&mut self) -> Option<u32> {
        let rest = self.0.trim_start_matches(|digit| matches!(digit, '０'..='９'));
        narrowed(Scanner(rest).since(*self)).parse().ok().inspect(|_| self.0 = rest)
    }

    /// Seconds, `m:s` or `h:m:s`, with a fraction that is kept to the millisecond.
    #[inline]
    pub(crate) fn duration(&mut self) -> Option<Duration> {
        let mut seconds = self.skip_blanks().number()?;
        for _ in 0..2 {
            if self.eat(':') {
                seconds = seconds.checked_mul(60)?.checked_add(self.skip_blanks().number()?)?;
            }
        }
        if !self.eat('.') {
            return Some(Duration::from_secs(seconds.into()));
        }
        let mut fraction = Scanner(self.take_while(|digit| digit.is_ascii_digit()));
        let milliseconds = (0..3).fold(0, |sum, _| 10 * sum + u32::from(fraction.digit().unwrap_or(0)));
        Some(Duration::new(seconds.into(), milliseconds * 1_000_000))
    }

    /// The time that a move took, from `( 0:03/00:00:10)`. The running total follows from the times.
    #[inline(always)]
    pub(crate) fn move_time(&mut self) -> Option<Duration> {
        self.attempt(|ahead| {
            ahead.skip_blanks().eat('(').then_some(())?;
            let time = ahead.duration()?;
            ahead.take_while(|letter| matches!(letter, '0'..='9' | '/' | ':' | '.' | ' '));
            ahead.eat(')').then_some(time)
        })
    }

    pub(crate) fn is_finished(self) -> bool {
        self.0.is_empty()
    }
}

/// Whole hours, minutes and seconds.
pub(crate) fn clock(time: Duration) -> (u64, u64, u64) {
    let seconds = time.as_secs();
    (seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// The part of `time` after the seconds, such as `.25`, or nothing.
pub(crate) fn fraction(time: Duration) -> String {
    format!(".{:03}", time.subsec_millis()).trim_end_matches('0').trim_end_matches('.').to_owned()
}
