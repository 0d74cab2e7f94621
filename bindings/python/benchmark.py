"""Times the package beside cshogi.

Each figure is the best of five rounds, in which the two take turns.
"""

import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import cshogi
import cshogi.KIF
import komadai

GAMES, BATCH, MOST_MOVES, DEPTH = 1000, 4096, 256, 4


def our_playouts() -> int:
    played = 0
    for _ in range(GAMES):
        game = komadai.Game()
        for _ in range(MOST_MOVES):
            if not (moves := game.legal_moves):
                break
            game.play(random.choice(moves))
            played += 1
    return played


def their_playouts() -> int:
    played = 0
    for _ in range(GAMES):
        board = cshogi.Board()
        for _ in range(MOST_MOVES):
            if not (moves := list(board.legal_moves)):
                break
            board.push(random.choice(moves))
            played += 1
    return played


def batched_playouts(threads: int | None = None) -> int:
    batch = komadai.Batch([komadai.Game()] * BATCH, max_moves=MOST_MOVES, threads=threads)
    for _ in range(MOST_MOVES):
        batch.step(batch.random_actions())
    return BATCH * MOST_MOVES


def our_perft(game: komadai.Game, depth: int) -> int:
    if depth == 0:
        return 1
    count = 0
    for move in game.legal_moves:
        game.play(move)
        count += our_perft(game, depth - 1)
        game.undo()
    return count


def their_perft(board: cshogi.Board, depth: int) -> int:
    if depth == 0:
        return 1
    count = 0
    for move in board.legal_moves:
        board.push(move)
        count += their_perft(board, depth - 1)
        board.pop()
    return count


def our_counting_perft(game: komadai.Game, depth: int) -> int:
    if depth == 1:
        return len(game.legal_moves)
    count = 0
    for move in game.legal_moves:
        game.play(move)
        count += our_counting_perft(game, depth - 1)
        game.undo()
    return count


def their_counting_perft(board: cshogi.Board, depth: int) -> int:
    if depth == 1:
        return len(board.legal_moves)
    count = 0
    for move in board.legal_moves:
        board.push(move)
        count += their_counting_perft(board, depth - 1)
        board.pop()
    return count


def compare(name: str, ours: Callable[[], int], theirs: Callable[[], int]) -> None:
    """Each function gives the number of moves that it has handled."""
    rates = [0.0, 0.0]
    for _ in range(5):
        for side, work in enumerate([ours, theirs]):
            began = time.perf_counter()
            rates[side] = max(rates[side], work() / (time.perf_counter() - began))
    print(
        f"{name}: {rates[0]:,.0f} moves a second against {rates[1]:,.0f}, {rates[0] / rates[1]:.1f} times as fast"
    )


def write_random_game(path: str) -> None:
    game, record = komadai.Game(), komadai.Record()
    record.black, record.white, node = "青葉", "空", record.root
    while len(game.moves) < 120 and not game.outcome:
        node = node.add(game.play(random.choice(game.legal_moves)))
        node.time = random.randrange(60)
    node.end(game.outcome or game.resign())
    komadai.write_file(path, record)


def main(folder: str) -> None:
    random.seed(1)
    paths = [str(Path(folder, f"{number}.kif")) for number in range(GAMES)]
    for path in paths:
        write_random_game(path)

    def their_files() -> int:
        return sum(len(cshogi.KIF.Parser.parse_file(path).moves) for path in paths)

    def our_folder() -> int:
        return sum(len(games[0].moves) for games in komadai.read_folder(folder).values())

    def our_files() -> int:
        return sum(len(komadai.read_file(path)[0].moves) for path in paths)

    assert our_folder() == their_files() and our_perft(komadai.Game(), 3) == their_perft(cshogi.Board(), 3)
    compare("random playouts", our_playouts, their_playouts)
    compare("perft", lambda: our_perft(komadai.Game(), DEPTH), lambda: their_perft(cshogi.Board(), DEPTH))
    compare(
        "perft that only counts its last moves",
        lambda: our_counting_perft(komadai.Game(), DEPTH + 1),
        lambda: their_counting_perft(cshogi.Board(), DEPTH + 1),
    )
    compare("batched playouts", batched_playouts, their_playouts)
    compare("the same, on one thread", lambda: batched_playouts(1), their_playouts)
    compare("a folder of KIF", our_folder, their_files)
    compare("the same, a file at a time", our_files, their_files)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
