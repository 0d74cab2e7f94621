//! The numbers that shape a search. Scores and margins are in hundredths of a pawn, reductions in 1,024ths of a ply,
//! and the policy's logits in 1,024ths of a nat.

/// One of the numbers of a [`Tuning`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Knob<'a> {
    /// Its name in the source.
    pub name: &'static str,
    /// The number.
    pub value: &'a mut i32,
    /// A change that is large enough to show in games, and small enough to do little harm.
    pub step: i32,
}

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: $handcrafted:literal, $by_network:literal, $step:literal;)*) => {
        /// A search's margins, reductions and bonuses.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub(crate) $name: i32,)*
        }

        impl Tuning {
            /// These never change, as the levels that play by the hand-written evaluation must keep their strength.
            pub(crate) const HANDCRAFTED: Tuning = Tuning { $($name: $handcrafted,)* };

            /// Those for a network, in shogi and minishogi alike.
            pub const BY_NETWORK: Tuning = Tuning { $($name: $by_network,)* };

            /// Each of its numbers, for a tuner to change.
            pub fn knobs(&mut self) -> Vec<Knob<'_>> {
                vec![$(Knob { name: stringify!($name), value: &mut self.$name, step: $step },)*]
            }
        }
    };
}

// The columns are: with the hand-written evaluation, with a network, and the tuner's step.
tuning! {
    /// An iteration expects its score within this of the last one's.
    aspiration_margin: 40, 65, 20;

    /// Reverse futility: a shallow node is trusted to hold beta if its evaluation clears it by this for each ply.
    reverse_futility_margin: 140, 142, 35;
    /// So much less will do when improving.
    reverse_futility_improving: 70, 57, 40;
    /// A null move is tried if the evaluation clears beta by this.
    null_move_margin: 0, 22, 60;
    null_move_reduction: 3072, 3136, 700;
    null_move_reduction_per_ply: 342, 342, 100;
    /// Each such lead over beta reduces the search after a pass by another ply.
    null_move_lead: 300, 307, 80;

    /// Late move pruning: quiet moves are given up after so many sixteenths of a move, and more for the square of the
    /// depth.
    late_moves: 48, 50, 16;
    late_moves_by_depth: 16, 16, 5;
    /// In sixteenths, how many times that when improving.
    late_moves_improving: 32, 32, 6;
    /// A shallow move is skipped if it would fall short of alpha even with this to spare.
    futility_margin: 150, 142, 60;
    futility_margin_per_ply: 150, 157, 40;
    /// Policy pruning: a move is skipped if its logit gap is above this, and more for each ply of depth.
    gap_limit: 0, 2580, 700;
    gap_limit_per_ply: 0, 674, 250;
    gap_limit_for_check: 0, 846, 800;
    /// How much 16,384 of history adds to that.
    gap_limit_for_history: 0, 2023, 700;
    /// What a quiet move may lose in an exchange, by the square of its depth.
    quiet_see_margin: 40, 50, 18;
    /// The same for a capture or a check, by its depth.
    forcing_see_margin: 300, 328, 80;

    /// Late move reductions. This is in 128ths, of the product of the logarithms of the depth and the move's place.
    reduction_by_lateness: 128, 120, 28;
    reduction: 512, 100, 400;
    reduction_at_cut_node: 1024, 832, 400;
    reduction_unless_improving: 512, 371, 350;
    reduction_on_pv: -1024, -1272, 450;
    reduction_for_gain: -1024, -254, 450;
    reduction_for_check: -1024, -638, 400;
    reduction_in_check: 0, 186, 450;
    /// When several of the node's moves have already been refuted.
    reduction_after_cutoffs: 0, 912, 400;
    /// For a quiet move, when the hash move captures.
    reduction_after_hash_capture: 0, 1280, 450;
    reduction_without_hash_move: 0, 82, 400;
    /// For each nat of the logit gap.
    reduction_for_gap: 0, 400, 130;
    /// For 10,000 of history.
    reduction_for_history: -1024, -1156, 300;
    /// A reduced move that has lost this much is searched a ply less.
    hindsight_margin: 0, 268, 120;
    /// The hash move is singular if no other comes within this for each ply of its score.
    singular_margin: 6, 6, 3;

    /// Quiescence skips a capture that would fall short of alpha even with this to spare.
    quiescence_margin: 200, 222, 90;
    /// That is less by this for each capture that it has already tried.
    quiescence_margin_per_move: 0, 109, 70;

    /// In the order of quiet moves, what a nat of the policy's is worth in history.
    policy_weight: 0, 7066, 1800;
    /// The logit gap is measured from the likeliest move, or from this logit if that is higher. A list of checks alone would
    /// otherwise always have a move with none.
    least_top_logit: 0, -1214, 700;
    /// The policy does not judge captures. One that loses material has this logit gap, and so is reduced, or with a
    /// bad enough history skipped.
    gap_of_bad_capture: 0, 1186, 1000;
    /// The best move's history bonus, for each ply and at most.
    bonus_per_ply: 300, 334, 90;
    most_bonus: 2400, 2810, 600;
    /// In sixteenths of that, the penalty of the moves that failed before it.
    malus: 16, 16, 5;
    /// The bonus of a move that is credited without being compared with others.
    lesser_bonus_per_ply: 0, 132, 45;
    /// In sixteenths, what a quiet move earns for each hundredth of a pawn by which it raises the static evaluation.
    bonus_for_gain: 0, 47, 30;
    /// What an entry of the correction history adds to the evaluation at most.
    most_correction: 0, 69, 30;
}
