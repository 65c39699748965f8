"""A spiro compound in which one of the joined rings holds oxygen."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import spiro_rings


@program("CHEBI:37948", "oxaspiro compound", exact=True, scope="contains", within="spiro compound")
def classify(molecule: Molecule) -> Verdict:
    for one, other in spiro_rings(molecule):
        if (one | other) & molecule.find("[#8]"):
            return yes("has oxygen in a ring at a spiro atom", one | other)
    return no("has no oxygen in a ring at a spiro atom")
