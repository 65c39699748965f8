"""Has an acyl group on an amino or substituted amino group."""

from molkind.chem import Molecule, Verdict, program


@program("CHEBI:33256", "primary amide", exact=True, scope="contains", within="amide")
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("amide")
