"""An isoflavan, not an isoflavanone, with a methoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid
from molkind.chem.rings.substituents import bears


@program(
    "CHEBI:77002", "methoxyisoflavan", exact=True, scope="contains", within=("isoflavans", "ether")
)
def classify(molecule: Molecule) -> Verdict:
    found = flavonoid(molecule, "isoflavan").pick(
        lambda core: core.has_atom("[CX4]", 4), "it has a 4-oxo group"
    )
    return found.bearing_all(bears("methoxy")).decide()
