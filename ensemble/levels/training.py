"""Fits the origin model: one hidden layer on a molecule's distinct tokens."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from tqdm import trange

from molkind.ensemble.levels.origin import NO_PATHWAY, Label, Weights, known_rows

_VOCABULARY, _WIDTH, _BATCH, _EPOCHS = 30_000, 96, 256, 16
_RATE, _DECAY, _TOKEN_DROPOUT, _HIDDEN_DROPOUT = 0.01, 0.05, 0.4, 0.15
_FEWEST_OF_A_CLASS = 15
# Calling a drug an alkaloid is worse than missing an alkaloid.
_NO_PATHWAY_WEIGHT = 1.2


def fit(tokens: Sequence[NDArray[np.uint32]], labels: Sequence[Label]) -> Weights:
    """Train on each molecule's tokens. A label with no class stands for any in its pathway."""
    torch.manual_seed(0)
    distinct, counts = np.unique(np.concatenate(tokens), return_counts=True)
    vocabulary = np.sort(distinct[np.argsort(-counts, kind="stable")[:_VOCABULARY]])
    rows = [torch.from_numpy(known_rows(vocabulary, one)) for one in tokens]
    shrink = torch.tensor([len(one) ** -0.5 for one in tokens])
    outputs, targets, allowed, pathways = _targets(labels)
    sizes = Counter(label[0] for label in labels)
    emphasis = torch.tensor(
        [
            sizes[name] ** -0.5 * (_NO_PATHWAY_WEIGHT if name == NO_PATHWAY else 1)
            for name, *_ in labels
        ]
    )
    emphasis /= emphasis.mean()

    table = nn.EmbeddingBag(len(vocabulary), _WIDTH, mode="sum")
    nn.init.normal_(table.weight, std=0.1)
    bias, output = nn.Parameter(torch.zeros(_WIDTH)), nn.Linear(_WIDTH, len(outputs))
    parameters = [table.weight, bias, *output.parameters()]
    optimiser = torch.optim.AdamW(parameters, _RATE, weight_decay=_DECAY, fused=True)
    steps = _EPOCHS * -(-len(rows) // _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, steps, pct_start=0.1)
    for _ in trange(_EPOCHS, desc="Training", disable=None):
        for batch in torch.split(torch.randperm(len(rows)), _BATCH):
            chosen = [rows[at] for at in batch.tolist()]
            owner = torch.repeat_interleave(torch.tensor([len(one) for one in chosen]))
            kept = torch.rand(len(owner)) > _TOKEN_DROPOUT
            starts = torch.searchsorted(owner[kept], torch.arange(len(batch)))
            hidden = table(torch.cat(chosen)[kept], starts) * shrink[batch, None]
            hidden = (hidden / (1 - _TOKEN_DROPOUT) + bias).relu()
            logs = output(nn.functional.dropout(hidden, _HIDDEN_DROPOUT)).log_softmax(dim=1)
            # The pathway counts on its own as well, since the first level rests on it.
            loss = sum(
                -logs.masked_fill(~mask[targets[batch]], -1e9).logsumexp(dim=1) @ emphasis[batch]
                for mask in (allowed, pathways)
            )
            optimiser.zero_grad()
            torch.autograd.backward([torch.as_tensor(loss) / _BATCH])
            optimiser.step()
            schedule.step()

    values = table.weight.detach().numpy()
    scale = np.abs(values).max(axis=0) / 127
    return Weights(
        vocabulary,
        np.rint(values / scale).astype(np.int8),
        scale,
        bias.detach().numpy(),
        np.ascontiguousarray(output.weight.detach().numpy().T),
        output.bias.detach().numpy(),
        outputs,
    )


def _targets(
    labels: Sequence[Label],
) -> tuple[NDArray[np.str_], torch.Tensor, torch.Tensor, torch.Tensor]:
    """The outputs; each example's; and for each output, those right for it and for its pathway."""
    sizes = Counter(labels)
    merged = [label if sizes[label] >= _FEWEST_OF_A_CLASS else (*label[:2], "") for label in labels]
    outputs, targets = np.unique(merged, axis=0, return_inverse=True)
    same_pathway = outputs[:, None, 0] == outputs[None, :, 0]
    allowed = np.where(outputs[:, 1:2] == "", same_pathway, np.eye(len(outputs), dtype=bool))
    return outputs, torch.tensor(targets.ravel()), torch.tensor(allowed), torch.tensor(same_pathway)
