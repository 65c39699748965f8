"""More than ten glycosidically linked residues, amino sugars too, with no aglycone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycans
from molkind.chem.sugars.residues import MAY_BE_SUGAR


@program(
    "CHEBI:18154",
    "polysaccharide",
    exact=False,
    scope="is",
    within="organooxygen compound",
    screen=MAY_BE_SUGAR,
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycans(molecule),
        "free glycan of more than ten residues",
        lambda glycan: glycan.size > 10 and not glycan.aglycone,
    )
