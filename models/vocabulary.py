"""Turns tokens into the rows of a network's table."""

import numpy as np
from numpy.typing import NDArray

from molkind.models.features import TOKENS


def look_up(vocabulary: NDArray[np.uint32], tokens: NDArray[np.uint32]) -> NDArray[np.int64]:
    """Table rows for a sorted vocabulary. The first `TOKENS` rows mean "unknown", one a column."""
    places = np.searchsorted(vocabulary, tokens)
    known = vocabulary.take(places, mode="clip") == tokens
    return np.where(known, places + TOKENS, np.arange(TOKENS))
