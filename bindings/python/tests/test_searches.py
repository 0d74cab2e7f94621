import _thread
import pickle
import signal
import threading

import komadai
import pytest
from komadai import Engine, Game, Position

FOR_EVER = 1e6
LONG_GAME = "startpos moves 7g7f 3c3d 2g2f 8c8d 2f2e 8d8e"
# With so many checks and no mate, the solver would go on for hours.
ENDLESS_CHECKS = "9/9/9/9/4k4/9/9/9/9 b 2R2B4N4L9P4g4s9p 1"


@pytest.mark.parametrize(
    "call",
    [
        lambda: Engine(threads=2).analyse(Game(), time=FOR_EVER),
        lambda: Position().perft(12),
        lambda: komadai.solve_mate(Game(sfen=ENDLESS_CHECKS), time=None),
        lambda: komadai.review(komadai.read(LONG_GAME)[0], time=FOR_EVER),
    ],
)
def test_a_long_call_lets_another_thread_interrupt_it(call):
    # A job in the background starts with Ctrl-C ignored, and the call would never end.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.2, _thread.interrupt_main)
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, handler)


def test_the_engine_finds_a_mate_and_refuses_what_it_cannot_search():
    game, engine = Game(sfen="4k4/9/4P4/9/9/9/9/9/4K4 b G 1"), pickle.loads(pickle.dumps(Engine(hash=1)))
    analysis = engine.analyse(game, depth=3)
    assert (analysis.move.drop, analysis.mate, analysis.lines[0].moves) == ("G", 1, ["G*5b"])
    assert komadai.solve_hisshi(game).result == "mate"
    assert komadai.solve_mate(Game()).result == "none"
    game.play(analysis.move)
    for call, cause in [
        (lambda: engine.analyse(game), "over"),
        (lambda: engine.analyse(Game("chu")), "plays shogi"),
        (lambda: engine.analyse(Game(), time=-1), "seconds"),
        (lambda: komadai.solve_mate(Game("animal")), "no checkmate"),
    ]:
        with pytest.raises(komadai.KomadaiError, match=cause):
            call()


def test_a_review_annotates_its_record():
    review = komadai.review(komadai.read("1. P-7f P-3d 2. B-5e Bx5e")[0], language="ja")
    blunder = list(review.record.root.mainline())[2]
    assert "角" in blunder.comment and len(blunder.parent.children) > 1


def test_the_table_ranks_moves():
    ranked = komadai.AnimalTable().rank_moves(Game("animal"))
    assert sorted(value.plies for value in ranked.values()) == [76, 78, 78, 78]
    assert list(ranked)[-1] == "2c2b"


def test_a_problem_from_a_book_gives_the_defender_the_rest():
    problem = Game("kl7/1p7/9/9/9/9/9/9/9 b L 1")
    assert komadai.solve_mate(problem, rest=False).result == "mate"
    assert komadai.solve_mate(problem).sfen.endswith("L2r2b4g4s4n2l17p 1")
