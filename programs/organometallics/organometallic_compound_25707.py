"""Has a metal bonded to carbon, other than that of cyanide, or a metal acetylide."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import METALS, element_name, elements_among
from molkind.chem.composition.inorganic import metal_centres


@program(
    "CHEBI:25707",
    "organometallic compound",
    exact=True,
    scope="contains",
    within="organic molecular entity",
    screen="[!#1;!#6;!#7;!#8;!#9;!#15;!#16;!#17;!#35]",
)
def classify(molecule: Molecule) -> Verdict:
    cyano = molecule.anchors("C#N")
    for centre in metal_centres(molecule):
        carbons = [
            atom for atom in centre.donors if molecule.symbols[atom] == "C" and atom not in cyano
        ]
        if carbons:
            return yes(
                f"has {element_name(centre.symbol)} bonded to carbon", (centre.atom, *carbons)
            )
    if elements_among(molecule, METALS) and (atoms := molecule.find("[C-]#C")):
        return yes("is a metal acetylide", atoms)
    return no("has no bond between a metal and an organyl group")
