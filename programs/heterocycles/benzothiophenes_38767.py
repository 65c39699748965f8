"""A compound with an at least partly aromatic, unfused benzothiophene skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38767",
    "benzothiophenes",
    exact=True,
    scope="contains",
    within=("organosulfur heterocyclic compound", "organic heterobicyclic compound"),
    screen=(
        "[#16]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
        "[#6]1~[#16]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "benzothiophene", "1-benzothiophene", "C1SCC2CCCCC12")
        .partly_aromatic()
        .unfused()
        .decide()
    )
