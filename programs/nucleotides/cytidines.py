"""Cytidine, and the ribonucleosides that keep its base's pattern of heteroatoms."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.picking import pick

# From the nitrogen that holds the sugar. Lysidine has nitrogen in place of O-2.
CYTOSINE = "[#7]1~[#6](~[#7,#8,#16])~[#7]~[#6](~[#7])~[#6;x2]~[#6;x2]~1"


@program(
    "CHEBI:23524",
    "cytidines",
    exact=True,
    scope="is",
    within=("ribonucleoside", "pyrimidines"),
    screen=CYTOSINE,
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion")
    links = molecule.anchors(CYTOSINE)
    return pick(
        nucleosides(molecule),
        "cytosine base, modified or not, on its sugar",
        lambda unit: unit.sugar.anomeric_group in links,
    )
