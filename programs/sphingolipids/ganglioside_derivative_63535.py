"""Suggested by a sialylated glycosylceramide that is no plain ganglioside: the carboxy group of a
sialic acid is reduced or derivatised, or two such lipids are joined.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.sphingolipids import sphingoids

SIALYL = "[#6]C1(O[#6])CC(O)C(N)C(CO)O1"


@program(
    "CHEBI:63535", "ganglioside derivative", exact=False, scope="is", within="oligoglycosylceramide"
)
def classify(molecule: Molecule) -> Verdict:
    first_carbons = molecule.anchors(SIALYL)
    if not first_carbons:
        return no("has no residue derived from a sialic acid")
    if changed := first_carbons - molecule.anchors("C(=O)[OD1]"):
        return yes("is a ganglioside with the carboxy group of a sialic acid modified", changed)
    if len(units := sphingoids(molecule)) > 1:
        return yes("has gangliosides joined together", [unit.nitrogen for unit in units])
    return no("is a ganglioside with unmodified sialic acid, not a derivative", first_carbons)
