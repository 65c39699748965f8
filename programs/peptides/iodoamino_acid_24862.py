"""An amino acid with an iodo group."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:24862", "iodoamino acid", exact=True, scope="is", within="haloamino acid")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.anchors("I[#6]")
    return yes("is an amino acid with an iodo group", atoms) if atoms else no("has no iodo group")
