"""An amino acid with a halo group."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:24470", "haloamino acid", exact=True, scope="is", within="non-proteinogenic amino acid"
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.anchors("[F,Cl,Br,I][#6]")
    return yes("is an amino acid with a halo group", atoms) if atoms else no("has no halo group")
