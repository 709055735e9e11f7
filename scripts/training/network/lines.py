"""Reads the files that line-files.ts writes, and deals their lines out in batches."""

import struct
from collections import defaultdict
from typing import NamedTuple

import numpy as np
import torch

# Lines that differ less than this many pixels in width can share a batch.
WIDTH_STEP = 6


class Line(NamedTuple):
    outputs: bytes
    pixels: np.ndarray


def lines_in(file: str, height: int) -> list[Line]:
    content, lines, at = np.fromfile(file, np.uint8), [], 0
    while at < len(content):
        width, signs = struct.unpack_from("<HH", content, at)
        first = at + 4 + signs
        lines.append(
            Line(content[at + 4 : first].tobytes(), content[first : first + width * height].reshape(height, width))
        )
        at = first + width * height
    return lines


def padded_width(line: Line) -> int:
    return -(-line.pixels.shape[1] // WIDTH_STEP) * WIDTH_STEP


def batches_of(lines: list[Line], size: int, random: np.random.Generator) -> list[list[Line]]:
    """All the lines once, in a new order."""
    by_width = defaultdict(list)
    for at in random.permutation(len(lines)):
        by_width[padded_width(lines[at])].append(lines[at])
    batches = [alike[at : at + size] for alike in by_width.values() for at in range(0, len(alike), size)]
    return [batches[at] for at in random.permutation(len(batches))]


def pictures_of(batch: list[Line], random: np.random.Generator) -> torch.Tensor:
    """From -1 for black to 1 for white, as Tesseract has them. Each lies anywhere in the room that it has."""
    height, width = batch[0].pixels.shape[0], padded_width(batch[0])
    pictures = np.full((len(batch), 1, height, width), 255, np.uint8)
    for picture, (_, pixels), share in zip(pictures, batch, random.random(len(batch))):
        left = int(share * (width - pixels.shape[1] + 1))
        picture[0, :, left : left + pixels.shape[1]] = pixels
    return torch.from_numpy(pictures) / 127.5 - 1
