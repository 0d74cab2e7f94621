import copy
import pickle
import random

import komadai
import pytest
from komadai import Game, Outcome, Position

DUEL = """format = 1
id = "duel"
name = { en = "Duel", ja = "決闘" }
start = "k2/3/3/1RK b - 1"
[pieces]
K = { name = "king", japanese = "玉", moves = "step all", royal = true }
R = { name = "rook", japanese = "飛", moves = "slide orthogonal" }"""


def perft(game, depth):
    if depth == 1:
        return len(game.legal_moves)
    count = 0
    for move in game.legal_moves:
        game.play(move)
        count += perft(game, depth - 1)
        game.undo()
    return count


def test_perft():
    assert perft(Game(), 4) == Position().perft(4) == 719_731
    assert perft(Game(sfen="R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1"), 2) == 105_677


@pytest.mark.parametrize("variant", komadai.variants(), ids=lambda variant: variant.id)
def test_every_variant_plays_in_every_notation_and_is_copied(variant):
    game, rng = Game(variant.id), random.Random(1)
    while len(game.moves) < 40 and not game.outcome:
        move = rng.choice(game.legal_moves)
        assert game.play(game.write_move(move, rng.choice(["usi", "western", "japanese"]))) == move
    if not game.outcome:
        game.resign()
    copies = [pickle.loads(pickle.dumps(game)), copy.deepcopy(game), game.copy()]
    assert copies == [game] * 3
    assert pickle.loads(pickle.dumps(game.position)).sfen == game.sfen
    assert komadai.read(komadai.write(game, "western"))[0].game() == game
    while game.moves:
        game.undo()
    assert game.sfen == variant.start and game not in copies


def test_repetition_ends_a_game_and_undo_resumes_it():
    game = Game()
    for move in ["2h3h", "8b7b", "3h2h", "7b8b"] * 3:
        game.play(move)
    assert (game.outcome, game.legal_moves) == (Outcome(None, "repetition"), [])
    assert len({game.position, game.start}) == 1
    game.undo()
    assert game.outcome is None


def test_legal_moves_are_a_sequence_that_outlasts_a_move():
    game = Game()
    moves, listed = game.legal_moves, list(game.legal_moves)
    game.play(moves[-1])
    assert (
        moves == listed == pickle.loads(pickle.dumps(moves))
        and moves == Game().legal_moves != game.legal_moves
    )
    assert "7g7f" in moves and "7g7e" not in moves and moves[1:3] == listed[1:3]
    assert sorted(random.sample(moves, 30)) == sorted(listed) and moves[moves.index("7g7f")] == "7g7f"


def test_moves_and_pieces_have_their_parts():
    game = Game(sfen="4k4/9/9/4S4/9/9/9/9/4K4 b 2P 1")
    step, drop = game.parse_move("S-5c+"), game.parse_move("５五歩")
    assert (step.from_square, step.to_square, step.promotion, step.drop) == ("5d", "5c", True, None)
    assert (drop.from_square, drop.to_square, drop.promotion, drop.drop) == (None, "5e", False, "P")
    assert game.position.after(step).piece_at("5c") == ("black", "promoted_silver", "+S")
    assert (game.hand("black"), sorted(game.pieces)) == ({"P": 2}, ["5a", "5d", "5i"])
    assert game._repr_svg_().startswith("<svg") and game.png()[1:4] == b"PNG" and game.gif()[:3] == b"GIF"


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda game: game.play("7g7e"), komadai.IllegalMoveError, "7g7e is illegal: .*pawn"),
        (lambda game: game.play("X*5e"), komadai.MoveError, "X"),
        (lambda game: game.play("e4"), komadai.InvalidMoveError, "not a move"),
        (lambda game: game.play(77), TypeError, "int"),
        (lambda game: game.undo(), IndexError, "no move"),
        (lambda game: game.piece_at("10a"), komadai.KomadaiError, "not a square"),
        (lambda game: game.hand("red"), komadai.KomadaiError, "black or white"),
        (lambda _: Game("chess"), komadai.KomadaiError, "minishogi"),
        (lambda _: Game(sfen="9/9 b - 1"), komadai.PositionError, "ranks"),
        (lambda _: Game(handicap="queen"), komadai.KomadaiError, "bishop"),
    ],
)
def test_errors_name_the_cause_and_change_nothing(call, error, cause):
    game = Game()
    with pytest.raises(error, match=cause):
        call(game)
    assert game == Game()


def test_a_home_made_game_can_be_loaded_twice_and_played():
    assert komadai.load_variant(DUEL) == komadai.load_variant(DUEL) == "duel"
    game = Game("duel")
    assert komadai.computer_move(game, 2) in game.legal_moves
