"""
Muon, by Keller Jordan and others, makes each step of a matrix orthogonal. This network learns several times as fast with it
as with Adam. PyTorch's own takes no convolutions, and computes in bfloat16, which is very slow on most processors.
"""

import torch

MOMENTUM = 0.95
# With this factor a step is as large as one of Adam's, so both can have one learning rate.
LIKE_ADAM = 0.2


def orthogonal(matrix: torch.Tensor) -> torch.Tensor:
    """Nearly, by five steps of the Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix


class Muon(torch.optim.Optimizer):
    def __init__(self, parameters: list[torch.Tensor], lr: float, weight_decay: float):
        super().__init__(parameters, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:
        for group in self.param_groups:
            for weights in group["params"]:
                trend = self.state[weights].setdefault("trend", torch.zeros_like(weights))
                trend.lerp_(weights.grad, 1 - MOMENTUM)
                step = orthogonal(weights.grad.lerp(trend, MOMENTUM).flatten(1))
                weights.mul_(1 - group["lr"] * group["weight_decay"])
                weights.sub_(step.reshape(weights.shape), alpha=group["lr"] * LIKE_ADAM * max(step.shape) ** 0.5)
