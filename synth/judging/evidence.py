"""What an ontology's labels say about a class, and which molecules show it best."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from rdkit import Chem, rdBase

from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, parse
from molkind.ontology.corpus import Corpus
from molkind.ontology.ontology import Ontology, Rows, skeleton
from molkind.programs.cases import is_term_id
from molkind.synth.judging.definitions import plain

_ENOUGH_THREE_STAR = 10
_READABLE_SMILES = 150
_POOL = 800
_ANCHORS = 60


@dataclass(frozen=True, slots=True)
class Example:
    """A molecule as a prompt shows it."""

    smiles: str
    name: str
    remark: str = ""


@dataclass(frozen=True, slots=True)
class Specimen:
    """A molecule to try a program on, as `Molecule.to_bytes` writes it. `term` may be unknown."""

    packed: bytes
    name: str = ""
    term: str | None = None

    @staticmethod
    def of(molecule: Molecule, name: str = "") -> "Specimen":
        """One that does not come from the corpus."""
        return Specimen(molecule.to_bytes(), name)

    @property
    def molecule(self) -> Molecule:
        """The molecule, unpacked anew."""
        return Molecule.from_bytes(self.packed)

    @property
    def smiles(self) -> str:
        """Its canonical SMILES."""
        return self.packed.partition(b"\n")[0].decode()

    def example(self, remark: str = "") -> Example:
        """Ready to show."""
        return Example(self.smiles, self.name, remark)


@dataclass(frozen=True, slots=True)
class Subject:
    """A class as a prompt describes it."""

    id: str
    name: str
    definition: str | None
    generic: str | None = None
    parents: tuple["Subject", ...] = ()
    subclasses: tuple[str, ...] = ()


class Evidence:
    """Sees only the training and validation parts. What is `shown` to an author is training."""

    def __init__(self, ontology: Ontology, corpus: Corpus) -> None:
        self.ontology = ontology
        self.corpus = corpus
        self.scored = ontology.in_parts("train", "validation") & corpus.valid
        self.training = ontology.in_parts("train")
        self._lengths = np.array([len(ontology.smiles[term]) for term in ontology.structures])
        self.filed = lru_cache(4_096)(lambda term: self._usable(ontology.members(term)))
        self.sound = lru_cache(4_096)(lambda term: self._usable(ontology.sound_members(term)))

    def required(self, class_id: str) -> tuple[Rows, bool]:
        """The members that an exact program is held to, and whether they are the 3-star ones."""
        members = self.sound(class_id)
        curated = members[self.ontology.three_star[members]]
        return (curated, True) if len(curated) >= _ENOUGH_THREE_STAR else (members, False)

    def shown(self, rows: Rows) -> Rows:
        """Those of the rows that an author may see."""
        return rows[self.training[rows]]

    def siblings(self, class_id: str) -> Rows:
        """Molecules filed under the class's parents, or else higher up, but not under it."""
        level = [class_id]
        while level := [p for term in level for p in self.ontology.parents(term, waived=True)]:
            first, *others = sorted(map(self.filed, sorted(set(level))), key=len)[:2]
            rows = np.concatenate([first, *(without(other, first) for other in others)])
            rows = without(rows, self.filed(class_id))
            if len(rows):
                return rows
        return without(np.flatnonzero(self.scored), self.filed(class_id))

    def excluded(self, class_id: str, rows: Rows) -> dict[int, str]:
        """Those of the rows that are filed under a disjoint class, with that class's name."""
        unfiled = without(rows, self.filed(class_id))
        return {
            int(row): self.ontology.names[other]
            for other in sorted(self.ontology.disjoint_from(class_id))
            for row in among(unfiled, self.sound(other))
        }

    def diverse(self, rows: Rows, count: int, unlike: Rows | None = None) -> list[int]:
        """Rows that are as unlike each other, and the `unlike` rows, as can be."""
        if not (count and len(rows)):
            return []
        pool = self._readable(rows, count)
        prints = self.corpus.fingerprints(pool)
        # With nothing to differ from, start at the shortest.
        closeness = self._lengths[pool] * 1e-9
        if unlike is not None and len(unlike):
            closeness = self.closeness(prints, unlike)
        return [int(pool[index]) for index in spread(prints, closeness, count)]

    def nearest(self, rows: Rows, count: int, like: Rows) -> list[int]:
        """Varied rows among those most like the `like` rows."""
        pool = sample(rows, 4 * _POOL)
        if len(like) and len(pool):
            closeness = self.closeness(self.corpus.fingerprints(pool), sample(like, 12))
            pool = pool[np.argsort(-closeness, kind="stable")[: 6 * count]]
        return self.diverse(pool, count)

    def example(self, row: int, remark: str = "") -> Example:
        """The row, ready to show."""
        return self.at(row).example(remark)

    def subject(self, class_id: str) -> Subject:
        """The class, ready to show."""
        ontology = self.ontology

        def brief(term: str) -> tuple[str, str, str | None]:
            return term, ontology.names[term], plain(ontology.definitions.get(term))

        subclasses = [term for term in ontology.children(class_id) if term not in ontology.rows]
        subclasses.sort(key=lambda term: -len(ontology.children(term)))
        generic = None if class_id in ontology.rows else ontology.smiles.get(class_id)
        parents = tuple(Subject(*brief(term)) for term in ontology.parents(class_id))
        names = tuple(shortened(ontology.names[term]) for term in subclasses[:8])
        return Subject(*brief(class_id), generic, parents, names)

    def closeness(self, prints: NDArray[np.uint64], rows: Rows) -> NDArray[np.float64]:
        """For each fingerprint, its likeness to the nearest of a sample of the rows."""
        others = self.corpus.fingerprints(sample(rows, _ANCHORS))
        closest: NDArray[np.float64] = np.max([_tanimoto(prints, one) for one in others], axis=0)
        return closest

    def alike(self, mol: Chem.Mol) -> list[int]:
        """The rows that have this skeleton, in any charge state or configuration."""
        with rdBase.BlockLogs():
            return self._rows_by_skeleton.get(skeleton(Chem.MolToInchiKey(mol)), [])

    def key(self, molecule: Molecule) -> str:
        """A structure's key among the cases: the first term that has it, or its SMILES."""
        for row in self.alike(molecule.mol):
            if self.corpus.valid[row] and self.corpus.molecule(row).smiles == molecule.smiles:
                return self.ontology.structures[row]
        return molecule.smiles

    def specimen(self, key: str) -> Specimen | None:
        """The molecule of a case, unless it is a term that may not be scored here."""
        if is_term_id(key):
            row = self.ontology.rows.get(self.ontology.secondary_ids.get(key, key))
            return self.at(row) if row is not None and self.scored[row] else None
        try:
            return Specimen.of(parse(key))
        except StructureError:
            return None

    def at(self, row: int) -> Specimen:
        """The molecule of a row."""
        term = self.ontology.structures[row]
        return Specimen(self.corpus.packed(row), shortened(self.ontology.names[term]), term)

    def _usable(self, rows: Rows) -> Rows:
        return rows[self.scored[rows]]

    def _readable(self, rows: Rows, count: int) -> Rows:
        """A sample, without molecules too long to read where there are enough others."""
        short = rows[self._lengths[rows] <= _READABLE_SMILES]
        if len(short) < 2 * count:
            short = rows[np.argsort(self._lengths[rows], kind="stable")[: 3 * count]]
        return sample(short, _POOL)

    @cached_property
    def _rows_by_skeleton(self) -> dict[str, list[int]]:
        rows = defaultdict(list)
        for row, inchikey in enumerate(self.ontology.inchikeys.values()):
            rows[skeleton(inchikey)].append(row)
        return rows


def among(rows: Rows, others: ArrayLike) -> Rows:
    """Those of the rows that are in `others`. NumPy's set routines would sort them first."""
    return rows[np.isin(rows, np.asarray(others, dtype=np.int64), kind="table")]


def without(rows: Rows, others: ArrayLike) -> Rows:
    """Those of the rows that are not in `others`."""
    return rows[np.isin(rows, np.asarray(others, dtype=np.int64), kind="table", invert=True)]


def sample(rows: Rows, count: int) -> Rows:
    """At most `count` rows, scattered by a hash, so that similar sets give similar samples."""
    if len(rows) <= count:
        return rows
    scattered = (rows.astype(np.uint64) * np.uint64(2654435761)) % np.uint64(2**32)
    return np.sort(rows[np.argpartition(scattered, count)[:count]])


def spread(prints: NDArray[np.uint64], closeness: NDArray[np.float64], count: int) -> list[int]:
    """Places of fingerprints that are unlike each other, starting from the least `closeness`."""
    chosen: list[int] = []
    for _ in range(min(count, len(prints))):
        chosen.append(index := int(closeness.argmin()))
        closeness = np.maximum(closeness, _tanimoto(prints, prints[index]))
        closeness[index] = np.inf
    return chosen


def _tanimoto(prints: NDArray[np.uint64], other: NDArray[np.uint64]) -> NDArray[np.float64]:
    shared = np.bitwise_count(prints & other).sum(axis=1)
    either = np.bitwise_count(prints | other).sum(axis=1)
    return np.asarray(shared / np.maximum(either, 1), dtype=np.float64)


def shortened(name: str) -> str:
    """The name, with the middle of a very long one left out."""
    return name if len(name) <= 90 else f"{name[:60]}...{name[-27:]}"
