"""Compiles the kernels, and launches them on PyTorch's tensors."""

import struct
import subprocess
import tempfile
from pathlib import Path

import cupy
import numpy as np
import torch

LANES = 32
# More would leave each too few registers, and gain nothing.
GAMES_PER_MULTIPROCESSOR = 16


class Kernels:
    def __init__(self) -> None:
        properties = torch.cuda.get_device_properties()
        self.games = GAMES_PER_MULTIPROCESSOR * properties.multi_processor_count
        with tempfile.NamedTemporaryFile(suffix=".cubin") as binary:
            flags = (
                f"-std=c++20 -O3 --use_fast_math -arch=native -cubin -D{GAMES_PER_MULTIPROCESSOR=}".split()
            )
            subprocess.run(
                ["nvcc", *flags, "-o", binary.name, Path(__file__).parent / "kernels/kernels.cu"], check=True
            )
            self.module = cupy.RawModule(path=binary.name)
            self.module.compile()

    def launch(self, name: str, blocks: int, threads: int, *arguments: torch.Tensor) -> None:
        pointers = tuple(np.uint64(argument.data_ptr()) for argument in arguments)
        self.module.get_function(name)((blocks,), (threads,), pointers)


def upload(content: bytes) -> torch.Tensor:
    return torch.tensor(np.frombuffer(content, np.uint8))


def pack(layout: str, *fields: float) -> torch.Tensor:
    """One of the kernels' structs, from a format of the `struct` module."""
    return upload(struct.pack(layout, *fields))
