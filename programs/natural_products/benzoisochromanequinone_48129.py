"""A polyketide with a benzo[g]isochromane skeleton, one of whose rings is a quinone."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:48129",
    "benzoisochromanequinone",
    exact=False,
    scope="contains",
    screen="O=[#6]1~[#6]~[#6]~[#6](=O)~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("C1OC(C)~CC2=C1C(=O)c1ccccc1C2=O", "C1OC(C)~Cc2cc3C(=O)C=CC(=O)c3cc12")
    if not atoms:
        return no("has no benzo[g]isochromanequinone skeleton")
    return yes("has a benzo[g]isochromanequinone skeleton", atoms)
