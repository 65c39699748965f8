"""A quinone whose oxo groups are on adjacent carbons."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.quinones import quinones


@program("CHEBI:25622", "orthoquinones", exact=True, scope="contains", within="quinone")
def classify(molecule: Molecule) -> Verdict:
    for quinone in quinones(molecule):
        if quinone.kind == "ortho":
            return yes(
                "has a quinone ring with adjacent oxo groups", quinone.atoms | quinone.oxygens
            )
    return no("has no quinone ring with adjacent oxo groups")
