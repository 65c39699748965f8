"""A compound with an at least partly aromatic, unfused beta-carboline skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:60834",
    "beta-carbolines",
    exact=True,
    scope="contains",
    within="pyridoindole",
    screen="[#6]1~[#7]~[#6]~[#6]~[#6]2~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#7]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "beta-carboline").partly_aromatic().unfused().decide()
