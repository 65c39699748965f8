"""An ontology's labelled molecules, and their features cached as arrays."""

import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from molkind.base.cache import cached
from molkind.base.errors import MolkindError
from molkind.base.files import replacing
from molkind.chem.graphs import Integers
from molkind.chem.molecule import Molecule
from molkind.models.features import FEATURES_VERSION, Features, featurise
from molkind.models.guided import Matches
from molkind.ontology.corpus import Corpus
from molkind.ontology.labels import label_matrix
from molkind.ontology.ontology import Ontology, Rows

_CHUNK = 128
# A molecule whose rarest class has up to this many members is seen in every epoch.
_RARE = 100
# The programs are asked about this many molecules at a time, which are cached together.
_ASKED = 16_384

AskPrograms = Callable[[Rows], Matches]


class Dataset:
    """`train` and `validation` are rows of the ontology. The test part is never read."""

    def __init__(
        self,
        ontology: Ontology,
        class_ids: Sequence[str],
        ask: AskPrograms,
        train: Rows | None = None,
    ) -> None:
        self.ontology, self.ask = ontology, ask
        self.class_ids = list(class_ids)
        self.corpus = Corpus(ontology)
        whole = np.flatnonzero(ontology.in_parts("train") & self.corpus.valid)
        self.train = whole if train is None else train
        self.validation = np.flatnonzero(ontology.in_parts("validation") & self.corpus.valid)
        if not len(self.train) or not len(self.validation):
            raise MolkindError(
                "the ontology has too few structures: both the training and the validation part "
                "need terms with a SMILES and an InChIKey"
            )
        self.matrix = label_matrix(ontology, self.class_ids)
        self.members: Integers = self.matrix[self.train].sum(axis=0)
        self.priors = (self.members.clip(1) / len(self.train)).astype(np.float32)

    def labels(self, rows: Rows) -> NDArray[np.bool_]:
        """Rows by classes."""
        return np.asarray(self.matrix[rows].toarray())

    def molecules(self, rows: Rows) -> list[Molecule]:
        """The rows' molecules."""
        return [self.corpus.molecule(row) for row in rows]

    @cached_property
    def chances(self) -> NDArray[np.float64]:
        """Each row's chance to be in an epoch: huge families of near-duplicates are thinned."""
        rarity = self.matrix.multiply(1 / np.maximum(self.members, 1)).max(axis=1).toarray()
        return np.asarray(np.sqrt(_RARE * rarity.ravel()).clip(0.1, 1))

    def draw(self, generator: np.random.Generator) -> Rows:
        """The rows of one epoch."""
        return self.train[generator.random(len(self.train)) < self.chances[self.train]]

    def batch(self, wanted: int) -> int:
        """The batch size: smaller in a small dataset, which still needs many steps."""
        return min(wanted, 1 + len(self.train) // 16)

    def lines(self, rows: Rows) -> tuple[Integers, Integers]:
        """Where these molecules' rows lie in `features`, and how many each has."""
        sizes = self._arrays["sizes"][rows]
        shifts = self._starts[rows] - (sizes.cumsum() - sizes)
        return np.repeat(shifts, sizes) + np.arange(sizes.sum()), sizes

    def tokens(self) -> Iterator[NDArray[np.uint32]]:
        """The tokens of each of the ontology's rows. A row of the test part has none."""
        for start, size in zip(self._starts, self._arrays["sizes"], strict=True):
            yield self.features.tokens[start : start + size]

    @cached_property
    def matches(self) -> Matches:
        """For each of the ontology's rows, the programs that say yes. The test part has none."""
        matches: list[Collection[str]] = [()] * len(self.corpus.valid)
        for rows in (
            *np.split(self.train, range(_ASKED, len(self.train), _ASKED)),
            self.validation,
        ):
            for row, yes in zip(rows.tolist(), self.ask(rows), strict=True):
                matches[row] = tuple(map(sys.intern, yes))
        return matches

    @cached_property
    def programs(self) -> list[str]:
        """The programs that say yes to a training molecule."""
        return sorted({term for row in self.train.tolist() for term in self.matches[row]})

    @cached_property
    def features(self) -> Features:
        """The features of the training and validation molecules, one after another."""
        return Features(*(self._arrays[name] for name in ("tokens", "neighbours", "bonded")))

    @cached_property
    def _starts(self) -> Integers:
        return np.asarray(self._arrays["sizes"].cumsum() - self._arrays["sizes"])

    @cached_property
    def _arrays(self) -> dict[str, NDArray[Any]]:
        def load(folder: Path) -> dict[str, NDArray[Any]]:
            # The sizes are written last, so without them the folder is not complete.
            paths = {folder / "sizes.npy", *folder.glob("*.npy")}
            return {path.stem: np.asarray(np.load(path, mmap_mode="r")) for path in paths}

        def build(folder: Path) -> None:
            for name, array in self._featurise().items():
                with replacing(folder / f"{name}.npy") as scratch:
                    np.save(scratch, array)

        return cached(self.corpus.folder / f"features-{FEATURES_VERSION}", load, build)

    def _featurise(self) -> dict[str, NDArray[Any]]:
        rows = np.flatnonzero(self.ontology.in_parts("train", "validation") & self.corpus.valid)
        sizes = np.zeros(len(self.corpus.valid), dtype=np.int64)
        parts = []
        for start in tqdm(range(0, len(rows), _CHUNK), "Describing molecules", disable=None):
            chunk = rows[start : start + _CHUNK]
            features, sizes[chunk] = featurise(self.molecules(chunk))
            parts.append(vars(features))
        joined = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
        # Written last: it marks the folder as complete.
        return joined | {"sizes": sizes}


def balanced(dataset: Dataset, classes: int, members: int, seed: int) -> Dataset:
    """Up to `classes` classes of `members` training molecules each, with no molecule in two.

    The smallest classes are filled first. `train` lists one class's molecules after another.
    """
    generator = np.random.default_rng(seed)
    by_class = dataset.matrix[dataset.train].T.tocsr()
    free = np.ones(len(dataset.train), dtype=bool)
    chosen: dict[str, Rows] = {}
    for column in np.argsort(dataset.members, kind="stable"):
        candidates = by_class.indices[by_class.indptr[column] : by_class.indptr[column + 1]]
        candidates = candidates[free[candidates]]
        if len(candidates) >= members and len(chosen) < classes:
            drawn = generator.choice(candidates, members, replace=False)
            free[drawn] = False
            chosen[dataset.class_ids[column]] = dataset.train[drawn]
    if len(chosen) < 2:
        raise MolkindError(
            f"fewer than two classes have {members} training members of their own: "
            "ask --balanced for fewer members"
        )
    return Dataset(
        dataset.ontology, list(chosen), dataset.ask, np.concatenate(list(chosen.values()))
    )
