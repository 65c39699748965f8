"""A small network that says by which pathway, if any, nature makes a molecule like this one."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from molkind.base.errors import MolkindError
from molkind.base.files import replacing
from molkind.chem.molecule import Molecule
from molkind.models.features import FEATURES_VERSION, TOKENS, features_of

# A pathway, a superclass and a class. The last two may be empty.
Label = tuple[str, str, str]

FORMAT = 1
SHIPPED = Path(__file__).with_name("origin.npz")
NO_PATHWAY = "No pathway"
# All tokens but those of stereochemistry, which tells how a structure was drawn and not its origin.
_ATOM_COLUMNS = np.delete(np.arange(TOKENS), [7, 8, 14, 22])
_MOLECULE_COLUMNS = slice(0, TOKENS - 1)
# How likely a pathway, a superclass and a class must be to be given.
_NEEDED = (0.5, 0.45, 0.8)
# Doubt between two pathways is harmless. Doubt that the molecule is natural at all is not.
_TOO_DOUBTFUL = 0.25


class Weights(NamedTuple):
    """`table` has a row for each token of `vocabulary`, in steps of `scale`.

    `labels` has a `Label` for each output.
    """

    vocabulary: NDArray[np.uint32]
    table: NDArray[np.int8]
    scale: NDArray[np.float32]
    hidden_bias: NDArray[np.float32]
    output: NDArray[np.float32]
    output_bias: NDArray[np.float32]
    labels: NDArray[np.str_]

    def save(self, path: Path) -> None:
        """Write the weights, with the versions of the format and of the tokens."""
        with replacing(path) as scratch, scratch.open("wb") as file:
            np.savez_compressed(file, versions=[FORMAT, FEATURES_VERSION], **self._asdict())

    @staticmethod
    def load(path: Path = SHIPPED) -> "Weights":
        """Read what `save` wrote."""
        with np.load(path) as stored:
            if stored["versions"].tolist() != [FORMAT, FEATURES_VERSION]:
                raise MolkindError(f"{path} is of another version: run `molkind levels train`")
            return Weights(*(stored[name] for name in Weights._fields))


def tokens_of(molecules: Sequence[Molecule]) -> list[NDArray[np.uint32]]:
    """Each molecule's distinct tokens, sorted."""
    distinct = []
    for features in features_of(molecules):
        rows = features.tokens
        tokens = np.concatenate([rows[:-1, _ATOM_COLUMNS].ravel(), rows[-1, _MOLECULE_COLUMNS]])
        tokens.sort()
        distinct.append(np.append(tokens[0], tokens[1:][tokens[1:] != tokens[:-1]]))
    return distinct


def known_rows(vocabulary: NDArray[np.uint32], tokens: NDArray[np.uint32]) -> NDArray[np.intp]:
    """The places in a sorted vocabulary of those tokens that it has."""
    places = vocabulary.searchsorted(tokens)
    return places.compress(vocabulary.take(places, mode="clip") == tokens)


class OriginModel:
    """Gives NPClassifier's labels. Each molecule is computed alone, so a batch changes nothing."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._tiers = [np.unique(tier, return_inverse=True) for tier in weights.labels.T]
        self._no_pathway = weights.labels[:, 0].tolist().index(NO_PATHWAY)

    def labels(self, molecules: Sequence[Molecule]) -> list[dict[str, float]]:
        """For each molecule, its pathway, superclass and class with their probabilities.

        The list ends at the first of them that is in doubt.
        """
        return list(map(self._labels, tokens_of(molecules)))

    def _labels(self, tokens: NDArray[np.uint32]) -> dict[str, float]:
        weights = self._weights
        rows = weights.table.take(known_rows(weights.vocabulary, tokens), axis=0)
        hidden = rows.sum(axis=0, dtype=np.int32).astype(np.float32) * weights.scale
        hidden = hidden * len(tokens) ** -0.5 + weights.hidden_bias
        logits = np.maximum(hidden, 0) @ weights.output + weights.output_bias
        chances = np.exp(logits - logits.max())
        chances /= chances.sum()
        if (doubt := float(chances[self._no_pathway])) >= _TOO_DOUBTFUL:
            return {NO_PATHWAY: round(doubt, 3)}
        found: dict[str, float] = {}
        for (names, groups), needed in zip(self._tiers, _NEEDED, strict=True):
            totals = np.bincount(groups, chances)
            best = totals.argmax()
            if totals[best] < needed or not names[best]:
                break
            found[str(names[best])] = round(float(totals[best]), 3)
            chances *= groups == best
        return found
