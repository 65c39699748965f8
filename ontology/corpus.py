"""An ontology's structures, parsed once and kept on disk, with fingerprints to screen them."""

from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import rdkit
from numpy.typing import NDArray
from tqdm import tqdm

from molkind.base.cache import cached
from molkind.base.code import Code
from molkind.base.files import replacing
from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, parse
from molkind.chem.patterns import FINGERPRINT_BITS, fingerprint, query
from molkind.ontology.ontology import Ontology, Rows

# Raise this when the layout of the files changes.
_CACHE_FORMAT = 2
_CHUNK = 2_000


class Corpus:
    """The molecule of each of the ontology's rows. `valid` is false where it does not parse."""

    def __init__(self, ontology: Ontology) -> None:
        reading = f"{Code().digest([parse.__module__])}-rdkit-{rdkit.__version__}"
        self.folder = ontology.cache / f"corpus-{_CACHE_FORMAT}-{reading}"
        smiles = [ontology.smiles[term] for term in ontology.structures]
        self._offsets, self._packed, self._words = cached(
            self.folder, partial(_load, len(smiles)), partial(_build, smiles)
        )
        self.valid: NDArray[np.bool_] = np.diff(self._offsets) > 0

    def packed(self, row: int) -> bytes:
        """The row's molecule, as `Molecule.to_bytes` writes it."""
        return bytes(self._packed[self._offsets[row] : self._offsets[row + 1]])

    def molecule(self, row: int) -> Molecule:
        """The row's molecule."""
        return Molecule.from_bytes(self.packed(row))

    def may_match(self, patterns: Iterable[str]) -> NDArray[np.bool_]:
        """For each row, false if its fingerprint shows that none of the patterns matches."""
        possible = np.zeros_like(self.valid)
        for smarts in patterns:
            rows = np.flatnonzero(self.valid)
            needed = np.frombuffer(fingerprint(query(smarts)), dtype=np.uint64)
            for word in np.flatnonzero(needed):
                rows = rows[self._words[word][rows] & needed[word] == needed[word]]
            possible[rows] = True
        return possible

    def fingerprints(self, rows: Rows) -> NDArray[np.uint64]:
        """The rows' fingerprints, one line of 64-bit words each."""
        return np.ascontiguousarray(self._words[:, rows].T)


def _load(rows: int, folder: Path) -> tuple[Rows, memoryview, NDArray[np.uint64]]:
    offsets = np.load(folder / "offsets.npy")
    packed = memoryview(np.load(folder / "molecules.npy", mmap_mode="r"))
    # One line per 64 bits, so that a screen reads only the words in which it has bits.
    words = np.asarray(np.load(folder / "fingerprints.npy", mmap_mode="r"))
    if (len(offsets) - 1, words.shape[1], offsets[-1]) != (rows, rows, len(packed)):
        raise ValueError("the arrays do not fit together")
    return offsets, packed, words


def _build(smiles: list[str], folder: Path) -> None:
    chunks = [smiles[start : start + _CHUNK] for start in range(0, len(smiles), _CHUNK)]
    if len(chunks) == 1:
        entries = _prepare(chunks[0])
    else:
        with ProcessPoolExecutor() as pool:
            done = tqdm(pool.map(_prepare, chunks), "Parsing structures", len(chunks), disable=None)
            entries = [entry for chunk in done for entry in chunk]
    packed, prints = zip(*entries, strict=True)
    words = np.frombuffer(b"".join(prints), dtype=np.uint64).reshape(len(prints), -1)
    arrays: dict[str, NDArray[np.generic]] = {
        "molecules": np.frombuffer(b"".join(packed), dtype=np.uint8),
        "fingerprints": np.ascontiguousarray(words.T),
        # Written last: it marks the folder as complete.
        "offsets": np.cumsum([0, *map(len, packed)]),
    }
    for name, array in arrays.items():
        with replacing(folder / f"{name}.npy") as scratch:
            np.save(scratch, array)


def _prepare(chunk: list[str]) -> list[tuple[bytes, bytes]]:
    entries = []
    for smiles in chunk:
        try:
            molecule = parse(smiles)
            entries.append((molecule.to_bytes(), fingerprint(molecule.mol)))
        except StructureError:
            entries.append((b"", bytes(FINGERPRINT_BITS // 8)))
    return entries
