"""A 2'-deoxyribonucleoside with a single monophosphate at 5'."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.kinds import has_deoxyribose, mononucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:18241",
    "2'-deoxyribonucleoside 5'-monophosphate",
    exact=True,
    scope="is",
    within=(
        "2'-deoxyribonucleoside monophosphate",
        "nucleoside 5'-phosphate",
        "2-deoxyribose phosphate",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("PO[CX3]=O"):
        return no("is a mixed anhydride of a phosphate and a carboxylic acid")
    return pick(
        mononucleotides(molecule),
        "2'-deoxyribonucleoside with a monophosphate at 5'",
        lambda unit: has_deoxyribose(unit, 2) and unit.phosphorus_at(5) == 1,
    )
