"""An anionic metal complex with only halido ligands."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import HALOGENS, element_name
from molkind.chem.composition.inorganic import metal_centres


@program(
    "CHEBI:51519", "perhalometallate anion", exact=True, scope="is", within="halometallate anion"
)
def classify(molecule: Molecule) -> Verdict:
    for centre in metal_centres(molecule):
        if centre.donors and all(molecule.symbols[atom] in HALOGENS for atom in centre.donors):
            return yes(
                f"is an anion with only halido ligands on {element_name(centre.symbol)}",
                (centre.atom, *centre.donors),
            )
    return no("has no metal with only halido ligands")
