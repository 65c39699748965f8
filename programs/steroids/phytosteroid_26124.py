"""A steroid of a plant family: a phytosterol or a brassinosteroid."""

from molkind.chem import Molecule, Verdict, no, program


@program("CHEBI:26124", "phytosteroid", exact=False, scope="contains", within="hydroxy steroid")
def classify(molecule: Molecule) -> Verdict:
    return (
        molecule.verdict("phytosterols")
        or molecule.verdict("brassinosteroid")
        or no("is not a phytosterol or a brassinosteroid")
    )
