"""Trains a network on tokens."""

from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import binary_cross_entropy_with_logits

from molkind.models.training.architectures import Bags, Batch, GraphEncoder, Network
from molkind.models.training.dataset import Dataset
from molkind.models.training.inputs import CountInputs, GraphInputs, GuidedInputs
from molkind.models.training.loop import fit
from molkind.models.training.recipes import NetworkRecipe, Run
from molkind.models.training.tables import RowAdagrad
from molkind.ontology.ontology import Rows


def choose_vocabulary(dataset: Dataset, size: int) -> NDArray[np.uint32]:
    """The tokens that occur in most molecules, those of rare classes counting for most."""
    lines, sizes = dataset.lines(dataset.train)
    owners = np.repeat(dataset.train, sizes).astype(np.uint64)
    worth = dataset.chances**2
    tokens, scores = [], []
    for column in dataset.features.tokens.T:
        pairs = np.sort(column[lines].astype(np.uint64) << np.uint64(32) | owners)
        pairs = pairs[np.diff(pairs, prepend=np.uint64(0)) > 0]
        distinct, starts = np.unique(pairs >> np.uint64(32), return_index=True)
        tokens.append(distinct.astype(np.uint32))
        scores.append(np.add.reduceat(worth[pairs.astype(np.uint32)], starts))
    best = np.argsort(-np.concatenate(scores), kind="stable")[:size]
    # A token of one molecule teaches nothing but that molecule.
    return np.unique(np.concatenate(tokens)[best[np.concatenate(scores)[best] > 1]])


class Trainer:
    """Holds a network, its vocabulary, and the dataset as table rows."""

    def __init__(self, dataset: Dataset, recipe: NetworkRecipe, run: Run) -> None:
        self.dataset, self.recipe, self.run = dataset, recipe, run
        self.vocabulary = choose_vocabulary(dataset, recipe.vocabulary)
        self._inputs = (
            GraphInputs if recipe.layers else GuidedInputs if recipe.guided else CountInputs
        )(dataset, self.vocabulary)
        torch.manual_seed(run.seed)
        priors = torch.tensor(dataset.priors)
        self.network = Network(recipe, self._inputs.table_rows, priors)
        if isinstance(self._inputs, GuidedInputs) and self.network.own is not None:
            self.network.output.bias.data, self.network.own.data = self._inputs.starting_logits()
        self.network.to(run.device)
        self._positive_weights = (priors**-recipe.positive_power).to(run.device)

    def batch(self, rows: Rows) -> Batch | Bags:
        """The network's input for these molecules."""
        return self._inputs.batch(rows, self.run.device)

    def fit(self, checkpoint: Path) -> float:
        """Train, and return the epochs done."""
        encoder = self.network.encoder
        if self.run.compile and isinstance(encoder, GraphEncoder):
            for module in (*encoder.layers, encoder.readout):
                module.compile()
        return fit(self.network, self._optimisers(), self._epoch, self._loss, self.run, checkpoint)

    def _optimisers(self) -> list[torch.optim.Optimizer]:
        recipe, table = self.recipe, self.network.encoder.table
        matrices, others = [], []
        for name, parameter in self.network.named_parameters():
            if name.endswith(("own.weight", "sent.weight", "out.weight", "linear.weight")):
                matrices.append(parameter)
            elif parameter is not table.weight:
                others.append(parameter)
        groups = [
            {"params": [one for one in others if one.ndim > 1], "weight_decay": recipe.decay},
            {"params": [one for one in others if one.ndim == 1], "weight_decay": 0},
        ]
        optimisers = [
            RowAdagrad(table, recipe.table_rate),
            torch.optim.AdamW(groups, recipe.rate, betas=(0.9, 0.99), fused=True),
        ]
        if matrices:
            optimisers.append(torch.optim.Muon(matrices, recipe.layer_rate, weight_decay=0.02))
        return optimisers

    def _epoch(self, generator: np.random.Generator) -> list[Rows]:
        rows = generator.permutation(self.dataset.draw(generator))
        return np.array_split(rows, max(1, len(rows) // self.dataset.batch(self.recipe.batch)))

    def _loss(self, rows: Rows) -> torch.Tensor:
        device = self.run.device
        labels = torch.from_numpy(self.dataset.labels(rows)).to(device).float()
        # A molecule of a thinned family stands for some of those left out.
        weights = self.dataset.chances[rows, None] ** -self.recipe.thinning_power
        return binary_cross_entropy_with_logits(
            self.network(self.batch(rows)).float(),
            labels,
            torch.tensor(weights, dtype=torch.float32, device=device),
            pos_weight=self._positive_weights,
            reduction="sum",
        ) / len(rows)
