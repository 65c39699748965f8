"""The count-fingerprint network and the residual gated graph network, in torch."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import layer_norm, pad, relu

from molkind.models.features import SLOTS, TOKENS
from molkind.models.training.recipes import NetworkRecipe
from molkind.models.training.tables import Table

LARGEST_EXPONENT = 20.0
# Rows are padded to a multiple of this, as every new shape costs a new matrix kernel.
_ROW_STEP = 256


@dataclass(frozen=True)
class Batch:
    """The features of several molecules, with tokens as table rows."""

    tokens: Tensor
    neighbours: Tensor
    bonded: Tensor
    sizes: Tensor


@dataclass(frozen=True)
class Bags:
    """Several molecules as weighted table rows. `own` is the yes of each class's program."""

    rows: Tensor
    weights: Tensor
    sizes: Tensor
    own: Tensor | None


class CountEncoder(nn.Module):
    """A linear layer on log(1 + count) of each token in the molecule."""

    def __init__(self, recipe: NetworkRecipe, rows: int) -> None:
        super().__init__()
        self.table = Table(rows, recipe.width)
        self.token_dropout = recipe.token_dropout
        self.width = recipe.width

    def forward(self, batch: Bags) -> Tensor:
        weights = nn.functional.dropout(batch.weights, self.token_dropout, self.training)
        encoded: Tensor = self.table(batch.rows, weights, batch.sizes)
        return encoded


class _Neighbours(torch.autograd.Function):
    """Gathers each slot's neighbour. Bonds run both ways, so the gradient is a gather too."""

    @staticmethod
    def forward(ctx: Any, values: Tensor, neighbours: Tensor, back: Tensor, used: Tensor) -> Tensor:
        ctx.save_for_backward(back, used)
        return values[neighbours]

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None, None, None]:
        back, used = ctx.saved_tensors
        return (gradient.flatten(0, 1)[back] * used).sum(1), None, None, None


class GatedLayer(nn.Module):
    """Adds to each atom its neighbours' values, each gated by the two atoms' states."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.own = nn.Linear(width, 2 * width)
        self.sent = nn.Linear(width, 2 * width, bias=False)
        self.out = nn.Linear(width, width, bias=False)

    def forward(self, state: Tensor, neighbours: Tensor, back: Tensor, used: Tensor) -> Tensor:
        normal = layer_norm(state, state.shape[1:])
        key, kept = self.own(normal).chunk(2, dim=1)
        received = _Neighbours.apply(self.sent(normal), neighbours, back, used)  # type: ignore[no-untyped-call]
        query, value = received.chunk(2, dim=2)
        gate = torch.sigmoid(key[:, None] + query)
        updated: Tensor = state + self.out(relu(kept + (gate * value * used).sum(1)))
        return updated


class Readout(nn.Module):
    """What an atom adds to its molecule's sums: half count things, and half act as maxima."""

    def __init__(self, width: int, pooled: int) -> None:
        super().__init__()
        self.linear = nn.Linear(width, pooled)

    def forward(self, state: Tensor) -> Tensor:
        counts, peaks = self.linear(layer_norm(state, state.shape[1:])).float().chunk(2, dim=1)
        return torch.cat([relu(counts), (2 * peaks - 2).clamp(max=LARGEST_EXPONENT).exp()], dim=1)


class GraphEncoder(nn.Module):
    """Gated layers on the atoms' tokens, pooled as log(1 + sum), beside the molecule's tokens."""

    def __init__(self, recipe: NetworkRecipe, rows: int) -> None:
        super().__init__()
        self.table = Table(rows, recipe.width)
        self.layers = nn.ModuleList(GatedLayer(recipe.width) for _ in range(recipe.layers))
        self.readout = Readout(recipe.width, recipe.pooled)
        self.token_dropout = recipe.token_dropout
        self.width = recipe.pooled + recipe.width

    def forward(self, batch: Batch) -> Tensor:
        tokens, sizes = batch.tokens, batch.sizes
        owner, ends = torch.repeat_interleave(sizes), sizes.cumsum(0)
        weights = torch.ones(tokens.shape, device=tokens.device)
        if self.training:
            # A whole column of a molecule goes at once, or neighbours would give it away.
            weights = nn.functional.dropout(weights[: len(sizes)], self.token_dropout)[owner]
        state = self.table(tokens.ravel(), weights.ravel(), torch.full_like(owner, TOKENS))
        state = layer_norm(state, state.shape[1:])
        whole = state[ends - 1]

        padding = (0, 0, 0, -len(owner) % _ROW_STEP)
        state, used = pad(state, padding), pad(batch.bonded, padding) > 0
        neighbours = pad(batch.neighbours + (ends - sizes)[owner, None], padding)
        owner = pad(owner, padding[2:], value=len(sizes))
        atoms = torch.arange(len(owner), device=owner.device)[:, None, None]
        returning = (neighbours[neighbours] == atoms) & used[neighbours]
        back = SLOTS * neighbours + returning.byte().argmax(dim=2)
        for layer in self.layers:
            state = layer(state, neighbours, back, used[:, :, None].to(torch.bfloat16))
        parts = self.readout(state)
        sums = parts.new_zeros(len(sizes) + 1, parts.shape[1]).index_add(0, owner, parts)[:-1]
        return torch.cat([sums.log1p(), whole], dim=1)


class Network(nn.Module):
    """An encoder, and a head from its vector to a logit for each class.

    In a guided network, the yes of a class's own program also goes straight to its logit.
    """

    def __init__(self, recipe: NetworkRecipe, rows: int, priors: Tensor) -> None:
        super().__init__()
        self.encoder = (GraphEncoder if recipe.layers else CountEncoder)(recipe, rows)
        self.hidden = nn.Linear(self.encoder.width, recipe.hidden)
        self.dropout = nn.Dropout(recipe.dropout)
        self.output = nn.Linear(recipe.hidden, len(priors))
        self.output.bias.data = priors.logit(eps=1e-4)
        self.own = nn.Parameter(torch.zeros(len(priors))) if recipe.guided else None

    def forward(self, batch: Batch | Bags) -> Tensor:
        vector = self.encoder(batch)
        hidden = nn.functional.gelu(self.hidden(layer_norm(vector, vector.shape[1:])))
        logits: Tensor = self.output(self.dropout(layer_norm(hidden, hidden.shape[1:])))
        if self.own is not None and isinstance(batch, Bags) and batch.own is not None:
            return logits.float().addcmul(self.own, batch.own)
        return logits
