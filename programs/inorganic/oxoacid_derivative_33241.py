"""A derivative of an oxoacid of phosphorus or sulfur."""

from molkind.chem import Molecule, Verdict, no, program


@program(
    "CHEBI:33241", "oxoacid derivative", exact=False, scope="contains", screen=("[#15]", "[#16]~O")
)
def classify(molecule: Molecule) -> Verdict:
    return (
        molecule.verdict("phosphorus oxoacid derivative")
        or molecule.verdict("sulfur oxoacid derivative")
        or no("is no derivative of an oxoacid of phosphorus or sulfur")
    )
