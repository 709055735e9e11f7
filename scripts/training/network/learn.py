"""Teaches the network in the current folder, as its `task.json` says, and writes `model.lstm`. It goes on after the last whole epoch."""

import json
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from lines import Line, batches_of, lines_in, pictures_of
from lstm_file import lstm_file
from muon import Muon
from network import Network

CHECKPOINT = Path("checkpoint")
# The learning rate rises over the first of these shares of the training, and falls to nothing over the second.
RISE, FALL = 0.01, 0.75
LARGEST_GRADIENT = 5


def optimisers_for(network: Network, rate: float, decay: float) -> list[torch.optim.Optimizer]:
    hidden, others = [], []
    for weights in network.parameters():
        (hidden if weights.dim() > 1 and weights is not network.output.weight else others).append(weights)
    return [Muon(hidden, rate, decay), torch.optim.AdamW(others, rate, betas=(0.9, 0.99), weight_decay=decay)]


def loss_on(network: Network, batch: list[Line], random: np.random.Generator) -> torch.Tensor:
    chances = network(pictures_of(batch, random))
    columns, _, outputs = chances.shape
    wanted = torch.tensor([output for line in batch for output in line.outputs])
    lengths = [len(line.outputs) for line in batch]
    return functional.ctc_loss(chances, wanted, [columns] * len(batch), lengths, outputs - 1, "sum", zero_infinity=True)


def learn(task: dict) -> None:
    # With more threads, the result would depend on how many there are.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(task["seed"])
    network = Network(task["height"], task["outputs"], **task["network"]).to(memory_format=torch.channels_last)
    optimisers = optimisers_for(network, task["learningRate"], task["weightDecay"])
    kept = [network, *optimisers]
    done, states = torch.load(CHECKPOINT) if CHECKPOINT.exists() else (0, [])
    for part, state in zip(kept, states):
        part.load_state_dict(state)

    lines = [line for file in task["files"] for line in lines_in(file, task["height"])]
    for epoch in range(done, task["epochs"]):
        random = np.random.default_rng([task["seed"], epoch])
        torch.manual_seed(random.integers(2**32))
        batches, total = batches_of(lines, task["linesInStep"], random), 0
        for at, batch in enumerate(batches):
            share = (epoch + (at + 0.5) / len(batches)) / task["epochs"]
            loss = loss_on(network, batch, random)
            network.zero_grad()
            (loss / task["linesInStep"]).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), LARGEST_GRADIENT)
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = task["learningRate"] * min(share / RISE, 1, (1 - share) / FALL)
                optimiser.step()
            total += loss.item()
        torch.save((epoch + 1, [part.state_dict() for part in kept]), f"{CHECKPOINT}.part")
        Path(f"{CHECKPOINT}.part").replace(CHECKPOINT)
        print(
            f"Epoch {epoch + 1} of {task['epochs']}: a loss of {total / len(lines):.3f} for each of {len(lines)} lines."
        )
    Path("model.lstm").write_bytes(lstm_file(network))


learn(json.loads(Path("task.json").read_text()))
