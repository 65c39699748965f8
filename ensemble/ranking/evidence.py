"""What speaks for naming a class: its standing in the ontology, and the atoms that it accounts for.

Evidence is a mapping from a term's name to its value. A score is its sum, weighted by name.
"""

import fnmatch
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from molkind.chem.molecule import Molecule
from molkind.ensemble.result import Membership
from molkind.ontology.hierarchy import Hierarchy
from molkind.programs.registry import Record

Evidence = dict[str, float]
Atoms = frozenset[int]

DECORATION = "names a mere decoration"
_DECORATION_SHARE = 0.6
_USUAL_SIZE = 20
_REMEMBERED_FITS = 20_000
_WORD = re.compile("[a-z]{3,}")


class Candidate(NamedTuple):
    """A direct class of an answer. Its `unit` is the largest family that its own atoms lie on.

    It is `on_path` if it lies within the deepest of the molecule's levels that names a class.
    """

    membership: Membership
    first_level: str
    atoms: Atoms
    unit: Atoms
    on_path: bool
    evidence: Evidence
    strained: bool = False


class Standing(NamedTuple):
    """What holds of a class in every answer.

    `whole` says that it describes a whole molecule, and `substituent` that it may name a
    decoration. `families` are its ancestors that are not bare. `lineage` has its own name and those
    of all its ancestors, in the singular.
    """

    whole: bool
    substituent: bool
    families: frozenset[str]
    lineage: frozenset[str]
    evidence: Evidence


class _Fit(NamedTuple):
    """How a class stands to a path of levels. `sort` is "bare", "substituent" or empty."""

    deepest_level: int
    strained: bool
    sort: str
    evidence: Evidence


class Witness:
    """Gathers the evidence on the classes of one hierarchy."""

    def __init__(self, hierarchy: Hierarchy, records: Mapping[str, Record]) -> None:
        self._hierarchy, self._records = hierarchy, records
        self.is_bare = cache(self._is_bare)
        self.standing = cache(self._standing)
        self._fit = lru_cache(_REMEMBERED_FITS)(self._fit_to)

    def candidates(
        self, molecule: Molecule, answer: Mapping[str, Membership], levels: Sequence[str]
    ) -> list[Candidate]:
        """The answer's direct classes, with the evidence that depends on the molecule."""
        size = len(molecule.atoms)
        parts = [
            (one, *self._parts(one, molecule, answer)) for one in answer.values() if one.direct
        ]
        named = [(atoms, unit) for one, atoms, unit in parts if not self.is_bare(one.id)]
        largest = max([1, *(len(unit) for _, unit in named)])
        path = tuple(levels)
        first = path[0].removesuffix("s")
        fits = [self._fit(one.id, path) for one, _, _ in parts]
        deepest = max((fit.deepest_level for fit in fits), default=0)
        own_atoms, units = [atoms for atoms, _ in named if atoms], [unit for _, unit in named]
        found = []
        for (one, atoms, unit), (depth, strained, sort, by_levels) in zip(parts, fits, strict=True):
            share, on_path = len(atoms) / size, 0 < deepest == depth
            evidence = {
                "share of atoms": share,
                "logarithm of that share of atoms": math.log(share + 0.05),
                "logarithm of its atoms": math.log1p(len(atoms)),
                f"share of atoms, in {first}": share,
                "root of its unit's share of atoms": math.sqrt(len(unit) / size),
                "share of the largest unit": min(len(unit) / largest, 1),
                "no atoms": not atoms,
                DECORATION: self.standing(one.id).substituent and share < _DECORATION_SHARE,
                "inside another class": bool(atoms) and any(map(atoms.__lt__, own_atoms)),
                "inside another unit": bool(unit) and any(map(unit.__lt__, units)),
                "classes inside it": math.log1p(sum(map(atoms.__gt__, own_atoms))),
                **by_levels,
            }
            if on_path:
                evidence |= {f"on the path, in {first}": 1.0, "share of atoms, on the path": share}
            if sort:
                evidence[f"{sort}, by its share of atoms"] = share
                evidence[f"{sort}, by the molecule's size"] = math.log(size / _USUAL_SIZE)
            if one.basis != "definition" and one.probability is not None:
                doubt = "doubt of a rule" if one.atoms else "doubt"
                evidence["doubt on the path" if on_path else doubt] = 1 - one.probability
            found.append(Candidate(one, first, atoms, unit, on_path, evidence, strained))
        return found

    def of_class(self, class_id: str, first_level: str) -> Evidence:
        """The evidence that is the same for all molecules of one first level."""
        standing = self.standing(class_id)
        within = sorted({class_id, *standing.families})
        return standing.evidence | {f"within {term}, in {first_level}": 0.4 for term in within}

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

    def _parts(
        self, one: Membership, molecule: Molecule, answer: Mapping[str, Membership]
    ) -> tuple[Atoms, Atoms]:
        """The class's own atoms, and its unit."""
        standing = self.standing(one.id)
        atoms = frozenset(one.atoms or (molecule.atoms if standing.whole else ()))
        above = [answer[term].atoms for term in standing.families if term in answer]
        # Ties are broken by the atoms, so in the same way in every process.
        _, widest = max(zip(map(len, above), above, strict=True), default=(0, ()))
        return atoms, atoms if atoms and atoms.isdisjoint(widest) else atoms.union(widest)

    def _fit_to(self, class_id: str, levels: tuple[str, ...]) -> _Fit:
        _, substituent, _, lineage, _ = self.standing(class_id)
        name = self._hierarchy.names[class_id]
        first, second, third = singular = [level.removesuffix("s") for level in levels]
        shared = [not _stems(name).isdisjoint(_stems(level)) for level in levels]
        sort = "bare" if self.is_bare(class_id) else "substituent" * substituent
        holds = {
            "within the first level": first in lineage,
            "within the second level": second != first and second in lineage,
            "within the third level": third != second and third in lineage,
            "is the last level": name.removesuffix("s") == third,
            "shares a word with the first level": shared[0],
            "shares a word with the second level": shared[1],
            "shares a word with the third level": shared[2],
            f"{sort}, in {first}": bool(sort),
        }
        deepest = max((at for at, one in enumerate(singular, 1) if one in lineage), default=0)
        # ChEBI's steroids take in triterpenoids that have their rings. A chemist's do not.
        strained = first == "terpenoid" and "steroid" in lineage and substituent
        return _Fit(deepest, strained, sort, {term: 1.0 for term in holds if holds[term]})

    def _is_bare(self, class_id: str) -> bool:
        return bool(_names_in("bare_classes.txt").match(self._hierarchy.names[class_id]))

    def _standing(self, class_id: str) -> Standing:
        """A class that the weights have never seen is judged by its ancestors and its name."""
        ancestors = self._hierarchy.ancestors(class_id)
        families = frozenset(term for term in ancestors if not self.is_bare(term))
        name = self._hierarchy.names[class_id]
        words = _WORD.findall(name.lower())
        evidence = {"any class": 1.0, "bare": self.is_bare(class_id), f"is {class_id}": 1.0}
        evidence |= {f"within {term}": 0.5 for term in sorted({class_id, *families})}
        evidence |= {f"word {word}": 0.5 for word in words}
        evidence |= {f"ending {word[-4:]}": 0.5 for word in words[-1:]}
        evidence |= {
            "length of its name": len(name) / 30,
            "has a locant or a count": any(map(str.isdigit, name)),
            "depth": math.log1p(len(families)),
        }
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
        substituent = bool(_names_in("substituent_classes.txt").match(name))
        names = (self._hierarchy.names[term] for term in (class_id, *ancestors))
        lineage = frozenset(one.removesuffix("s") for one in names)
        return Standing(whole, substituent, families, lineage, evidence)


@cache
def _names_in(file: str) -> re.Pattern[str]:
    lines = Path(__file__).with_name(file).read_text("utf-8").splitlines()
    names = [line for line in lines if line and not line.startswith("#")]
    return re.compile("|".join(map(fnmatch.translate, names)))


@cache
def _stems(name: str) -> frozenset[str]:
    return frozenset(word[:6] for word in _WORD.findall(name.lower()) if len(word) > 3)
