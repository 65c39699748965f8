"""Two or more sugar residues joined by glycosidic bonds, modified or not."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycans
from molkind.chem.sugars.residues import MAY_BE_SUGAR


@program(
    "CHEBI:167559",
    "glycan",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=MAY_BE_SUGAR,
)
def classify(molecule: Molecule) -> Verdict:
    return pick(glycans(molecule), "glycosidic bond between sugars", lambda glycan: glycan.size > 1)
