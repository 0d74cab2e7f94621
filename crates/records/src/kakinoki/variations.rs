//! Which line each `変化` branches from.
//!
//! KIF lists a line's variations from the latest move back, each followed by its own, and a [`crate::Recorder`]
//! takes them so. Some programs list them from the earliest on, so they are put in order first.

use super::boundary::Boundary;
use super::line::{Line, classify};
use super::moves;
use crate::problem::{Parsed, fault};
use crate::text::{Scanner, lines, split_before};
use crate::{Cause, Expectation, Limit};

pub(super) struct Variation<'a> {
    /// Its `変化` line.
    pub(super) at: &'a str,
    /// The number of its first step.
    pub(super) number: usize,
    pub(super) text: &'a str,
    steps: usize,
}

/// Which line a variation branches from, of those that have a step of its number.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Parent {
    /// The latest, as KIF has it.
    Latest,
    MainLine,
}

/// The variations with which `text` begins, and what is left when their game is over.
pub(super) fn split<'a>(text: &'a str, boundary: &mut Boundary) -> Parsed<'a, (Vec<Variation<'a>>, &'a str)> {
    let (mut found, mut rest) = (Vec::<Variation>::new(), &text[text.len()..]);
    let mut has_ended = false;
    let close = |last: Option<&mut Variation<'a>>, next: &str| {
        last.into_iter().for_each(|last| last.text = split_before(last.text, next).0);
    };
    for line in lines(text) {
        match (classify(line), found.last_mut()) {
            (Line::Variation(number), last) => {
                close(last, line);
                let expected = || fault(line, Cause::Expected(Expectation::KifVariation));
                let (number, below) = (number.ok_or_else(expected)?, split_before(text, line).1);
                found.push(Variation {
                    at: line,
                    number: number as usize,
                    text: &below[line.len()..],
                    steps: 0,
                });
                has_ended = false;
            }
            (Line::Moves, Some(last)) => {
                let mut scanner = Scanner(line);
                while let Some(item) = moves::item(&mut scanner) {
                    (last.steps, has_ended) = (
                        last.steps + usize::from(!item.is_half()),
                        matches!(item.content, moves::Content::End(_)),
                    );
                }
            }
            (Line::Summary, Some(last)) if !has_ended => (last.steps, has_ended) = (last.steps + 1, true),
            (kind, last) if boundary.is_at(text, line, kind, has_ended)? => {
                close(last, line);
                rest = split_before(text, line).1;
                break;
            }
            _ => {}
        }
        if found.len() > Limit::Tree.most() {
            return Err(fault(line, Limit::Tree));
        }
    }
    Ok((found, rest))
}

/// The indices of `variations` in KIF's order. The main line's last step has the number `last`.
pub(super) fn in_order<'a>(
    variations: &[Variation<'a>],
    last: usize,
    parent: Parent,
) -> Parsed<'a, Vec<usize>> {
    // The main line's are at the end.
    let mut children = vec![Vec::new(); variations.len() + 1];
    let mut ancestors = Vec::<usize>::new();
    for (index, variation) in variations.iter().enumerate() {
        let is_in_main_line = variation.number <= last;
        let branches_from = |&line: &usize| {
            let Variation { number: first, steps, .. } = variations[line];
            (first + 1..first + steps).contains(&variation.number)
                && !(parent == Parent::MainLine && is_in_main_line)
        };
        while ancestors.pop_if(|line| !branches_from(line)).is_some() {}
        if ancestors.is_empty() && !is_in_main_line {
            return Err(fault(variation.at, Cause::NothingToVary));
        }
        children[ancestors.last().copied().unwrap_or(variations.len())].push(index);
        ancestors.push(index);
    }
    let (mut order, mut waiting) = (Vec::new(), vec![variations.len()]);
    while let Some(line) = waiting.pop() {
        order.push(line);
        children[line].sort_by_key(|&child| std::cmp::Reverse(variations[child].number));
        waiting.extend(children[line].iter().rev());
    }
    Ok(order.split_off(1))
}
