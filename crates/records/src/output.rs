//! Where the writers put their text. It is passed on in pieces, so a large record is never held whole.

use std::collections::BTreeSet;
use std::fmt::{Display, Write};

use crate::encoding::{self, STAND_IN};
use crate::{Format, Loss};

const PIECE_BYTES: usize = 1 << 16;
/// A file of many games could have another header to name in each.
const MOST_HEADERS_NAMED: usize = 100;

pub(crate) struct Output<'a> {
    sink: &'a mut dyn FnMut(&str),
    pending: String,
    /// How many bytes have been passed on.
    passed: usize,
    /// For Shift_JIS, the characters so far that it lacks.
    misfits: Option<BTreeSet<char>>,
    losses: Vec<Loss>,
}

impl<'a> Output<'a> {
    pub(crate) fn new(format: Format, sink: &'a mut dyn FnMut(&str)) -> Output<'a> {
        let misfits = format.is_shift_jis().then(BTreeSet::new);
        Output { sink, pending: String::new(), passed: 0, misfits, losses: Vec::new() }
    }

    /// How many bytes have been put.
    pub(crate) fn length(&self) -> usize {
        self.passed + self.pending.len()
    }

    pub(crate) fn put(&mut self, text: impl Display) {
        write!(self.pending, "{text}").expect("a string takes any text");
        if self.pending.len() >= PIECE_BYTES {
            self.pass_on();
        }
    }

    pub(crate) fn line(&mut self, text: impl Display) {
        self.put(format_args!("{text}\n"));
    }

    pub(crate) fn lose(&mut self, loss: Loss) {
        let has_room =
            !matches!(loss, Loss::Header(_) | Loss::LineBreaks(_)) || self.losses.len() < MOST_HEADERS_NAMED;
        if has_room && !self.losses.contains(&loss) {
            self.losses.push(loss);
        }
    }

    /// A header's value for a format that ends it with the line.
    pub(crate) fn on_one_line(&mut self, name: &str, value: &str) -> String {
        if value.contains('\n') {
            self.lose(Loss::LineBreaks(name.to_owned()));
        }
        value.replace('\n', " ")
    }

    /// Passes on the rest, and gives what the format could not hold, each thing once.
    pub(crate) fn finish(mut self) -> Vec<Loss> {
        self.pass_on();
        let misfits = self.misfits.filter(|misfits| !misfits.is_empty());
        self.losses.extend(misfits.map(|misfits| Loss::Characters(misfits.into_iter().collect())));
        self.losses
    }

    fn pass_on(&mut self) {
        self.passed += self.pending.len();
        if let Some(misfits) = &mut self.misfits {
            misfits.extend(encoding::beyond_shift_jis(&self.pending));
            let fitted = |letter| if misfits.contains(&letter) { STAND_IN } else { letter };
            // Shift_JIS is for programs on Windows, which also expect its line endings.
            self.pending = self.pending.replace('\n', "\r\n").chars().map(fitted).collect();
        }
        (self.sink)(&self.pending);
        self.pending.clear();
    }
}
