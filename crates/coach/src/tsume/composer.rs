//! A composer's check of a problem, in words, and its solution as a tree.

use komadai_family::{Move, Square};
use komadai_tsume::{Branch, Excuse, Inspection, Remark};
use komadai_words::say;
use serde::Serialize;

use super::{Finding, MateSearch, Telling};

/// A move of a tree. The tree is flat: each entry comes before its children, and the solution first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TreeEntry {
    /// The number of the move, from 1.
    pub depth: usize,
    /// The move, in USI.
    pub usi: String,
    /// What the line that it begins is; empty for a move within a line.
    pub comment: String,
}

impl Telling<'_> {
    /// The solution and its flaws.
    pub fn inspection(self, inspection: &Inspection) -> MateSearch {
        let (voice, Inspection { solution, rivals, .. }) = (self.voice, inspection);
        let mut answer = self.solution(solution);
        let key = match inspection.is_sound() {
            Some(true) => "problem-sound",
            Some(false) => "problem-cooked",
            None => "problem-unsettled",
        };
        let mut findings = vec![self.finding(say!(voice, key, count = rivals.cooks().count()), &[], 0)];
        let is_notable = |branch: &&Branch| matches!(branch.remark, Remark::Mates(excuse) if excuse != Some(Excuse::LastMove));
        findings.extend(inspection.branches.iter().filter(is_notable).map(|branch| self.branch(branch)));

        let held = inspection
            .left_in_hand
            .iter()
            .map(|&(kind, count)| say!(voice, "problem-held", kind = voice.kind(kind), count = count));
        let unsettled = rivals.unsettled.iter().map(|&(ply, check)| {
            format!("{ply}. {}", voice.written(&self.after(&solution.line[..ply - 1]), check))
        });
        let pieces = |squares: &[Square]| {
            let named = |&square| {
                Some(say!(
                    voice,
                    "problem-piece",
                    kind = voice.kind(self.position.piece_at(square)?.kind),
                    square = voice.square(square)
                ))
            };
            Vec::from_iter(squares.iter().filter_map(named))
        };
        for (key, items) in [
            ("problem-left-over", held.collect()),
            ("problem-removable", pieces(&inspection.removable)),
            ("problem-open-checks", unsettled.collect()),
            ("problem-open-pieces", pieces(&inspection.unsettled_pieces)),
        ] {
            let list = items
                .into_iter()
                .reduce(|first, second| say!(voice, "problem-list", first = first, second = second));
            findings.extend(list.map(|list| self.finding(say!(voice, key, list = list), &[], 0)));
        }
        answer.findings.extend(findings);
        self.grow(&solution.line, 0, &say!(voice, "tree-solution"), &inspection.branches, &mut answer.tree);
        answer
    }

    /// What a line beside the solution is.
    pub fn branch(self, Branch { moves, shared, remark, .. }: &Branch) -> Finding {
        let key = match remark {
            Remark::Defence { is_certain: true } => "tree-defence",
            Remark::Defence { is_certain: false } => "tree-defence-within",
            Remark::Futile => "tree-futile",
            Remark::Mates(None) => "tree-cook",
            Remark::Mates(Some(Excuse::LastMove)) => "tree-last-move",
            Remark::Mates(Some(Excuse::Detour)) => "tree-detour",
            Remark::Mates(Some(Excuse::Promotion)) => "tree-promotion",
            Remark::Mates(Some(Excuse::Distance)) => "tree-distance",
            Remark::Fails if moves.len() > shared + 1 => "tree-refuted",
            Remark::Fails => "tree-fails",
            Remark::Unsettled => "tree-unsettled",
        };
        let line = self.line(moves);
        let answer = line.get(shared + 1).map(|mv| self.voice.notation_of(mv)).unwrap_or_default();
        let text = say!(self.voice, key, ply = shared + 1, plies = moves.len(), answer = answer);
        Finding { text, moves: line, shared: *shared }
    }

    /// Adds `line` from its move `shared` on, and then the branches from it, the deepest first.
    fn grow(
        self,
        line: &[Move],
        shared: usize,
        comment: &str,
        branches: &[Branch],
        tree: &mut Vec<TreeEntry>,
    ) {
        let comments = std::iter::once(comment).chain(std::iter::repeat(""));
        let entry = |((depth, mv), comment): ((usize, &Move), &str)| TreeEntry {
            depth,
            usi: mv.to_string(),
            comment: comment.into(),
        };
        tree.extend((shared + 1..).zip(&line[shared..]).zip(comments).map(entry));
        let mut own = Vec::from_iter(branches);
        own.sort_by_key(|branch| std::cmp::Reverse(branch.shared));
        for branch in own {
            self.grow(&branch.moves, branch.shared, &self.branch(branch).text, &branch.branches, tree);
        }
    }
}
