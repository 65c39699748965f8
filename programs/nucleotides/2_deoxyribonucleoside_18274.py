"""A nucleoside of 2-deoxyribose, other than a cyclonucleoside."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.picking import pick


@program(
    "CHEBI:18274",
    "2'-deoxyribonucleoside",
    exact=True,
    scope="is",
    within="deoxyribonucleoside",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[#7R]@C(@O)@C"):
        return no("is a cyclonucleoside, whose base and sugar are joined twice")
    return pick(
        nucleosides(molecule),
        "nucleobase on 2-deoxyribose",
        lambda unit: unit.without_oxygen == (2,),
    )
