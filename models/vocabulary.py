"""Turns tokens into the rows of a network's table."""

import numpy as np
from numpy.typing import NDArray

from molkind.models.features import TOKENS


def look_up(vocabulary: NDArray[np.uint32], tokens: NDArray[np.uint32]) -> NDArray[np.int64]:
    """Table rows for a sorted vocabulary. The first `TOKENS` rows mean "unknown", one a column."""
    places = np.searchsorted(vocabulary, tokens)
    known = vocabulary.take(places, mode="clip") == tokens
    return np.where(known, places + TOKENS, np.arange(TOKENS))


def count_tokens(
    vocabulary: NDArray[np.uint32], tokens: NDArray[np.uint32]
) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    """The table rows of one molecule's known tokens, in order, and log(1 + count) of each."""
    ordered = np.sort(tokens, axis=None)
    ends = np.flatnonzero(
        np.concatenate([[True], ordered[1:] != ordered[:-1], [True]])[: len(ordered) + 1]
    )
    distinct = ordered[ends[:-1]]
    places = vocabulary.searchsorted(distinct)
    known = vocabulary.take(places, mode="clip") == distinct
    return places[known] + TOKENS, np.log1p((ends[1:] - ends[:-1])[known], dtype=np.float32)
