"""A compound with an at least partly aromatic, unfused phenothiazine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38093",
    "phenothiazines",
    exact=True,
    scope="contains",
    within="organic heterotricyclic compound",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#16]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#7]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "phenothiazine").partly_aromatic().unfused().decide()
