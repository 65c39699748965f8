"""An amino acid that contains selenium."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:26629", "selenoamino acid", exact=True, scope="is", within="amino acid")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.anchors("[#34]")
    return (
        yes("is an amino acid with a selenium atom", atoms) if atoms else no("has no selenium atom")
    )
