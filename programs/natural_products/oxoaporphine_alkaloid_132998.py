"""An aporphine with a 7-oxo group and an aromatic nitrogen ring."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:132998",
    "oxoaporphine alkaloid",
    exact=True,
    scope="contains",
    within="aporphine alkaloid",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("O=[#6]1c2ccccc2~c2cccc3ccnc~1c23")
    if not atoms:
        return no("has no 7-oxoaporphine skeleton")
    return yes("has a 7-oxoaporphine skeleton", atoms)
