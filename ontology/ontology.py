"""An ontology with its structures: members, splits and benchmark classes."""

import hashlib
import shutil
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Literal

import numpy as np
import orjson
from numpy.typing import NDArray

from molkind.base.cache import cache_folder, cached
from molkind.base.errors import MolkindError
from molkind.base.files import replacing
from molkind.ontology.axioms import Axioms
from molkind.ontology.hierarchy import Hierarchy
from molkind.ontology.obo import Columns, read_obo

Part = Literal["train", "validation", "test"]
Rows = NDArray[np.int64]

STARTER = Path(__file__).with_name("starter.obo")
BENCHMARK_MEMBERS = 25
_CACHE_FORMAT = 1


def skeleton(inchikey: str) -> str:
    """The InChIKey's first block, which stereoisomers and charge forms share."""
    return inchikey[:14]


def part_of(inchikey: str) -> Part:
    """The part of the 80/10/10 split that a structure belongs to."""
    tenth = int.from_bytes(hashlib.sha256(skeleton(inchikey).encode()).digest()[:8]) % 10
    return "test" if tenth == 9 else "validation" if tenth == 8 else "train"


class Ontology(Hierarchy):
    """Terms whose structure has an InChIKey are numbered: a "row" indexes `structures`."""

    def __init__(self, columns: Columns, digest: str, axioms: Axioms | None = None) -> None:
        ids = columns["ids"]
        super().__init__(
            dict(zip(ids, columns["names"], strict=True)),
            dict(zip(ids, columns["parents"], strict=True)),
            axioms,
            columns["secondary_ids"],
        )
        self.digest = digest
        self.release = columns["release"]
        self.obsolete_ids = frozenset(columns["obsolete_ids"])
        self.definitions = _present(ids, columns["definitions"])
        self.smiles = _present(ids, columns["smiles"])
        keys = _present(ids, columns["inchikeys"])
        self.inchikeys = {term: key for term, key in keys.items() if term in self.smiles}
        self.structures = list(self.inchikeys)
        self.rows = {term: row for row, term in enumerate(self.structures)}
        stars = dict(zip(ids, columns["stars"], strict=True))
        self.three_star = np.array([stars[term] == 3 for term in self.structures], dtype=bool)

    @staticmethod
    def open(path: Path, axioms: Axioms | None = None) -> "Ontology":
        """Open an OBO file. It is converted on first use, and cached by its content's hash."""
        try:
            with path.open("rb") as file:
                digest = hashlib.file_digest(file, "sha256").hexdigest()
        except OSError as error:
            raise MolkindError(f"cannot read the ontology {path}: {error.strerror}") from error

        def convert(terms: Path) -> None:
            # Rows may be numbered differently this time, so nothing computed from them may stay.
            for derived in terms.parent.iterdir():
                if derived.is_dir():
                    shutil.rmtree(derived)
                elif derived.suffix != ".lock":
                    derived.unlink()
            with replacing(terms) as scratch:
                scratch.write_bytes(orjson.dumps(read_obo(path)))

        return cached(
            _cache_of(digest) / f"terms-{_CACHE_FORMAT}.json",
            lambda terms: Ontology(orjson.loads(terms.read_bytes()), digest, axioms),
            convert,
        )

    @property
    def cache(self) -> Path:
        """A folder for whatever is computed from this file."""
        return _cache_of(self.digest)

    def members(self, class_id: str) -> Rows:
        """The rows filed at or below a class, by ChEBI's edges as they are."""
        return self._rows_of(self.descendants(class_id, waived=True) | {class_id})

    def sound_members(self, class_id: str) -> Rows:
        """The members that a program must find.

        None is reached through a waived edge, or through a compound of another skeleton.
        """
        start = (class_id, self._skeleton(class_id))
        seen = {start}
        frontier = [start]
        while frontier:
            term, required = frontier.pop()
            for child in self.children(term):
                own = self._skeleton(child)
                state = (child, required or own)
                if own in (None, state[1]) and state not in seen:
                    seen.add(state)
                    frontier.append(state)
        return self._rows_of({term for term, _ in seen})

    def in_parts(self, *parts: Part) -> NDArray[np.bool_]:
        """For each row, whether it lies in one of these parts of the split."""
        return np.isin(self._parts, parts)

    def member_counts(self) -> Counter[str]:
        """How many members each class has."""
        return self._member_counts

    def benchmark_classes(self, min_members: int = BENCHMARK_MEMBERS) -> list[str]:
        """The classes with enough members to be learned and scored."""
        return [term for term in self.names if self._member_counts[term] >= min_members]

    @cached_property
    def _member_counts(self) -> Counter[str]:
        counts = Counter(self.structures)
        families = Counter(tuple(self._parents[term]) for term in self.structures)
        for parents, size in families.items():
            above = set(parents).union(*(self.ancestors(term, waived=True) for term in parents))
            for term in above:
                counts[term] += size
        return counts

    @cached_property
    def _parts(self) -> NDArray[np.str_]:
        return np.array([part_of(key) for key in self.inchikeys.values()])

    def _skeleton(self, term: str) -> str | None:
        key = self.inchikeys.get(term)
        return skeleton(key) if key else None

    def _rows_of(self, terms: Iterable[str]) -> Rows:
        rows = [self.rows[term] for term in terms if term in self.rows]
        return np.array(sorted(rows), dtype=np.int64)


def _present(ids: list[str], values: list[str | None]) -> dict[str, str]:
    return {term: value for term, value in zip(ids, values, strict=True) if value}


def _cache_of(digest: str) -> Path:
    return cache_folder() / "ontologies" / digest[:16]
