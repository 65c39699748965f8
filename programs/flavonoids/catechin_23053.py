"""A flavan-3-ol, or a derivative such as its 3-gallate."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:23053", "catechin", exact=True, scope="contains", within="hydroxyflavan")
def classify(molecule: Molecule) -> Verdict:
    return (
        flavonoid(molecule, "flavan")
        .pick(lambda core: core.has_atom("[CX4]", 4), "it has a 4-oxo group")
        .bearing("oxygen group", "[OX2]", at=3)
        .decide()
    )
