"""Sets of classes as a sparse matrix."""

from collections.abc import Collection, Sequence
from itertools import chain

import numpy as np
from scipy import sparse


def incidence(groups: Sequence[Collection[str]], class_ids: Sequence[str]) -> sparse.csr_array:
    """Groups by classes: whether the group holds the class."""
    columns = {term: column for column, term in enumerate(class_ids)}
    lists = [[columns[term] for term in group if term in columns] for group in groups]
    indices = np.fromiter(chain.from_iterable(lists), dtype=np.int64)
    parts = np.ones(len(indices), dtype=bool), indices, np.cumsum([0, *map(len, lists)])
    return sparse.csr_array(parts, shape=(len(groups), len(class_ids)))
