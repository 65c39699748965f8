"""A retinyl ester whose side chain is all-trans."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:63410", "all-trans-retinyl ester", exact=True, scope="contains", within="retinyl ester"
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("C(=O)OC/C=C(C)/C=C/C=C(C)/C=C/C")
    if not atoms:
        return no("has a retinyl side chain that is not stated to be all-trans")
    return yes("is an ester of all-trans-retinol", atoms)
