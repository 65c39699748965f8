"""What speaks for naming a class: its standing in the ontology, and the atoms that it accounts for.

Evidence is a mapping from a term's name to its value. A score is its sum, weighted by name.
"""

import fnmatch
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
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


class Witness:
    """Gathers the evidence on the classes of one hierarchy."""

    def __init__(self, hierarchy: Hierarchy, records: Mapping[str, Record]) -> None:
        self._hierarchy, self._records = hierarchy, records
        self.is_bare = cache(self._is_bare)
        self.standing = cache(self._standing)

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
        stems = [_stems(level) for level in levels]
        first, second, third = (level.removesuffix("s") for level in levels)
        lineages = [self.standing(one.id).lineage for one, _, _ in parts]
        named_levels = (
            one for one in (third, second, first) if any(one in own for own in lineages)
        )
        deepest = next(named_levels, None)
        found = []
        for one, atoms, unit in parts:
            _, substituent, _, lineage, _ = self.standing(one.id)
            words = _stems(one.name)
            share, on_path, bare = len(atoms) / size, deepest in lineage, self.is_bare(one.id)
            # ChEBI's steroids take in triterpenoids that have their rings. A chemist's do not.
            strained = first == "terpenoid" and "steroid" in lineage and substituent
            evidence = {
                "share of atoms": share,
                "logarithm of that share of atoms": math.log(share + 0.05),
                "logarithm of its atoms": math.log1p(len(atoms)),
                f"share of atoms, in {first}": share,
                "root of its unit's share of atoms": math.sqrt(len(unit) / size),
                "share of the largest unit": min(len(unit) / largest, 1),
                "no atoms": not atoms,
                DECORATION: substituent and share < _DECORATION_SHARE,
                "within the first level": first in lineage,
                "within the second level": second != first and second in lineage,
                "within the third level": third != second and third in lineage,
                "is the last level": one.name.removesuffix("s") == third,
                "inside another class": any(atoms < other for other, _ in named) and bool(atoms),
                "inside another unit": any(unit < other for _, other in named) and bool(unit),
                "classes inside it": math.log1p(sum(other < atoms for other, _ in named if other)),
                "shares a word with the first level": not words.isdisjoint(stems[0]),
                "shares a word with the second level": not words.isdisjoint(stems[1]),
                "shares a word with the third level": not words.isdisjoint(stems[2]),
            }
            if on_path:
                evidence |= {f"on the path, in {first}": 1.0, "share of atoms, on the path": share}
            if bare or substituent:
                sort = "bare" if bare else "substituent"
                evidence |= {
                    f"{sort}, in {first}": 1.0,
                    f"{sort}, by its share of atoms": share,
                    f"{sort}, by the molecule's size": math.log(size / _USUAL_SIZE),
                }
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
        widest: tuple[int, ...] = ()
        for term in standing.families:
            if (above := answer.get(term)) and _extent(above.atoms) > _extent(widest):
                widest = above.atoms
        return atoms, atoms if atoms and atoms.isdisjoint(widest) else atoms.union(widest)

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


def _extent(atoms: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    """Orders by size, and breaks ties in the same way in every process."""
    return len(atoms), atoms
