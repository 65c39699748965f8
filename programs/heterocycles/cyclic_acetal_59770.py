"""A compound with an acetal carbon in a ring with one of its oxygens."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:59770",
    "cyclic acetal",
    exact=True,
    scope="contains",
    within="organic heterocyclic compound",
    screen="C(@O)O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "acetal carbon| in a ring with one of its oxygens",
        "[CX4;!$(C([!#6;!#1])([!#6;!#1])[!#6;!#1])](@[OX2][#6;!$([#6]=[O,S,N])])[OX2][#6;!$([#6]=[O,S,N])]",
    )
