"""An alkaloid with an indolo[2,3-a]carbazole skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:37697",
    "indolocarbazole alkaloid",
    exact=True,
    scope="contains",
    screen="[#7]1~[#6]~[#6]~c2ccccc2~1",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("c1ccc2c(c1)nc1c2ccc2c3ccccc3nc12")
    if not atoms:
        return no("has no indolo[2,3-a]carbazole skeleton")
    return yes("has an indolo[2,3-a]carbazole skeleton", atoms)
