"""A retinyl ester whose side chain is 9-cis."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:195360", "9-cis-retinyl ester", exact=True, scope="contains", within="retinyl ester"
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("C(=O)OC/C=C(C)/C=C/C=C(C)\\C=C\\C")
    if not atoms:
        return no("has a retinyl side chain that is not stated to be 9-cis")
    return yes("is an ester of 9-cis-retinol", atoms)
