"""A retinyl ester whose side chain is 11-cis."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:195358", "11-cis-retinyl ester", exact=True, scope="contains", within="retinyl ester"
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("C(=O)OC/C=C(C)/C=C\\C=C(C)\\C=C\\C")
    if not atoms:
        return no("has a retinyl side chain that is not stated to be 11-cis")
    return yes("is an ester of 11-cis-retinol", atoms)
