import pickle
import random

import cshogi
import komadai
import numpy as np
import pytest
from komadai import Batch, Game, Position, Sample

LARGEST = {"tai", "taikyoku"}


@pytest.mark.parametrize("variant", [variant.id for variant in komadai.variants()])
def test_each_legal_move_has_an_action_of_its_own(variant):
    batch = Batch([Game(variant)] * 2, seed=1)
    for _ in range(5 if variant in LARGEST else 150):
        games, actions = list(batch), batch.random_actions()
        assert batch.legal_mask().sum(axis=1).tolist() == [len(game.legal_moves) for game in games]
        moves = batch.moves_of(actions)
        assert batch.actions_of(moves).tolist() == actions.tolist()
        rewards, ended, _ = batch.step(actions)
        for game, move, after, reward, has_ended in zip(games, moves, batch, rewards, ended, strict=True):
            mover = game.turn
            game.play(move)
            assert after == (Game(variant) if has_ended else game) and has_ended == bool(game.outcome)
            winner = game.outcome and game.outcome.winner
            assert reward == (0 if not winner else 1 if winner == mover else -1)


def test_white_sees_what_black_would():
    batch = Batch(
        [Position(sfen="4k4/9/9/9/9/9/2N6/9/4K4 b 2Pr 1"), Position(sfen="4k4/9/6n2/9/9/9/9/9/4K4 w R2p 1")]
    )
    (black, white), masks = batch.planes(), batch.legal_mask()
    assert (black[:-1] == white[:-1]).all() and (masks[0] == masks[1]).all()
    assert np.argwhere(black[:28]).tolist() == [[0, 8, 4], [5, 6, 2], [14, 0, 4]]
    assert black[28:, 0, 0].tolist() == [0] * 6 + [2, 1] + [0] * 7 and white[-1].all()
    assert batch.actions_of(["7g8e", "3c2e"]).tolist() == [8 * 81 + 37] * 2


def test_a_bad_step_changes_no_game():
    batch = Batch([Game()] * 2, max_moves=1)
    good = batch.random_actions()
    for actions, error in [
        ([good[0], -5], komadai.IllegalMoveError),
        (good[:1], ValueError),
        (good + 0.5, TypeError),
    ]:
        with pytest.raises(error):
            batch.step(actions)
    assert list(batch) == [Game()] * 2
    assert [part.tolist() for part in batch.step(good.astype(np.int16))] == [[0, 0], [False] * 2, [True] * 2]


def random_samples():
    rng = random.Random(1)
    for handicap in [None, "bishop", "10-piece"] * 5:
        game = Game(handicap=handicap)
        while len(game.moves) < 200 and not game.outcome:
            move = rng.choice(game.legal_moves)
            yield Sample(
                game.position, move, rng.randint(-30000, 30000), rng.choice(["black", "white", None])
            )
            game.play(move)


def test_training_records_are_those_of_cshogi_both_ways():
    samples = list(random_samples())
    hcpe, packed = (
        np.zeros(len(samples), kind) for kind in (cshogi.HuffmanCodedPosAndEval, cshogi.PackedSfenValue)
    )
    for (position, move, score, winner), left, right in zip(samples, hcpe, packed, strict=True):
        board = cshogi.Board(position.sfen)
        bits = cshogi.move16(board.move_from_usi(str(move)))
        board.to_hcp(left["hcp"])
        left["eval"], left["bestMove16"], left["gameResult"] = (
            score,
            bits,
            [None, "black", "white"].index(winner),
        )
        board.to_psfen(right["sfen"])
        right["score"], right["move"], right["gamePly"] = (
            score,
            cshogi.move16_to_psv(bits),
            position.move_number,
        )
        right["game_result"] = 0 if not winner else 1 if winner == position.turn else -1
    assert komadai.write_hcpe(samples) == hcpe.tobytes()
    assert komadai.read_hcpe(hcpe.data) == komadai.read_packed_sfen(packed.tobytes()) == samples
    assert komadai.read_packed_sfen(packed[7:8].tobytes())[0].position.sfen == samples[7].position.sfen
    for file in (hcpe, packed):
        assert [move for game in komadai.read(file.tobytes()) for move in game.moves] == [
            it.move for it in samples
        ]


def test_damaged_training_records_are_refused_by_number():
    data, rng = (
        komadai.write_hcpe(komadai.samples(komadai.read("1. P-7f P-3d 0-1")[0])),
        random.Random(1),
    )
    for damaged in [
        data[:-1],
        data[:-4] + b"\xff" * 4,
        *(data[:38] + rng.randbytes(36) + b"\0\0" for _ in range(500)),
    ]:
        with pytest.raises(komadai.RecordError, match="training record 2"):
            komadai.read_hcpe(damaged)
    with pytest.warns(komadai.RecordWarning, match="1 left out"):
        assert len(komadai.read_hcpe(b"\xff" * 38 + data, skip_damaged=True)) == 2
    with pytest.raises(komadai.RecordError, match="both kings"):
        komadai.write_hcpe([Sample(Position(sfen="4k4/9/9/9/9/9/9/9/9 b G 1"), None)])


@pytest.mark.parametrize("variant", ["shogi", "animal", "kyoto"])
def test_no_action_outside_the_mask_is_taken(variant):
    batch = Batch([Game(variant)], seed=2)
    for _ in range(5):
        for _ in range(9):
            batch.step(batch.random_actions())
        for action in np.flatnonzero(~batch.legal_mask()[0]):
            with pytest.raises(komadai.IllegalMoveError):
                batch.moves_of([action])


def test_threads_change_nothing():
    batches = [Batch([Game("animal")] * 3000, seed=1, threads=threads) for threads in (1, 2)]
    for batch in batches * 20:
        batch.step(batch.random_actions())
    assert (batches[0].planes() == batches[1].planes()).all()
    assert (batches[0].legal_mask() == batches[1].legal_mask()).all()


def test_a_batch_is_pickled_and_reset():
    batch = Batch([Game(), Game(handicap="rook")], max_moves=2)
    batch.step(batch.random_actions())
    copy = pickle.loads(pickle.dumps(batch))
    assert list(copy) == list(batch) and copy.step(copy.random_actions())[2].all()
    batch.reset()
    assert list(batch) == list(copy) == [Game(), Game(handicap="rook")]
