"""An alpha-amino acid with a hydroxy group on an amino or guanidino nitrogen."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:50760", "N-hydroxy-alpha-amino-acid", exact=True, scope="is", within="hydroxy-amino acid"
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.anchors("[OX2H][NX3;!$(NC=O)]", "[OX2H]N=C(N)N")
    return (
        yes("is an amino acid with a N-hydroxy group", atoms)
        if atoms
        else no("has no N-hydroxy group")
    )
