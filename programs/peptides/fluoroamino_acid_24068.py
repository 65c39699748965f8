"""An amino acid with a fluoro group."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:24068", "fluoroamino acid", exact=True, scope="is", within="haloamino acid")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.anchors("F[#6]")
    return (
        yes("is an amino acid with a fluoro group", atoms) if atoms else no("has no fluoro group")
    )
