"""A nucleotide whose sugar is a deoxyribose."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:4431",
    "deoxyribonucleotide",
    exact=True,
    scope="is",
    within=("nucleotide", "deoxyaldopentose phosphate"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "phosphorylated deoxyribonucleoside",
        lambda unit: unit.deoxy and len(set(unit.sugar.sides.values()) - {"?"}) <= 1,
    )
