//! Threats of mate and hisshi, in words.

use komadai_family::Move;
use komadai_tsume::{Hisshi, Threat};
use komadai_words::say;

use super::{Finding, MateSearch, Telling};

/// More defences than this are only counted.
const MOST_DEFENCES_SHOWN: usize = 8;

impl Telling<'_> {
    /// The hisshi that the side to move can force, or why there is none.
    pub fn hisshi(self, hisshi: &Hisshi) -> MateSearch {
        match hisshi {
            Hisshi::Mate(solution) => {
                let mate = self.solution(solution);
                MateSearch {
                    verdict: self.voice.then(say!(self.voice, "hisshi-needless"), &mate.verdict),
                    ..mate
                }
            }
            Hisshi::Forced(line) => self.answer("hisshi-forced", line),
            Hisshi::None => self.answer("hisshi-none", &[]),
            Hisshi::Unknown => self.answer("hisshi-unknown", &[]),
        }
    }

    /// The threat against the side to move and whether it can be met, and then each move that meets it.
    pub(crate) fn threat(self, Threat { mate, defences, checks, unsettled }: &Threat) -> Vec<Finding> {
        let (voice, passed) =
            (self.voice, self.position.passed().expect("a side in check is under no threat"));
        let threat = say!(
            voice,
            if mate.is_certain { "tsumero-exact" } else { "tsumero-within" },
            side = voice.side(passed.turn()),
            plies = mate.longest().len(),
            first = voice.written(&passed, mate.line[0])
        );
        let (key, moves) = match (&defences[..], &unsettled[..], &checks[..]) {
            ([], [], []) => ("tsumero-hisshi", defences),
            ([], [], _) => ("tsumero-checks", checks),
            ([], ..) => ("tsumero-doubtful", checks),
            (_, [], _) => ("tsumero-defences", defences),
            _ => ("tsumero-some-defences", defences),
        };
        let outlook = say!(voice, key, side = voice.side(self.position.turn()), count = moves.len());
        let shown =
            moves.iter().take(MOST_DEFENCES_SHOWN).map(|&mv: &Move| self.finding(String::new(), &[mv], 0));
        std::iter::once(self.finding(voice.then(threat, outlook), &[], 0)).chain(shown).collect()
    }
}
