"""A compound with a para-terphenyl skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:75874",
    "para-terphenyl",
    exact=True,
    scope="contains",
    within=("ring assembly", "benzenoid aromatic compound"),
    screen="c1ccccc1-!@c1ccc(-!@c2ccccc2)cc1",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(
        molecule,
        "para-terphenyl",
        "c1ccccc1-!@c1ccc(-!@c2ccccc2)cc1",
        drawn=True,
    ).decide()
