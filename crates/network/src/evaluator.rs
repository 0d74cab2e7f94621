//! Getting one position's sums from another's.

use std::mem;

use komadai_rules::{Color, Coverage, Position, Square, Variant};
use multiversion::multiversion;

use crate::inputs::{AttackedBoard, FIRST_BUCKETED, HELD, NO_ROW, ROWS, State, View};
use crate::layer::{Layer, Row, Weight};
use crate::network::Evaluation;
use crate::{Network, WIDTH};

/// Evaluates the positions of one search.
///
/// It remembers the last position at each ply, and works from the differences between that and the next, whatever
/// they are. So it need not be told of moves, and a position that is never evaluated costs nothing.
pub struct Evaluator<'a, V: Variant>(ByShape<'a, V>);

enum ByShape<'a, V: Variant> {
    Narrow(Stack<'a, V, i16, 64, FIRST_BUCKETED>),
    Wide(Stack<'a, V, i8, WIDTH, ROWS>),
}

impl<'a, V: Variant> Evaluator<'a, V> {
    /// For a search from `root`. `None` if the network is for another game, or a king is missing.
    pub fn new(network: &'a Network, root: &Position<V>) -> Option<Self> {
        let is_known =
            network.variant == V::ID && V::HAS_CHECK && Color::ALL.iter().all(|&it| root.king(it).is_some());
        is_known.then(|| match &network.evaluation {
            Evaluation::Narrow(layer) => Evaluator(ByShape::Narrow(Stack::new(layer, root))),
            Evaluation::Wide(layer) => Evaluator(ByShape::Wide(Stack::new(layer, root))),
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
        match &mut self.0 {
            ByShape::Narrow(stack) => stack.evaluate(position, coverage, ply),
            ByShape::Wide(stack) => stack.evaluate(position, coverage, ply),
        }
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

struct Stack<'a, V: Variant, W, const LANES: usize, const INPUTS: usize> {
    layer: &'a Layer<W, LANES, INPUTS>,
    by_ply: Vec<Summed<V, LANES>>,
    changes: Box<Changes>,
}

#[derive(Clone)]
struct Summed<V: Variant, const LANES: usize> {
    position: Position<V>,
    coverage: [Coverage; 2],
    /// An empty square far from both kings is no input, so its control may be out of date.
    states: [State; Square::COUNT],
    /// By colour.
    sums: [Row<i16, LANES>; 2],
}

impl<'a, V: Variant, W: Weight, const LANES: usize, const INPUTS: usize> Stack<'a, V, W, LANES, INPUTS> {
    fn new(layer: &'a Layer<W, LANES, INPUTS>, root: &Position<V>) -> Self {
        let coverage = Color::ALL.map(|color| root.coverage(color));
        let (board, mut states) = (AttackedBoard::new(root, &coverage), [0; _]);
        for square in V::SQUARES {
            states[square.index()] = board.state(square);
        }
        let sums = Color::ALL.map(|side| afresh(layer, &Self::view(side, root), &board));
        let changes = Box::new(Changes { rows: [[[0; 2]; 2]; _], count: 0 });
        Stack { layer, by_ply: vec![Summed { position: root.clone(), coverage, states, sums }], changes }
    }

    #[inline(always)]
    fn view(side: Color, position: &Position<V>) -> View<V> {
        View::new(side, position)
            .expect("a search takes no king")
            .with_buckets(Layer::<W, LANES, INPUTS>::HAS_BUCKETS)
    }

    #[inline(always)]
    fn evaluate(&mut self, position: &Position<V>, coverage: &[Coverage; 2], ply: usize) -> i32 {
        let Stack { layer, by_ply, changes } = self;
        if ply >= by_ply.len() {
            by_ply.resize(ply + 1, by_ply[by_ply.len() - 1].clone());
        }
        // The position a ply before is the parent, unless that was in check or its value was known.
        let distance = |at: usize| (by_ply[at].position.occupied() ^ position.occupied()).len();
        let known = if ply > 0 && distance(ply - 1) <= distance(ply).max(2) { ply - 1 } else { ply };
        let views = [Self::view(Color::Black, position), Self::view(Color::White, position)];
        let (board, mut states) = (AttackedBoard::new(position, coverage), by_ply[known].states);
        changes.list(&by_ply[known], position, coverage, &views, &board, &mut states);
        for (side, view) in Color::ALL.into_iter().zip(&views) {
            let mut sum = by_ply[known].sums[side.index()];
            if position.king(side) == by_ply[known].position.king(side) {
                for change in &changes.rows[..changes.count] {
                    let [old, new] = change[side.index()];
                    layer.subtract(&mut sum, old.into());
                    layer.add(&mut sum, new.into());
                }
            } else {
                // A side whose king has moved sees every square differently.
                view.near.into_iter().for_each(|square| states[square.index()] = board.state(square));
                sum = afresh(layer, view, &board);
            }
            by_ply[ply].sums[side.index()] = sum;
        }
        let summed = &mut by_ply[ply];
        summed.position.clone_from(position);
        (summed.coverage, summed.states) = (*coverage, states);
        layer.score(&summed.sums[position.turn().index()], &summed.sums[(!position.turn()).index()])
    }
}

#[inline(always)]
fn afresh<V: Variant, W: Weight, const LANES: usize, const INPUTS: usize>(
    layer: &Layer<W, LANES, INPUTS>,
    view: &View<V>,
    board: &AttackedBoard<V>,
) -> Row<i16, LANES> {
    let mut sum = layer.bias;
    view.each_row(
        board,
        #[inline(always)]
        |row| layer.add(&mut sum, row),
    );
    sum
}

/// The inputs in which two positions differ. They are listed before any is applied, as only one side's sum fits in the
/// processor's registers.
struct Changes {
    /// For each colour, a row to subtract and one to add. There is room for every square and every piece in hand.
    rows: [[[u16; 2]; 2]; 256],
    count: usize,
}

impl Changes {
    /// `states` are a copy of those that are `known`, and become those of `position`.
    #[inline(always)]
    fn list<V: Variant, const LANES: usize>(
        &mut self,
        known: &Summed<V, LANES>,
        position: &Position<V>,
        coverage: &[Coverage; 2],
        views @ [black, white]: &[View<V>; 2],
        board: &AttackedBoard<V>,
        states: &mut [State; Square::COUNT],
    ) {
        self.count = 0;
        let moved = position.squares_unlike(&known.position);
        for square in moved {
            let (old, new) = (known.position.piece_at(square), position.piece_at(square));
            self.push(
                views,
                #[inline(always)]
                |view| [view.placement(old, square), view.placement(new, square)],
            );
        }
        let changed = |color: usize| {
            (coverage[color].once ^ known.coverage[color].once)
                | (coverage[color].twice ^ known.coverage[color].twice)
        };
        for square in moved | (changed(0) | changed(1)) & (position.occupied() | black.near | white.near) {
            let new = board.state(square);
            let old = mem::replace(&mut states[square.index()], new);
            self.push(
                views,
                #[inline(always)]
                |view| [view.contact(old, square), view.contact(new, square)],
            );
        }
        for color in Color::ALL {
            let (old, new) = (known.position.hand(color), position.hand(color));
            if old == new {
                continue;
            }
            for (kind, most) in HELD {
                let (had, has) = (old.count(kind).min(most), new.count(kind).min(most));
                for nth in had.min(has)..had.max(has) {
                    self.push(
                        views,
                        #[inline(always)]
                        |view| {
                            let row = view.held(color, kind, nth);
                            if has > had { [NO_ROW, row] } else { [row, NO_ROW] }
                        },
                    );
                }
            }
        }
    }

    #[inline(always)]
    fn push<V: Variant>(&mut self, [black, white]: &[View<V>; 2], rows: impl Fn(&View<V>) -> [usize; 2]) {
        let ([a, b], [c, d]) = (rows(black), rows(white));
        self.rows[self.count] = [[a as u16, b as u16], [c as u16, d as u16]];
        self.count += 1;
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
    use crate::inputs::{Input, seen_by};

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
    fn wander<V: Variant>(network: &Network) {
        let rng = &mut SmallRng::seed_from_u64(1);
        let parameters = network.parameters();
        let mut line = vec![Position::<V>::new()];
        let [mut vector, mut portable] = [(); 2].map(|()| Evaluator::new(network, &line[0]).unwrap());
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
                assert_eq!(score, fresh(network, position), "incremental, in {position}");
                assert_eq!(
                    score,
                    portable.on_any_processor(position, &coverage(position), ply),
                    "{position}"
                );
                assert!(
                    (score as f32 - in_floats(&parameters, position)).abs() < 10.0,
                    "quantised, in {position}"
                );
            }
        }
    }

    #[test]
    fn incremental_equals_fresh_and_vector_equals_portable_and_both_follow_floats() {
        let parameters = random_parameters(&mut SmallRng::seed_from_u64(1));
        wander::<Shogi>(&Network::quantise(Shogi::ID, &parameters));
        wander::<Minishogi>(&Network::quantise(Minishogi::ID, &parameters));
        wander::<Minishogi>(&Network::built_in(Minishogi::ID).unwrap());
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
            (changed(9), "format 259"),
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
