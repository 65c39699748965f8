"""A 2'-deoxyribonucleotide whose base is a pyrimidine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:26436",
    "pyrimidine 2'-deoxyribonucleotide",
    exact=True,
    scope="is",
    within=("2'-deoxyribonucleotide", "pyrimidine nucleotide"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "phosphorylated pyrimidine 2'-deoxyribonucleoside",
        lambda unit: unit.family == "pyrimidine" and unit.deoxy == (2,),
    )
