"""Prints the seconds of cshogi's best pass over a JSON list of records, and the moves that it finds."""

import json
import sys
import time

from cshogi import CSA, KIF


def read_csa(text: str) -> CSA.Parser:
    # Quicker than Parser.parse_str, which also splits the text into games.
    parser = CSA.Parser()
    parser.parse_csa_str(text)
    return parser


read = read_csa if sys.argv[1] == "csa" else KIF.Parser.parse_str
with open(sys.argv[2], encoding="utf-8") as file:
    texts: list[str] = json.load(file)

began, best = time.perf_counter(), float("inf")
while time.perf_counter() - began < 1:
    start = time.perf_counter()
    for text in texts:
        read(text)
    best = min(best, time.perf_counter() - start)
print(json.dumps([best, sum(len(read(text).moves) for text in texts)]))
