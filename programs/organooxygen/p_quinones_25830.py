"""A quinone whose oxo groups are para on one ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.quinones import quinones


@program("CHEBI:25830", "p-quinones", exact=True, scope="contains", within="quinone")
def classify(molecule: Molecule) -> Verdict:
    for quinone in quinones(molecule):
        if quinone.kind == "para":
            return yes("has a quinone ring with para oxo groups", quinone.atoms | quinone.oxygens)
    return no("has no quinone ring with para oxo groups")
