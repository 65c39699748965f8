"""An alkaloid in which an indole unit stands on the benzene ring of an aspidospermidine."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:27288",
    "vinca alkaloid",
    exact=False,
    scope="contains",
    screen="[#7]1~[#6]~[#6]~c2ccccc2~1",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("c1c2ccccc2nc1Cc1ccc2NC3CCC4C~CCN5CCC3(C45)c2c1")
    if not atoms:
        return no("has no indole unit on the benzene ring of a vindoline skeleton")
    return yes("has an indole unit on the benzene ring of a vindoline skeleton", atoms)
