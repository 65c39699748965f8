"""What speaks for naming a class: its standing in the ontology, and the atoms that it accounts for.

Evidence is a mapping from a term's name to its value. A score is its sum, weighted by name.
"""

import fnmatch
import math
import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from molkind.chem.molecule import Molecule
from molkind.ensemble.result import Membership
from molkind.ontology.hierarchy import Hierarchy
from molkind.programs.registry import Record

Evidence = dict[str, float]
Atoms = frozenset[int]

_WORD = re.compile("[a-z]{3,}")


class Candidate(NamedTuple):
    """A direct class of an answer. Its `unit` is the largest family that its own atoms lie on."""

    membership: Membership
    atoms: Atoms
    unit: Atoms
    evidence: Evidence


class Standing(NamedTuple):
    """What holds of a class in every answer. `families` are its ancestors that are not bare."""

    bare: bool
    whole: bool
    families: frozenset[str]
    evidence: Evidence


class Witness:
    """Gathers the evidence on the classes of one hierarchy."""

    def __init__(self, hierarchy: Hierarchy, records: Mapping[str, Record]) -> None:
        self._hierarchy, self._records = hierarchy, records
        self.is_bare = cache(self._is_bare)
        self.standing = cache(self._standing)

    def candidates(self, molecule: Molecule, answer: Mapping[str, Membership]) -> list[Candidate]:
        """The answer's direct classes, with the evidence that depends on the molecule."""
        size, found = len(molecule.atoms), []
        rings = molecule.anchors("[R]")
        for one in answer.values():
            if not one.direct:
                continue
            standing = self.standing(one.id)
            atoms = frozenset(one.atoms or (molecule.atoms if standing.whole else ()))
            widest = max((answer[term].atoms for term in standing.families & answer.keys()),
                         key=_extent, default=())  # fmt: skip
            unit = atoms.union(widest) if not atoms or not atoms.isdisjoint(widest) else atoms
            evidence = {
                "share of atoms": len(atoms) / size,
                "share of atoms in its unit": len(unit) / size,
                "root of that share": math.sqrt(len(unit) / size),
                "size of its unit": math.log1p(len(unit)) / 3,
                "share of ring atoms": len(unit & rings) / len(rings) if rings else 0.0,
                "no atoms": not atoms,
            }
            if one.basis != "definition" and one.probability is not None:
                evidence["doubt"] = 1 - one.probability
            found.append(Candidate(one, atoms, unit, evidence))
        largest = max((len(one.unit) for one in found if not self.is_bare(one.membership.id)),
                      default=0)  # fmt: skip
        for candidate in found:
            candidate.evidence["share of the largest unit"] = min(
                len(candidate.unit) / max(largest, 1), 1
            )
        return found

    def beside(self, candidate: Candidate, better: Iterable[Candidate]) -> Evidence:
        """What a class adds to the better ones that are named already."""
        atoms, families = candidate.atoms, self.standing(candidate.membership.id).families
        inside, kindred = 0.0, False
        for other in better:
            if families.isdisjoint(self.standing(other.membership.id).families):
                inside = max(inside, len(atoms & other.unit) / max(len(atoms), 1))
            else:
                kindred = True
        return {
            "share inside a better class": inside,
            "wholly inside a better class": inside == 1,
            "of a better class's family": kindred,
        }

    def _is_bare(self, class_id: str) -> bool:
        return bool(self._bare_names.match(self._hierarchy.names[class_id]))

    def _standing(self, class_id: str) -> Standing:
        """A class that the weights have never seen is judged by its ancestors and its name."""
        ancestors = self._hierarchy.ancestors(class_id)
        families = frozenset(term for term in ancestors if not self.is_bare(term))
        words = _WORD.findall(self._hierarchy.names[class_id].lower())
        evidence = {"any class": 1.0, "bare": self.is_bare(class_id), f"is {class_id}": 1.0}
        evidence |= {f"within {term}": 0.5 for term in sorted({class_id, *families})}
        evidence |= {f"word {word}": 0.5 for word in words}
        evidence |= {f"ending {word[-4:]}": 0.5 for word in words[-1:]}
        record = self._records.get(class_id)
        if record is None:
            evidence["no program"] = 1.0
        else:
            scores = record.scores
            filed = (scores.found_3star + 1) / (scores.matches_3star + 2)
            evidence |= {
                "size of the class": math.log10(scores.matches + 10) - 2,
                "share that curators file there": filed,
                "logarithm of that share": math.log10(filed),
                f"{record.declaration.kind} program": 1.0,
                f"scope {record.declaration.scope}": 1.0,
            }
        whole = record is not None and record.declaration.scope == "is"
        return Standing(self.is_bare(class_id), whole, families, evidence)

    @cached_property
    def _bare_names(self) -> re.Pattern[str]:
        lines = Path(__file__).with_name("bare_classes.txt").read_text("utf-8").splitlines()
        names = [line for line in lines if line and not line.startswith("#")]
        return re.compile("|".join(map(fnmatch.translate, names)))


def _extent(atoms: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    """Orders by size, and breaks ties in the same way in every process."""
    return len(atoms), atoms
