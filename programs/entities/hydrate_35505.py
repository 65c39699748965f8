"""Has water as a component beside another compound."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.components import components_that_are
from molkind.chem.wording import counted


@program(
    "CHEBI:35505",
    "hydrate",
    exact=True,
    scope="assembly",
    within="heteroatomic molecular entity",
    screen="[OH2]",
)
def classify(molecule: Molecule) -> Verdict:
    water = components_that_are(molecule, "O")
    if not water or len(water) == len(molecule.components):
        return no("has no water beside another compound")
    return yes(
        f"includes {counted(len(water), 'water molecule')}", [part.atoms[0] for part in water]
    )
