"""What the ensemble asks of a learned model."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from molkind.chem.molecule import Molecule

Probabilities = NDArray[np.float32]


@runtime_checkable
class Predictor(Protocol):
    """A model that gives each molecule a probability for each of its classes."""

    @property
    def name(self) -> str:
        """A short name, unique within an ensemble."""

    @property
    def version(self) -> str:
        """A text that changes whenever the answers may change."""

    @property
    def class_ids(self) -> Sequence[str]:
        """The classes, in the order of the columns."""

    def predict(self, molecules: Sequence[Molecule]) -> Probabilities:
        """Molecules by classes. NaN means that the model abstains."""
