"""A compound with a ketal carbon in a ring with one of its oxygens."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:59779",
    "cyclic ketal",
    exact=True,
    scope="contains",
    within=("oxacycle", "ketal"),
    screen="[CH0](@O)O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "ketal carbon| in a ring with one of its oxygens",
        "[CX4;$(C([#6])[#6])](@[OX2;!$(O[!#6])])[OX2H0;!$(O[!#6])]",
    )
