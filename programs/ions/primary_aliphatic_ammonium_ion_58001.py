"""A cation with NH3+ on a saturated carbon, other than the alpha carbon of an amino acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:58001",
    "primary aliphatic ammonium ion",
    exact=True,
    scope="is",
    within="primary ammonium ion",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "protonated primary amino group",
        "[NH3+][CX4;!$(CC(=O)[O,N,S])]",
        where="on a saturated carbon that is not an amino acid's alpha carbon",
    )
