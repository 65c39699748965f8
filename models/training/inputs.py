"""A dataset's molecules in the form that each kind of network reads."""

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import sparse
from torch import Tensor

from molkind.models.features import TOKENS
from molkind.models.guided import YES_WEIGHT
from molkind.models.incidence import incidence
from molkind.models.training.architectures import Bags, Batch
from molkind.models.training.dataset import Dataset
from molkind.models.vocabulary import count_tokens, look_up
from molkind.ontology.ontology import Rows

_CHUNK = 100_000


class GraphInputs:
    """Each atom's table rows, and its neighbours."""

    def __init__(self, dataset: Dataset, vocabulary: NDArray[np.uint32]) -> None:
        self._dataset = dataset
        self.table_rows = TOKENS + len(vocabulary)
        tokens = dataset.features.tokens
        self._tokens = np.empty(tokens.shape, dtype=np.int32)
        for start in range(0, len(tokens), _CHUNK):
            chunk = slice(start, start + _CHUNK)
            self._tokens[chunk] = look_up(vocabulary, tokens[chunk])

    def batch(self, rows: Rows, device: str) -> Batch:
        """The input for these molecules."""
        lines, sizes = self._dataset.lines(rows)
        features = self._dataset.features
        arrays = self._tokens[lines], features.neighbours[lines], features.bonded[lines], sizes
        return Batch(*(torch.from_numpy(array).to(device).long() for array in arrays))


class CountInputs:
    """Each molecule's table rows, weighted by log(1 + count)."""

    def __init__(self, dataset: Dataset, vocabulary: NDArray[np.uint32]) -> None:
        self._bags = self._counted(dataset, vocabulary)
        self.table_rows: int = self._bags.shape[1]

    def batch(self, rows: Rows, device: str) -> Bags:
        """The input for these molecules."""
        bags = self._bags[rows]
        arrays = bags.indices.astype(np.int64), bags.data, np.diff(bags.indptr).astype(np.int64)
        used, weights, sizes = (torch.from_numpy(array).to(device) for array in arrays)
        return Bags(used, weights, sizes, self._own(rows, device))

    def _counted(self, dataset: Dataset, vocabulary: NDArray[np.uint32]) -> sparse.csr_array:
        counted = [
            np.unique(look_up(vocabulary, one), return_counts=True) for one in dataset.tokens()
        ]
        bags = [(rows, np.log1p(counts, dtype=np.float32)) for rows, counts in counted]
        return _stacked(bags, TOKENS + len(vocabulary))

    def _own(self, rows: Rows, device: str) -> Tensor | None:
        return None


class GuidedInputs(CountInputs):
    """The known tokens, and after them a row for each program that says yes."""

    def __init__(self, dataset: Dataset, vocabulary: NDArray[np.uint32]) -> None:
        super().__init__(dataset, vocabulary)
        self._dataset = dataset
        self._own_yes = incidence(dataset.matches, dataset.class_ids)

    def starting_logits(self) -> tuple[Tensor, Tensor]:
        """Each class's log-odds where its own program does not say yes, and what a yes adds."""
        dataset = self._dataset
        yes = self._own_yes[dataset.train]
        matched, found = yes.sum(axis=0), yes.multiply(dataset.matrix[dataset.train]).sum(axis=0)
        missed, others = dataset.members - found, len(dataset.train) - matched
        without = np.log((missed + 0.5) / (others - missed + 0.5))
        gain = (np.log((found + 0.5) / (matched - found + 0.5)) - without) * (matched > 0)
        return torch.tensor(without).float(), torch.tensor(gain).float()

    def _counted(self, dataset: Dataset, vocabulary: NDArray[np.uint32]) -> sparse.csr_array:
        bags = [count_tokens(vocabulary, tokens) for tokens in dataset.tokens()]
        yes = incidence(dataset.matches, dataset.programs) * np.float32(YES_WEIGHT)
        return sparse.hstack([_stacked(bags, TOKENS + len(vocabulary)), yes], format="csr")

    def _own(self, rows: Rows, device: str) -> Tensor:
        return torch.from_numpy(self._own_yes[rows].toarray()).to(device).float()


def _stacked(
    bags: list[tuple[NDArray[np.int64], NDArray[np.float32]]], width: int
) -> sparse.csr_array:
    rows, weights = zip(*bags, strict=True)
    parts = np.concatenate(weights), np.concatenate(rows), np.cumsum([0, *map(len, rows)])
    return sparse.csr_array(parts, shape=(len(bags), width))
