"""How unlike the training molecules a molecule is."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from molkind.chem.molecule import Molecule
from molkind.models.features import ENVIRONMENTS, features_of

# From this share on, a molecule is marked as unlike anything in training.
UNFAMILIAR = 0.3
# In a molecule as small as methanol each environment is the whole molecule, so no other has it.
# A share is therefore taken of at least this many, which 14 atoms have.
_FEWEST_ENVIRONMENTS = 28


def unseen_shares(seen: NDArray[np.uint32], molecules: Sequence[Molecule]) -> NDArray[np.float32]:
    """The share of each molecule's atom environments that the sorted hashes `seen` lack."""
    shares = np.empty(len(molecules), dtype=np.float32)
    for number, features in enumerate(features_of(molecules)):
        hashes = features.tokens[:-1, ENVIRONMENTS]
        unseen = seen.take(np.searchsorted(seen, hashes), mode="clip") != hashes
        shares[number] = np.count_nonzero(unseen) / max(unseen.size, _FEWEST_ENVIRONMENTS)
    return shares
