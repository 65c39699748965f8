"""A 1,4-benzoquinone with indol-3-yl groups at C-2 and C-5."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:51880",
    "asterriquinones",
    exact=True,
    scope="contains",
    screen="[#7]1~[#6]~[#6]~c2ccccc2~1",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("O=C1C=C(c2cnc3ccccc23)C(=O)C=C1c1cnc2ccccc12")
    if not atoms:
        return no("has no 2,5-di(indol-3-yl)-1,4-benzoquinone skeleton")
    return yes("has a 2,5-di(indol-3-yl)-1,4-benzoquinone skeleton", atoms)
