"""An anion with anionic oxygen on a transition metal."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import TRANSITION_ELEMENTS, element_name
from molkind.chem.composition.inorganic import metal_centres


@program(
    "CHEBI:35405",
    "transition element oxoanion",
    exact=True,
    scope="is",
    within=(
        "transition element molecular entity",
        "inorganic anion",
        "polyatomic anion",
        "heteroatomic molecular entity",
        "oxygen molecular entity",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    oxygens = molecule.find("[OX1-]")
    for centre in metal_centres(molecule):
        if centre.symbol in TRANSITION_ELEMENTS and oxygens.intersection(centre.donors):
            return yes(
                f"has anionic oxygen on {element_name(centre.symbol)}",
                (centre.atom, *centre.donors),
            )
    return no("has no anionic oxygen on a transition metal")
