"""A retinyl ester whose side chain is 13-cis."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:195359", "13-cis-retinyl ester", exact=True, scope="contains", within="retinyl ester"
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("C(=O)OC/C=C(C)\\C=C\\C=C(C)\\C=C\\C")
    if not atoms:
        return no("has a retinyl side chain that is not stated to be 13-cis")
    return yes("is an ester of 13-cis-retinol", atoms)
