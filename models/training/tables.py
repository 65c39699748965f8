"""A large embedding table, of which a step reads and updates only the rows that it needs."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag


class Table(nn.Module):
    """Sums weighted rows into bags."""

    def __init__(self, rows: int, width: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(0.02 * torch.randn(rows, width))

    def forward(self, rows: Tensor, weights: Tensor, sizes: Tensor) -> Tensor:
        """`sizes` says how many of the rows, in order, go into each bag."""
        bags: Tensor = _Bags.apply(self.weight, rows, weights, sizes)  # type: ignore[no-untyped-call]
        return bags


def _sum_bags(table: Tensor, rows: Tensor, weights: Tensor, sizes: Tensor) -> Tensor:
    starts = sizes.cumsum(0) - sizes
    return embedding_bag(rows, table.detach(), starts, mode="sum", per_sample_weights=weights)


class _Bags(torch.autograd.Function):
    """`embedding_bag`, but its gradient has one line per distinct row and not one per use."""

    @staticmethod
    def forward(ctx: Any, table: Tensor, rows: Tensor, weights: Tensor, sizes: Tensor) -> Tensor:
        ctx.save_for_backward(rows, weights, sizes)
        ctx.shape = table.shape
        return _sum_bags(table, rows, weights, sizes)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None, None, None]:
        rows, weights, sizes = ctx.saved_tensors
        rows, order = rows.int().sort(stable=True)
        distinct, uses = rows.unique_consecutive(return_counts=True)
        bags = torch.repeat_interleave(sizes).index_select(0, order)
        values = _sum_bags(gradient.contiguous(), bags, weights.index_select(0, order), uses)
        sparse = torch.sparse_coo_tensor(distinct[None], values, ctx.shape, check_invariants=False)
        return sparse, None, None, None


class RowAdagrad(torch.optim.Optimizer):
    """Adagrad for a `Table`, with one slowly fading sum of squares for each row."""

    def __init__(self, table: Table, rate: float) -> None:
        super().__init__([table.weight], {"lr": rate})
        self.weight = table.weight
        self.state[self.weight]["squares"] = self.weight.new_zeros(len(self.weight))

    def step(self, closure: None = None) -> None:  # type: ignore[override]
        assert self.weight.grad is not None
        rows, values = self.weight.grad._indices()[0], self.weight.grad._values()
        squares = self.state[self.weight]["squares"]
        squares[rows] = 0.99 * squares[rows] + values.norm(dim=1).square() / values.shape[1]
        values *= (-self.param_groups[0]["lr"] / (squares[rows].sqrt() + 1e-9))[:, None]
        self.weight.data.index_add_(0, rows, values)
