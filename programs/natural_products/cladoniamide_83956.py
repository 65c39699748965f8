"""An indolotryptoline with the succinimide, or its opened form, of the cladoniamides."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:83956",
    "cladoniamide",
    exact=False,
    scope="contains",
    screen="[#7]1~[#6]~[#6]~c2ccccc2~1",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("OC1Cn2c(cc3ccccc32)-c2nc3ccccc3c21")
    if not atoms:
        return no("has no indolotryptoline skeleton")
    return yes("has an indolotryptoline skeleton", atoms)
