//! Getting one position's sums from another's.

use std::mem;

use komadai_rules::{Color, Coverage, Position, Square, Variant};
use multiversion::multiversion;

use crate::Network;
use crate::inputs::{HELD, Scene, State, View, seen_by};
use crate::weights::Row;

/// Evaluates the positions of one search.
///
/// It remembers the last position at each ply, and works from the differences between that and the next, whatever
/// they are. So it need not be told of moves, and a position that is never evaluated costs nothing.
pub struct Evaluator<'a, V: Variant> {
    network: &'a Network,
    by_ply: Vec<Summed<V>>,
}

#[derive(Clone)]
struct Summed<V: Variant> {
    position: Position<V>,
    coverage: [Coverage; 2],
    /// An empty square far from both kings is no input, so its control may be out of date.
    states: [State; Square::COUNT],
    /// By colour.
    sums: [Row; 2],
}

impl<'a, V: Variant> Evaluator<'a, V> {
    /// For a search from `root`. `None` if the network is for another game, or a king is missing.
    pub fn new(network: &'a Network, root: &Position<V>) -> Option<Self> {
        let is_known =
            network.variant == V::ID && V::HAS_CHECK && Color::ALL.iter().all(|&it| root.king(it).is_some());
        is_known.then(|| {
            let coverage = Color::ALL.map(|color| root.coverage(color));
            let (scene, mut states) = (Scene::new(root, &coverage), [0; _]);
            for square in V::SQUARES {
                states[square.index()] = scene.state(square);
            }
            let sums = Color::ALL.map(|side| afresh(network, side, root, &coverage));
            Evaluator { network, by_ply: vec![Summed { position: root.clone(), coverage, states, sums }] }
        })
    }

    /// The value of `position` to the side to move, in hundredths of a pawn. `coverage` is its own, by colour.
    /// `ply` affects only how long this takes.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position<V>, coverage: &[Coverage; 2], ply: usize) -> i32 {
        on_this_processor(self, position, coverage, ply)
    }

    #[inline(always)]
    fn on_any_processor(&mut self, position: &Position<V>, coverage: &[Coverage; 2], ply: usize) -> i32 {
        if ply >= self.by_ply.len() {
            self.by_ply.resize(ply + 1, self.by_ply[self.by_ply.len() - 1].clone());
        }
        // The position a ply before is the parent, unless that was in check or its value was known.
        let distance = |at: usize| (self.by_ply[at].position.occupied() ^ position.occupied()).len();
        let known = if ply > 0 && distance(ply - 1) <= distance(ply).max(2) { ply - 1 } else { ply };
        let mut states = self.by_ply[known].states;
        let sums = self.by_ply[known].corrected(self.network, position, coverage, &mut states);
        let summed = &mut self.by_ply[ply];
        summed.position.clone_from(position);
        (summed.coverage, summed.states, summed.sums) = (*coverage, states, sums);
        self.network.score(&summed.sums[position.turn().index()], &summed.sums[(!position.turn()).index()])
    }
}

#[multiversion(targets(
    "x86_64+avx512bw+avx512vl+avx512vnni+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
fn on_this_processor<V: Variant>(
    evaluator: &mut Evaluator<'_, V>,
    position: &Position<V>,
    coverage: &[Coverage; 2],
    ply: usize,
) -> i32 {
    evaluator.on_any_processor(position, coverage, ply)
}

#[inline(always)]
fn afresh<V: Variant>(
    network: &Network,
    side: Color,
    position: &Position<V>,
    coverage: &[Coverage; 2],
) -> Row {
    let mut sum = network.bias;
    seen_by(
        side,
        position,
        coverage,
        #[inline(always)]
        |row| sum.add(network.rows[row]),
    );
    sum
}

impl<V: Variant> Summed<V> {
    /// The sums of another position. `states` are a copy of this one's, and become the other's.
    #[inline(always)]
    fn corrected(
        &self,
        network: &Network,
        position: &Position<V>,
        coverage: &[Coverage; 2],
        states: &mut [State; Square::COUNT],
    ) -> [Row; 2] {
        let view = |side| View::new(side, position).expect("a search takes no king");
        let (black, white) = (view(Color::Black), view(Color::White));
        let (mut sums, rows, scene) = (Sums(self.sums), &network.rows, Scene::new(position, coverage));
        let moved = position.squares_unlike(&self.position);
        for square in moved {
            let (old, new) = (self.position.piece_at(square), position.piece_at(square));
            sums.subtract(&rows[black.placement(old, square)], &rows[white.placement(old, square)]);
            sums.add(&rows[black.placement(new, square)], &rows[white.placement(new, square)]);
        }
        let changed = |color: usize| {
            (coverage[color].once ^ self.coverage[color].once)
                | (coverage[color].twice ^ self.coverage[color].twice)
        };
        for square in moved | (changed(0) | changed(1)) & (position.occupied() | black.near | white.near) {
            let new = scene.state(square);
            let old = mem::replace(&mut states[square.index()], new);
            sums.subtract(&rows[black.contact(old, square)], &rows[white.contact(old, square)]);
            sums.add(&rows[black.contact(new, square)], &rows[white.contact(new, square)]);
        }
        for color in Color::ALL {
            let (old, new) = (self.position.hand(color), position.hand(color));
            if old == new {
                continue;
            }
            for (kind, most) in HELD {
                let (had, has) = (old.count(kind).min(most), new.count(kind).min(most));
                for nth in had.min(has)..had.max(has) {
                    let (black, white) =
                        (&rows[black.held(color, kind, nth)], &rows[white.held(color, kind, nth)]);
                    if has > had { sums.add(black, white) } else { sums.subtract(black, white) }
                }
            }
        }
        // A side whose king has moved sees every square differently, so its corrected sum is of no use.
        let mut sums = sums.0;
        for side in Color::ALL.into_iter().filter(|&side| position.king(side) != self.position.king(side)) {
            view(side).near.into_iter().for_each(|square| states[square.index()] = scene.state(square));
            sums[side.index()] = afresh(network, side, position, coverage);
        }
        sums
    }
}

/// Black's and White's, which change together.
struct Sums([Row; 2]);

impl Sums {
    #[inline(always)]
    fn add(&mut self, black: &Row, white: &Row) {
        self.0[0].add(*black);
        self.0[1].add(*white);
    }

    #[inline(always)]
    fn subtract(&mut self, black: &Row, white: &Row) {
        self.0[0].subtract(*black);
        self.0[1].subtract(*white);
    }
}

#[cfg(test)]
mod tests {
    use komadai_rules::{Minishogi, Shogi};
    use rand::rngs::SmallRng;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::Parameters;
    use crate::inputs::Input;

    fn random_parameters(rng: &mut SmallRng) -> Parameters {
        let mut parameters = Parameters::zero();
        parameters.rows.as_flattened_mut().fill_with(|| rng.random_range(-0.08..0.08));
        parameters.output.as_flattened_mut().fill_with(|| rng.random_range(-500.0..500.0));
        (parameters.bias, parameters.tempo) = ([0.4; _], 30.0);
        parameters
    }

    fn coverage<V: Variant>(position: &Position<V>) -> [Coverage; 2] {
        Color::ALL.map(|color| position.coverage(color))
    }

    fn fresh<V: Variant>(network: &Network, position: &Position<V>) -> i32 {
        Evaluator::new(network, position).unwrap().evaluate(position, &coverage(position), 0)
    }

    fn in_floats<V: Variant>(parameters: &Parameters, position: &Position<V>) -> f32 {
        let mut score = parameters.tempo;
        for (side, output) in [position.turn(), !position.turn()].into_iter().zip(&parameters.output) {
            let mut rows = Vec::new();
            seen_by(side, position, &coverage(position), |row| rows.push(row));
            assert!(rows.iter().all(|&row| Input::of(row).is_some()));
            for (lane, weight) in output.iter().enumerate() {
                let sum =
                    parameters.bias[lane] + rows.iter().map(|&row| parameters.rows[row][lane]).sum::<f32>();
                score += sum.clamp(0.0, 1.0).powi(2) * weight;
            }
        }
        score
    }

    /// Goes forward and back as a search does, and leaves some positions unevaluated.
    fn wander<V: Variant>() {
        let rng = &mut SmallRng::seed_from_u64(1);
        let parameters = random_parameters(rng);
        let network = Network::quantise(V::ID, &parameters);
        let mut line = vec![Position::<V>::new()];
        let [mut vector, mut portable] = [(); 2].map(|()| Evaluator::new(&network, &line[0]).unwrap());
        for _ in 0..4000 {
            let mut position = line[line.len() - 1].clone();
            match position.legal_moves().choose(rng).filter(|_| line.len() == 1 || rng.random_ratio(7, 8)) {
                Some(&mv) => {
                    position.play_unchecked(mv);
                    line.push(position);
                }
                None => line.truncate(line.len().saturating_sub(rng.random_range(1..10)).max(1)),
            }
            let (position, ply) = (&line[line.len() - 1], line.len() - 1);
            if rng.random_ratio(3, 4) {
                let score = vector.evaluate(position, &coverage(position), ply);
                assert_eq!(score, fresh(&network, position), "incremental, in {position}");
                assert_eq!(
                    score,
                    portable.on_any_processor(position, &coverage(position), ply),
                    "{position}"
                );
                assert!(
                    (score as f32 - in_floats(&parameters, position)).abs() < 60.0,
                    "quantised, in {position}"
                );
            }
        }
    }

    #[test]
    fn incremental_equals_fresh_and_vector_equals_portable_and_both_follow_floats() {
        wander::<Shogi>();
        wander::<Minishogi>();
    }

    #[test]
    fn a_position_has_the_value_of_its_mirror_image_and_of_its_twin_with_colours_swapped() {
        let network = Network::quantise(Shogi::ID, &random_parameters(&mut SmallRng::seed_from_u64(2)));
        let value = |sfen: &str| fresh(&network, &sfen.parse::<Position<Shogi>>().unwrap());
        let first = value("6k2/5g3/9/9/4+B4/9/2P6/1K7/9 b 2Pr 1");
        assert_eq!(first, value("2k6/3g5/9/9/4+B4/9/6P2/7K1/9 b 2Pr 1"));
        assert_eq!(first, value("9/7k1/6p2/9/4+b4/9/9/3G5/2K6 w R2p 1"));
        assert_ne!(first, value("6k2/5g3/9/9/4+B4/9/2P6/1K7/9 w 2Pr 1"));
        assert_eq!(value(Shogi::START), value(&Shogi::START.replace(" b ", " w ")));
    }

    #[test]
    fn a_network_declines_another_game_and_a_board_without_a_king() {
        let network = Network::quantise(Shogi::ID, &Parameters::zero());
        assert!(Evaluator::new(&network, &Position::<Minishogi>::new()).is_none());
        assert!(
            Evaluator::new(&network, &"4k4/9/9/9/9/9/9/9/9 b G 1".parse::<Position<Shogi>>().unwrap())
                .is_none()
        );
    }

    #[test]
    fn a_file_reads_back_and_a_bad_one_is_told_its_fault() {
        let network = Network::quantise(Minishogi::ID, &random_parameters(&mut SmallRng::seed_from_u64(3)));
        let bytes = network.to_bytes();
        assert_eq!(Network::read(&bytes[..]).unwrap(), network);
        assert_eq!(Network::quantise(Minishogi::ID, &network.parameters()), network);
        let changed = |at: usize| [&bytes[..at], &[bytes[at] ^ 1], &bytes[at + 1..]].concat();
        for (bad, cause) in [
            (Vec::new(), "not one of"),
            (changed(0), "not one of"),
            (changed(9), "format 258"),
            (bytes[..9].to_vec(), "shorter or longer"),
            (bytes[..1000].to_vec(), "shorter or longer"),
            ([&bytes[..], b"\n"].concat(), "shorter or longer"),
            (changed(12), "checksum"),
            (changed(500_000), "checksum"),
        ] {
            assert!(Network::read(&bad[..]).unwrap_err().to_string().contains(cause), "{cause}");
        }
    }
}
