"""Tricyclic families: a ring of seven or eight atoms between two arene or quinone rings."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.rings.naming import isomers
from molkind.chem.rings.parts import component_name
from molkind.chem.rings.quinones import quinones
from molkind.chem.rings.systems import Ring, small_rings
from molkind.chem.rings.traits import UNFUSED, Setting, rings_fused_to, setting_of
from molkind.chem.wording import with_article


def describe(centre: str, first: str, second: str, setting: Setting) -> str:
    noun = f"{centre} ring between {with_article(first)} and {with_article(second)} ring"
    return with_article(noun) + (", within a larger ring system" if setting else "")


def is_a_quinone(molecule: Molecule, side: Ring) -> bool:
    return any(side.atoms == one.atoms for one in quinones(molecule))


@series(exact=True, scope="contains", within="organic heteropolycyclic compound", screen="[r7,r8]", rows=[
    row("CHEBI:47804", "dibenzoazepine", "azepine", "benzene", "benzene", ANY),
    row("CHEBI:38926", "dibenzooxepine", "oxepine", "benzene", "benzene", UNFUSED),
    row("CHEBI:38924", "dibenzothiepine", "thiepine", "benzene", "benzene", UNFUSED),
    row("CHEBI:64051", "dibenzodiazepine", isomers(7, "N", "N"), "benzene", "benzene", ANY),
    row("CHEBI:39268", "dibenzothiazepine", isomers(7, "S", "N"), "benzene", "benzene", UNFUSED),
    row("CHEBI:71064", "dibenzodioxocine", isomers(8, "O", "O"), "benzene", "benzene", UNFUSED),
    row("CHEBI:63667", "dipyridodiazepine", isomers(7, "N", "N"), "pyridine", "pyridine", UNFUSED),
    row("CHEBI:84232", "thienotriazolodiazepine", isomers(7, "N", "N"), isomers(5, "N", "N", "N"), "thiophene", UNFUSED),
    row("CHEBI:48593", "benzocycloheptapyridine", "cycloheptane", "benzene", "pyridine", UNFUSED),
    row("CHEBI:50219", "benzocycloheptathiophene", "cycloheptane", "benzene", "thiophene", UNFUSED),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for centre in small_rings(molecule):
        fused = rings_fused_to(molecule, centre.atoms) if centre.size > 6 else []
        sides = [side for side in fused if side.aromatic or is_a_quinone(molecule, side)]
        if len(sides) == 2 and sides[0].atoms.isdisjoint(sides[1].atoms):
            atoms = centre.atoms | sides[0].atoms | sides[1].atoms
            names = (
                component_name(centre),
                *sorted(component_name(side) if side.aromatic else "benzene" for side in sides),
            )
            yield Fact(describe, (*names, setting_of(molecule, atoms)), atoms)
    yield no("has no ring of seven or eight atoms between two aromatic rings")
