"""A coumarin with an amino group, substituted or not, at C-7."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton

COUMARIN = "[c;$(c=O)]1ccc2ccccc2o1"


@program("CHEBI:51769", "7-aminocoumarins", exact=True, scope="contains", within="aminocoumarin")
def classify(molecule: Molecule) -> Verdict:
    search = skeleton(molecule, "coumarin", COUMARIN, locants="2 3 4 4a 5 6 7 8 8a 1", drawn=True)
    return search.bearing("amino group", "[NX3;!$(N~O)]", at=7).decide()
