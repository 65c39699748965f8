"""A salt or ester of salicylic acid, or of a ring-substituted one that is most of its molecule."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.salts import anion_verdict
from molkind.chem.groups.functional import ORGANYL, carbon_framework, group_verdict

RING = "c1[cx2][cx2][cx2][cx2]c1"
ESTERS = (f"C(=O)(-!@O{ORGANYL}){RING}[O;H1,$(O[#15,#16])]", f"C(=O)(O){RING}O-!@C(=O)[#6]")
CHELATE = f"C(=O)(O[!#1;!#5;!#6;!#7;!#8;!#14;!#15;!#16]){RING}[O;!$(O(c)[#6])]"
UNSUBSTITUTED = "C(=O)c1[cH][cH][cH][cH]c1O"


@program(
    "CHEBI:26596",
    "salicylates",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=f"OC(=O){RING}O",
)
def classify(molecule: Molecule) -> Verdict:
    found = (
        anion_verdict(molecule, "salicylate", f"C(=O)([OD1]){RING}[OH]")
        or group_verdict(molecule, "salicylate ligand", CHELATE)
        or group_verdict(molecule, "esterified salicylic acid unit", *ESTERS)
    )
    if not found or molecule.anchors(UNSUBSTITUTED).intersection(found.atoms):
        return found
    for carbon in molecule.anchors(f"C(=O){RING}O").intersection(found.atoms):
        [whole] = [part for part in molecule.components if carbon in part]
        carbons = molecule.find("[#6]").intersection(whole)
        if 2 * len(carbon_framework(molecule, carbon)) > len(carbons):
            return found
    return no("has a ring-substituted salicylic acid only as a small part of it", found.atoms)
