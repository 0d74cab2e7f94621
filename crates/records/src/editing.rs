//! Changes to a finished record. The main line comes first in the flat tree, so its move `ply` is entry `ply`.

use std::num::NonZeroU32;

use crate::record::Entry;
use crate::text::{add_lines, trim, with_line_feeds};
use crate::{Cause, Ending, Limit, Node, Record, Step};

impl Record {
    /// Gives the first header of this name another value, or removes it if that is blank.
    pub fn replace_header(&mut self, name: &str, value: &str) {
        let Some(index) = self.headers.iter().position(|header| header.0 == name) else { return };
        match trim(value) {
            "" => _ = self.headers.remove(index),
            value => self.headers[index].1 = with_line_feeds(value),
        }
    }

    /// Where the rules end the main line and the record does not say so, gives it that ending.
    pub fn add_ending_by_rule(&mut self) {
        let Some(outcome) = self.by_rule.take() else { return };
        let last = self.main_line().count();
        self.entries[last].has_children = true;
        let mut entry = Entry::new(Step::End(Ending::Result(outcome)));
        entry.is_evident = true;
        self.insert(last + 1, vec![entry]);
    }

    /// Adds lines to the comment on the main line's step `ply`, from 1, if there is such a step.
    pub fn add_comment(&mut self, ply: usize, text: &str) {
        if ply <= self.main_line().count() {
            add_lines(&mut self.entries[ply].notes.get_or_insert_default().comment, with_line_feeds(text));
        }
    }

    /// Adds `moves`, in any notation, as the last alternative to the main line's move `ply`, from 1.
    pub fn add_variation(&mut self, ply: usize, moves: &[&str]) -> Result<(), Cause> {
        self.add_commented_variation(ply, moves, None)
    }

    /// As [`Record::add_variation`], with a comment on its first move.
    pub fn add_commented_variation(
        &mut self,
        ply: usize,
        moves: &[&str],
        comment: Option<&str>,
    ) -> Result<(), Cause> {
        if !(1..=self.moves().count()).contains(&ply) {
            return Err(Cause::NothingToVary);
        }
        if ply - 1 + moves.len() > Limit::Plies.most() {
            return Err(Limit::Plies.into());
        }
        if self.entries.len() - 1 + moves.len() > Limit::Tree.most() {
            return Err(Limit::Tree.into());
        }
        let mut line = self.line_instead_of(ply, moves)?;
        let Some(first) = line.first_mut() else { return Ok(()) };
        if let Some(comment) = comment {
            first.notes.get_or_insert_default().comment = Some(with_line_feeds(comment));
        }
        let sibling_of = |index: usize| Some(self.entries[index].next_sibling?.get() as usize);
        let last_sibling = std::iter::successors(Some(ply), |&index| sibling_of(index)).last().unwrap_or(ply);
        // What follows from the position before the move ends where the nearest earlier variation begins.
        let place = (1..ply).rev().find_map(sibling_of).unwrap_or(self.entries.len());
        self.insert(place, line);
        self.entries[last_sibling].next_sibling = NonZeroU32::new(place as u32);
        Ok(())
    }

    /// Replaces each comment by what `rewrite` makes of it, or removes it if that is empty.
    pub fn rewrite_comments(&mut self, rewrite: impl Fn(&str) -> String) {
        for entry in &mut self.entries {
            let Some(notes) = &mut entry.notes else { continue };
            notes.comment = notes.comment.as_deref().map(&rewrite).filter(|text| !text.is_empty());
            entry.notes.take_if(|notes| notes.comment.is_none() && notes.bookmarks.is_none());
        }
    }

    /// Removes each variation of the main line that `is_unwanted` picks by its first node, with all that follows in it.
    pub fn remove_variations(&mut self, is_unwanted: impl Fn(Node) -> bool) {
        for ply in 1..=self.main_line().count() {
            let mut earlier = ply;
            while let Some(first) = self.entries[earlier].next_sibling.map(|index| index.get() as usize) {
                let variation = self.node(first);
                if !is_unwanted(variation) {
                    earlier = first;
                    continue;
                }
                // In the flat tree, what follows a node ends with the last child of its last child, and so on.
                let last = std::iter::successors(Some(variation), |node| node.children().last()).last();
                let count = last.map_or(1, |last| last.index() + 1 - first);
                self.entries[earlier].next_sibling = self.entries[first].next_sibling;
                self.entries.drain(first..first + count);
                let siblings = self.entries.iter_mut().map(|entry| &mut entry.next_sibling);
                for sibling in
                    siblings.filter(|sibling| sibling.is_some_and(|index| index.get() as usize > first))
                {
                    *sibling = sibling.and_then(|index| NonZeroU32::new(index.get() - count as u32));
                }
            }
        }
    }

    fn line_instead_of(&self, ply: usize, moves: &[&str]) -> Result<Vec<Entry>, Cause> {
        let mut position = self.start.clone();
        self.moves().take(ply - 1).for_each(|mv| _ = position.play_unchecked(mv));
        let entry = |(index, text): (usize, &&str)| {
            let mv = position.parse_move(text)?;
            position.play_unchecked(mv);
            let mut entry = Entry::new(Step::Move(mv));
            entry.has_children = index + 1 < moves.len();
            Ok(entry)
        };
        moves.iter().enumerate().map(entry).collect()
    }

    fn insert(&mut self, place: usize, line: Vec<Entry>) {
        let siblings = self.entries.iter_mut().flat_map(|entry| &mut entry.next_sibling);
        for sibling in siblings.filter(|sibling| sibling.get() as usize >= place) {
            *sibling = sibling.saturating_add(line.len() as u32);
        }
        self.entries.splice(place..place, line);
    }
}
