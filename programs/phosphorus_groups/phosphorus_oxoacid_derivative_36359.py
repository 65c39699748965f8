"""Has a group derived from an oxoacid of phosphorus, and is not the bare acid."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.elements import composition


@program(
    "CHEBI:36359",
    "phosphorus oxoacid derivative",
    exact=True,
    scope="contains",
    within=("phosphorus oxoacids and derivatives", "heteroatomic molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    if (
        not molecule.charge
        and molecule.elements["P"] == 1
        and set(composition(molecule)) == {"H", "O", "P"}
    ):
        return no("is an oxoacid of phosphorus itself")
    return molecule.verdict("phosphorus oxoacids and derivatives")
