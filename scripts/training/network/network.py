"""The network, made only of layers that Tesseract can run, and computed as Tesseract computes them."""

import torch
from torch import nn
from torch.nn import functional

# The picture is first cut into squares of this many pixels, so the network has a column for each.
BLOCK = 3


class Convolution(nn.Conv2d):
    def forward(self, planes: torch.Tensor) -> torch.Tensor:
        # Tesseract pads with noise. The rows that it spoils are left out, and the columns lie in the line's margin.
        before, after = torch.empty(2, *planes.shape[:3], self.kernel_size[1] // 2).uniform_(-1, 1)
        padded = torch.cat([before, planes, after], 3).contiguous(memory_format=torch.channels_last)
        # Between two layers each value is one byte, which ends at 1.
        return functional.hardtanh(super().forward(padded), 0, 1, inplace=True)


class Network(nn.Module):
    """Strokes are found at any height, then each column is summed up, and is read among its neighbours and in its line."""

    def __init__(self, height: int, outputs: int, strokes: int, column: int, neighbours: list[int], memory: int):
        super().__init__()
        self.height = height
        self.strokes = Convolution(BLOCK * BLOCK, strokes, (3, 3))
        self.column = Convolution(strokes, column, (height // BLOCK - 2, 1))
        depths = zip([column, *neighbours], neighbours)
        self.neighbours = nn.Sequential(*(Convolution(before, after, (1, 3)) for before, after in depths))
        self.memory = nn.LSTM(neighbours[-1], memory, bidirectional=True)
        self.output = nn.Linear(2 * memory, outputs)
        with torch.no_grad():
            for layer in (self.strokes, self.column, *self.neighbours):
                layer.bias.fill_(0.05)
            # A filter starts out blind to plain paper.
            self.strokes.weight -= self.strokes.weight.mean((1, 2, 3), keepdim=True)

    def forward(self, pictures: torch.Tensor) -> torch.Tensor:
        """The logarithm of each output's chance, by column and picture."""
        # Tesseract lists the pixels of a square column by column.
        blocks = functional.pixel_unshuffle(pictures.transpose(2, 3), BLOCK).transpose(2, 3)
        columns = self.neighbours(self.column(self.strokes(blocks)))
        return self.output(self.memory(columns[:, :, 0].permute(2, 0, 1))[0]).log_softmax(2)
