"""A glycoside of a tetrahydrotetracenequinone."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:48120",
    "anthracycline",
    exact=False,
    scope="contains",
    screen="O=[#6]1~[#6]~[#6]~[#6](=O)~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(
        "O=C1c2ccccc2C(=O)c2cc3CCCC(OC4OCCCC4)c3cc12", "O=C1c2ccccc2C(=O)c2cc3CCCC(O)c3cc12"
    )
    if not atoms:
        return no("has no glycosylated tetrahydrotetracenequinone skeleton")
    return yes("has a glycosylated tetrahydrotetracenequinone skeleton", atoms)
