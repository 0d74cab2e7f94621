//! Dates as people spell them, brought to the `2025/01/31 18:05:00` that KIF and CSA ask for.

use jiff::civil::{Date, Time, Weekday};
use jiff::fmt::strtime;

use crate::text::narrowed;

const DATES: &[&str] =
    &["%Y %m %d", "%Y%m%d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"];
const TIMES: &[(&str, &str)] = &[
    ("%H:%M:%S", " %T"),
    ("%H:%M", " %R"),
    ("%I:%M:%S %p", " %T"),
    ("%I:%M %p", " %R"),
    ("%H時%M分%S秒", " %T"),
    ("%H時%M分", " %R"),
];

#[derive(Debug, PartialEq)]
pub(crate) enum Spelling {
    Respelled(String),
    /// Such as `01/02/2025`.
    Ambiguous,
    /// Already standard, or more or less than a date and a time.
    AsItIs,
}

pub(crate) fn standardise(text: &str) -> Spelling {
    let shape = text.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
    if text.len() > 64 || shape.eq("0000/00/00 00:00:00".bytes().take(text.len())) {
        return Spelling::AsItIs;
    }
    let text = narrowed(text);
    let hour_ends = text.find([':', '時']);
    let time_starts =
        hour_ends.map(|end| text[..end].trim_end_matches(|digit: char| digit.is_ascii_digit()).len());
    let (date, time) = text.split_at(time_starts.unwrap_or(text.len()));
    match (&readings(date.trim_end_matches('T'))[..], standard_time(time)) {
        ([date], Some(time)) => Spelling::Respelled(format!("{}{time}", date.strftime("%Y/%m/%d"))),
        ([_, _, ..], _) => Spelling::Ambiguous,
        _ => Spelling::AsItIs,
    }
}

fn readings(text: &str) -> Vec<Date> {
    let parts = text.split([' ', '/', '-', '.', ',', '(', ')', '年', '月', '日']);
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty() && !is_weekday(part)).collect();
    // A year has four digits, whatever fewer might mean.
    if !parts.iter().any(|part| matches!(part.len(), 4 | 8) && part.bytes().all(|byte| byte.is_ascii_digit()))
    {
        return Vec::new();
    }
    let formats = DATES.iter().filter(|format| format.split(' ').count() == parts.len());
    let dates = formats.filter_map(|format| Date::strptime(format, parts.join(" ")).ok());
    let mut dates: Vec<Date> = dates.filter(|date| date.year() >= 1000).collect();
    dates.dedup();
    dates
}

/// Sunday's and Monday's kanji have been taken for the marks of day and month.
fn is_weekday(part: &str) -> bool {
    let english = |format| strtime::parse(format, part).ok()?.weekday();
    let in_english: Option<Weekday> = english("%a").or_else(|| english("%A"));
    in_english.is_some() || part.chars().all(|letter| "火水木金土曜".contains(letter))
}

fn standard_time(text: &str) -> Option<String> {
    let respelled = |&(read, written): &(&str, &str)| {
        Some(Time::strptime(read, text).ok()?.strftime(written).to_string())
    };
    if text.is_empty() { Some(String::new()) } else { TIMES.iter().find_map(respelled) }
}
