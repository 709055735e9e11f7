"""Writes a network as the `lstm` part of a Tesseract model, with each weight as one byte."""

import struct
from typing import NamedTuple

import torch
from torch.nn import functional

from network import BLOCK, Convolution, Network

HAS_BYTE_WEIGHTS, HAS_DOUBLE_SCALES, HAS_RECODER = 1, 128, 64


class Layer(NamedTuple):
    inputs: int
    outputs: int
    weights: int
    content: bytes


def text(words: str) -> bytes:
    return struct.pack("<I", len(words)) + words.encode()


def layer(kind: str, inputs: int, outputs: int, details: bytes, weights: int = 0) -> Layer:
    header = b"\0" + text(kind) + struct.pack("<bbiiii", 0, 0, 0, inputs, outputs, weights) + text(kind)
    return Layer(inputs, outputs, weights, header + details)


def group(kind: str, outputs: int, parts: list[Layer]) -> Layer:
    details = struct.pack("<I", len(parts)) + b"".join(part.content for part in parts)
    return layer(kind, parts[0].inputs, outputs, details, sum(part.weights for part in parts))


def matrix(weights: torch.Tensor, biases: torch.Tensor) -> bytes:
    rows = torch.cat([weights, biases[:, None]], 1).double()
    scales = rows.abs().amax(1).clamp(min=1e-9) / 127
    rounded = (rows / scales[:, None]).round().to(torch.int8)
    header = struct.pack("<BIIb", HAS_BYTE_WEIGHTS | HAS_DOUBLE_SCALES, *rows.shape, 0)
    return header + rounded.numpy().tobytes() + struct.pack("<I", len(scales)) + scales.numpy().tobytes()


def dense(kind: str, weights: torch.Tensor, biases: torch.Tensor) -> Layer:
    return layer(kind, weights.shape[1], len(weights), matrix(weights, biases), weights.numel() + len(biases))


def merging(depth: int, columns: int, rows: int) -> Layer:
    return layer("Reconfig", depth, depth * columns * rows, struct.pack("<ii", columns, rows))


def convolution(trained: Convolution) -> list[Layer]:
    _, depth, rows, columns = trained.weight.shape
    window = layer("Convolve", depth, depth * rows * columns, struct.pack("<ii", columns // 2, rows // 2))
    return [window, dense("Relu", trained.weight.permute(0, 3, 2, 1).flatten(1), trained.bias)]


def column(trained: Convolution) -> list[Layer]:
    """The first and last rows hold noise. The first gets no weight, and the last is left over from the merging."""
    weights = functional.pad(trained.weight[..., 0], (1, 0))
    _, depth, rows = weights.shape
    return [merging(depth, 1, rows), dense("Relu", weights.transpose(1, 2).flatten(1), trained.bias)]


def lstm(trained: torch.nn.LSTM, direction: int) -> Layer:
    from_input, from_output, *biases = trained.all_weights[direction]
    weights = torch.cat([from_input, from_output], 1)
    admit, forget, cell, emit = map(matrix, weights.chunk(4), sum(biases).chunk(4))
    details = struct.pack("<i", weights.shape[1]) + cell + admit + forget + emit
    return layer("LSTM", trained.input_size, trained.hidden_size, details, weights.numel() + len(weights))


@torch.no_grad()
def lstm_file(network: Network) -> bytes:
    size, outputs = network.memory.hidden_size, network.output.out_features
    backward = group("RTLReversed", size, [lstm(network.memory, 1)])
    layers = [
        layer("Input", network.height, 1, struct.pack("<5i", 1, network.height, 0, 1, 0)),
        merging(1, BLOCK, BLOCK),
        *convolution(network.strokes),
        *column(network.column),
        *(part for neighbours in network.neighbours for part in convolution(neighbours)),
        group("ParBidiLSTM", 2 * size, [lstm(network.memory, 0), backward]),
        dense("Softmax", network.output.weight, network.output.bias),
    ]
    # All but the flags and the output that stands for a gap would only matter to Tesseract's own training.
    settings = text("") + struct.pack("<4i3f", HAS_BYTE_WEIGHTS | HAS_RECODER, 0, 0, outputs - 1, 0, 0, 0)
    return group("Series", outputs, layers).content + settings
