"""Labels of an ontology's rows, as a matrix."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from molkind.ontology.ontology import Ontology


def label_matrix(ontology: Ontology, class_ids: Sequence[str]) -> sparse.csr_array:
    """Rows by classes: true where ChEBI files the structure at or below the class."""
    columns = {class_id: column for column, class_id in enumerate(class_ids)}
    by_parents: dict[tuple[str, ...], list[int]] = {}
    indices: list[int] = []
    starts = [0]
    for term in ontology.structures:
        parents = tuple(ontology.parents(term, waived=True))
        if parents not in by_parents:
            above = set(parents).union(*(ontology.ancestors(one, waived=True) for one in parents))
            by_parents[parents] = [columns[one] for one in above if one in columns]
        indices += by_parents[parents]
        if term in columns:
            indices.append(columns[term])
        starts.append(len(indices))
    shape = (len(ontology.structures), len(class_ids))
    matrix = sparse.csr_array((np.ones(len(indices), dtype=bool), indices, starts), shape=shape)
    matrix.sort_indices()
    return matrix
