"""A pterin with two more hydrogens on its rings than the aromatic compound has."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.cores import Core
from molkind.chem.rings.families import skeleton


def is_dihydro(core: Core) -> bool:
    """An oxo or imino group accounts for one ring atom without a double bond."""
    saturated = core.molecule.anchors("[CX4]", "[#7X3+0]", "[#7X4]").intersection(core.atoms)
    exocyclic = core.molecule.anchors("[#6]=!@*").intersection(core.atoms)
    return len(saturated) - len(exocyclic) == 2


@program("CHEBI:38797", "dihydropterin", exact=True, scope="contains", within="pterins")
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "pteridine")
        .pick(is_dihydro, "it is not in the dihydro state")
        .called("dihydropteridine skeleton")
        .decide()
    )
