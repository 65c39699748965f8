"""Classes by one ring system: how many rings it has, and of which elements."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, at_least, row, series
from molkind.chem.composition.elements import METALS
from molkind.chem.rings.systems import RingSystem, ring_systems, spiro_atoms, spiro_systems
from molkind.chem.wording import number

CARBON = "carbon only"
PHENYL = "carbon only, as a benzene ring on a heterocyclic compound"
CARBON_AND_OTHERS = "carbon and other elements"
PI_COMPLEX = "carbon and a metal that is bonded to a whole ring"
CHELATE = "carbon and other elements, closed through a chelated metal"
ONE_OTHER = "one element other than carbon"
SEVERAL_OTHERS = "several elements other than carbon"
HOMOCYCLIC = {CARBON, ONE_OTHER}
ORGANIC_HETEROCYCLIC = {CARBON_AND_OTHERS, PI_COMPLEX, CHELATE}
HETEROCYCLIC = ORGANIC_HETEROCYCLIC | {SEVERAL_OTHERS}
ORGANIC = ORGANIC_HETEROCYCLIC | {CARBON}
NONMETALS = {"As", "B", "I", "N", "O", "P", "S", "Se", "Si", "Te"}
SEVERAL = at_least(2)


def describe(rings: int, elements: str, spiro: bool) -> str:
    joined = ", some joined at a spiro atom," * spiro
    return (
        f"a ring of {elements}"
        if rings == 1
        else f"a system of {number(rings)} rings{joined} of {elements}"
    )


def elements_of(system: RingSystem, heterocyclic: bool) -> str:
    if system.carbocyclic:
        lone_arene = system.count == 1 and any(
            one.aromatic and one.size == 6 for one in system.rings
        )
        return PHENYL if lone_arene and heterocyclic else CARBON
    if system.organic:
        # How many rings a chelate has depends on which bonds to its metal are drawn.
        heteroatoms = set(system.heteroatoms)
        if heteroatoms & METALS and heteroatoms & NONMETALS:
            return CHELATE
        return (
            PI_COMPLEX
            if system.count > 3 and NONMETALS.isdisjoint(system.heteroatoms)
            else CARBON_AND_OTHERS
        )
    return ONE_OTHER if len(set(system.heteroatoms)) == 1 else SEVERAL_OTHERS


@series(exact=True, scope="contains", within="cyclic compound", rows=[
    row("CHEBI:33636", "bicyclic compound", 2, ANY, False),
    row("CHEBI:33635", "polycyclic compound", SEVERAL, ANY, ANY),
    row("CHEBI:51958", "organic polycyclic compound", SEVERAL, ORGANIC, ANY),
    row("CHEBI:51959", "organic tricyclic compound", 3, ORGANIC - {CHELATE}, ANY),
    row("CHEBI:177333", "organic tetracyclic compound", 4, ORGANIC - {CHELATE}, ANY),
    row("CHEBI:177357", "organic pentacyclic compound", 5, {CARBON, CARBON_AND_OTHERS}, ANY),
    # One element
    row("CHEBI:33597", "homocyclic compound", ANY, HOMOCYCLIC, False),
    row("CHEBI:35295", "homopolycyclic compound", SEVERAL, HOMOCYCLIC, ANY, within="homocyclic compound"),
    row("CHEBI:33598", "carbocyclic compound", ANY, CARBON, False),
    row("CHEBI:35294", "carbopolycyclic compound", SEVERAL, CARBON, ANY, within="carbocyclic compound"),
    row("CHEBI:36785", "carbobicyclic compound", 2, CARBON, False),
    row("CHEBI:38032", "carbotricyclic compound", 3, CARBON, ANY),
    row("CHEBI:177332", "carbotetracyclic compound", 4, CARBON, ANY),
    row("CHEBI:177356", "carbopentacyclic compound", 5, CARBON, ANY),
    # Several elements
    row("CHEBI:5686", "heterocyclic compound", ANY, HETEROCYCLIC, False),
    row("CHEBI:33671", "heteropolycyclic compound", SEVERAL, HETEROCYCLIC, ANY, within="heterocyclic compound"),
    row("CHEBI:33672", "heterobicyclic compound", 2, HETEROCYCLIC, False),
    row("CHEBI:36688", "heterotricyclic compound", 3, HETEROCYCLIC, ANY, within="heterocyclic compound"),
    row("CHEBI:24532", "organic heterocyclic compound", ANY, ORGANIC_HETEROCYCLIC, False),
    row("CHEBI:38166", "organic heteropolycyclic compound", SEVERAL, ORGANIC_HETEROCYCLIC, ANY, within="organic heterocyclic compound"),
    row("CHEBI:27171", "organic heterobicyclic compound", 2, CARBON_AND_OTHERS, False),
    row("CHEBI:26979", "organic heterotricyclic compound", 3, CARBON_AND_OTHERS, ANY, within="organic heterocyclic compound"),
    row("CHEBI:38163", "organic heterotetracyclic compound", 4, CARBON_AND_OTHERS, ANY, within="organic heterocyclic compound"),
    row("CHEBI:38164", "organic heteropentacyclic compound", 5, CARBON_AND_OTHERS, ANY, within="organic heterocyclic compound"),
    row("CHEBI:51914", "organic heterohexacyclic compound", 6, CARBON_AND_OTHERS, ANY, within="organic heterocyclic compound"),
    row("CHEBI:52157", "organic heteroheptacyclic compound", 7, CARBON_AND_OTHERS, ANY, within="organic heterocyclic compound"),
    row("CHEBI:38165", "organic heterooctacyclic compound", 8, CARBON_AND_OTHERS, ANY, within="organic heterocyclic compound"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    systems = ring_systems(molecule)
    heterocyclic = not all(NONMETALS.isdisjoint(system.heteroatoms) for system in systems)
    found: dict[tuple[int, str, bool], frozenset[int]] = {}
    for system in (*systems, *spiro_systems(molecule)) if spiro_atoms(molecule) else systems:
        values = (system.count, elements_of(system, heterocyclic), system not in systems)
        found[values] = system.atoms | found.get(values, system.atoms)
    for values, atoms in found.items():
        yield Fact(describe, values, atoms)
