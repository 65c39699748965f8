"""An anionic metal complex with only chlorido ligands."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import element_name
from molkind.chem.composition.inorganic import metal_centres


@program(
    "CHEBI:51521",
    "perchlorometallate anion",
    exact=True,
    scope="is",
    within=("chlorometallate anion", "perhalometallate anion"),
)
def classify(molecule: Molecule) -> Verdict:
    for centre in metal_centres(molecule):
        if centre.donors and all(molecule.symbols[atom] in {"Cl"} for atom in centre.donors):
            return yes(
                f"is an anion with only chlorido ligands on {element_name(centre.symbol)}",
                (centre.atom, *centre.donors),
            )
    return no("has no metal with only chlorido ligands")
