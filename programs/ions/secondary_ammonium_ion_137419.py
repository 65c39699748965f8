"""A cation with a protonated secondary amino group, not that of an amide or amidine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:137419",
    "secondary ammonium ion",
    exact=True,
    scope="is",
    within="organic cation",
    screen="[NX4+;H2][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "protonated secondary amino group",
        "[NX4+;H2;!$(N~[!#6;!#1]);!$(N[#6;!X4]~[!#6;!#1])][#6]",
    )
