"""Dimers of C6-C3 units: lignans are joined from C-8 to C-8', and neolignans in any other way.

At least one unit of a neolignan is a para-propylphenol.
As in ChEBI, a unit that is joined from C-8 to a flavonoid makes a lignan too.
A unit is a match: the chain from its end, then the ring.
"""

from collections.abc import Iterable, Iterator
from itertools import permutations

from molkind.chem import Fact, Molecule, Verdict, no, row, series

BETA = "two C6-C3 units joined from C-8 to C-8'"
OTHER = "two C6-C3 units joined other than from C-8 to C-8'"
NOR = "a C6-C3 unit joined from C-8 to the ring of a shortened one"
HYBRID = "a C6-C3 unit joined from C-8 to a flavonoid"

# A chain is no amino acid's and no benzopyran's, and it ends at a carbon with no further carbon.
C7 = "[#6;!$(*1~c:c~[#8]~[#6]~[#6]~1);!$(*1~c:c~[#6]~[#8]~[#6]~1)]"
C8 = "[#6;!$(*~[#7])]"
END = "[#6;!$(*(~[#6])~[#6])]"
BENZENE = "c1ccccc1"
# Coupling may leave an allylphenol's ring no longer aromatic.
WHOLE = (f"{END}~{C8}~{C7}~{BENZENE}", "[CH2]=[CH][CH2]C1~C~C~C~C~C~1")
SHORTENED = (f"{END}~{C7}-!@{BENZENE}", f"{END}-!@{BENZENE}")
FLAVAN = "c1ccccc1-[#6]1~[#6]~[#6]~c2ccccc2~[#8]~1"
# A naphthalene, a phenylpyruvic acid or an isobutylbenzene is no monolignol.
NO_MONOLIGNOL = ("c1ccc2ccccc2c1", "[#6](~[#8;!$(*c)])[#6](=O)[#8]", "C([CH3])[CH3]")
# The oxygen of an ester or a xanthene is no coupling.
ETHER = "[#8X2;!$(*[#6]=O);!$(*(@[#6;x3])@[#6;x3])]"


def oxygenated_units(molecule: Molecule, patterns: tuple[str, ...]) -> list[tuple[int, ...]]:
    bearers = molecule.anchors("[#6]~[#8]")
    units = (unit for smarts in patterns for unit in molecule.matches(smarts))
    return [unit for unit in units if not bearers.isdisjoint(unit[-6:])]


def is_pendant(molecule: Molecule, unit: tuple[int, ...]) -> bool:
    return unit[2:4] in molecule.matches("[#6]-!@[#6;R]", unique=False)


def joined(molecule: Molecule, atoms: Iterable[int], others: Iterable[int]) -> bool:
    near = {other for atom in atoms for other in molecule.neighbours[atom]}
    beyond = {
        other for atom in near & molecule.anchors(ETHER) for other in molecule.neighbours[atom]
    }
    return not (near | beyond).isdisjoint(others)


def describe(coupling: str) -> str:
    return coupling


@series(exact=True, scope="contains", within="organic aromatic compound", screen="[#6]~[#6]~[#6]~c1ccccc1.[#8]", rows=[
    row("CHEBI:25036", "lignan", {BETA, HYBRID}),
    row("CHEBI:25497", "neolignan", {OTHER, NOR}),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    whole = oxygenated_units(molecule, WHOLE)
    pendant = [unit for unit in whole if is_pendant(molecule, unit)]
    lignans = [
        {*first, *second}
        for first, second in permutations(whole, 2)
        if set(first).isdisjoint(second)
        and molecule.bond(first[1], second[1])
        # Fused aromatic polyketides hold the same carbons, but with neither of these.
        and (first in pendant or first[1] in molecule.anchors("[CX4;!H0;!$(C@[#6]=O)]"))
    ]
    for atoms in lignans:
        yield Fact(describe, (BETA,), atoms)
    taken = {atom for unit in whole for atom in unit}
    # A chain with an open alkyl branch that is in no unit is longer than C3.
    branched = {
        atom for atom, alkyl in molecule.matches("[#6]-!@C", unique=False) if alkyl not in taken
    }
    monolignols = [
        unit
        for unit in pendant
        if molecule.anchors(*NO_MONOLIGNOL).isdisjoint(unit) and branched.isdisjoint(unit[:3])
    ]
    for first, second in permutations(monolignols, 2):
        atoms = {*first, *second}
        para = not molecule.anchors("[#6]~[#8]").isdisjoint((first[6], second[6]))
        if para and set(first).isdisjoint(second) and not any(map(atoms.issubset, lignans)):
            # Phenols couple at C-8, at the ring or at its oxygen: never from C-7 to C-7' alone.
            sites = (first[1], *first[3:])
            if joined(molecule, sites, second):
                yield Fact(describe, (OTHER,), atoms)
    for unit in monolignols:
        for nor in oxygenated_units(molecule, SHORTENED):
            if taken.isdisjoint(nor) and joined(molecule, [unit[1]], nor[-6:]):
                yield Fact(describe, (NOR,), unit + nor)
        for flavan in molecule.matches(FLAVAN):
            if set(flavan).isdisjoint(unit) and joined(molecule, [unit[1]], flavan):
                yield Fact(describe, (HYBRID,), unit + flavan)
    yield no("has no two oxygenated C6-C3 units that are coupled")
