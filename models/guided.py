"""Runs a network that reads the programs' verdicts beside the molecule's tokens."""

from collections.abc import Collection, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from molkind.chem.molecule import Molecule
from molkind.models.features import TOKENS, features_of
from molkind.models.network import StoredNetwork, probabilities_of
from molkind.models.predictor import Probabilities
from molkind.models.vocabulary import count_tokens

# For each molecule, the classes whose programs say yes.
Matches = Sequence[Collection[str]]

# A program's yes weighs as much as a token that occurs three or four times.
YES_WEIGHT = 1.5


class GuidedNetwork(StoredNetwork):
    """Knows programs by their classes: it heeds one that was mended, and ignores a new one."""

    def predict(self, molecules: Sequence[Molecule], matches: Matches) -> Probabilities:
        """Molecules by classes."""
        rows, sums = self._rows, []
        own = np.zeros((len(molecules), len(self.class_ids)), dtype=np.float32)
        for features, yes, own_yes in zip(features_of(molecules), matches, own, strict=True):
            tokens, weights = count_tokens(self._vocabulary, features.tokens)
            programs = np.array(sorted([rows[term] for term in yes if term in rows]), np.int64)
            columns = self._columns[programs]
            own_yes[columns[columns >= 0]] = 1
            shares = np.full((1, len(tokens) + len(programs)), YES_WEIGHT, dtype=np.float32)
            shares[0, : len(tokens)] = weights
            inputs = {"tokens": np.concatenate([tokens, programs])[None], "shares": shares}
            sums.append(self._encoder.run(None, inputs)[0])
        if not sums:
            return own
        return probabilities_of(self._head.run(None, {"sums": np.concatenate(sums), "own": own})[0])

    @cached_property
    def _rows(self) -> dict[str, int]:
        """Each program's row in the table. They follow those of the tokens."""
        first = TOKENS + len(self._vocabulary)
        return {term: row for row, term in enumerate(self.card["programs"], first)}

    @cached_property
    def _columns(self) -> NDArray[np.int64]:
        """For each row of the table, the column of the class that its program decides, or -1."""
        columns = np.full(TOKENS + len(self._vocabulary) + len(self._rows), -1)
        for column, term in enumerate(self.class_ids):
            if term in self._rows:
                columns[self._rows[term]] = column
        return columns
