"""A ketal whose carbon is the only common atom of two rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import spiro_rings


@program(
    "CHEBI:72600",
    "spiroketal",
    exact=True,
    scope="contains",
    within=("oxaspiro compound", "cyclic ketal"),
    screen="[CX4;x4](O)O",
)
def classify(molecule: Molecule) -> Verdict:
    for carbon, first, second in molecule.matches(
        "[CX4;x4;!$(C([!#6])([!#6])[!#6])]([OX2;!$(O[!#6])])[OX2;!$(O[!#6])]"
    ):
        for one, other in spiro_rings(molecule):
            if one & other == {carbon} and {first, second} <= one | other:
                return yes("has a ketal carbon as the only common atom of two rings", one | other)
    return no("has no ketal carbon that is the only common atom of two rings")
