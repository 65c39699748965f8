"""A nucleotide whose sugar is 2-deoxyribose."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:19260", "2'-deoxyribonucleotide", exact=True, scope="is", within="deoxyribonucleotide"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "phosphorylated 2'-deoxyribonucleoside",
        lambda unit: unit.deoxy == (2,),
    )
