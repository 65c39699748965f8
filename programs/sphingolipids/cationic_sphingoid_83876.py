"""A sphingoid whose amino group is protonated, with a net positive charge."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.sphingolipids import sphingoids


@program("CHEBI:83876", "cationic sphingoid", exact=True, scope="is", within="sphingolipid")
def classify(molecule: Molecule) -> Verdict:
    for unit in sphingoids(molecule):
        if (
            molecule.charge > 0
            and unit.nitrogen in molecule.anchors("[N+;!H0]")
            and not (unit.head and unit.head.kind != "H")
        ):
            return yes(f"has {unit.description}", unit.atoms)
    return no("lacks a free base with a protonated amino group, and a net positive charge")
