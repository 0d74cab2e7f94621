"""Multiplies a network's scores. Training makes them larger, and the search's margins and the review's rules are in pawns."""

import argparse
from pathlib import Path

from network import Network

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("net", type=Path)
parser.add_argument("out", type=Path)
parser.add_argument("factor", type=float)
arguments = parser.parse_args()
network = Network.from_bytes(arguments.net.read_bytes())
network.output *= arguments.factor
network.tempo *= arguments.factor
arguments.out.write_bytes(network.to_bytes())
