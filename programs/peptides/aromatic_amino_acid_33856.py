"""An amino acid with an aromatic ring."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:33856", "aromatic amino acid", exact=True, scope="is", within="amino acid")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.anchors("a")
    return (
        yes("is an amino acid with an aromatic ring", atoms)
        if atoms
        else no("has no aromatic ring")
    )
