"""An aniline with at least one further substituent."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.nitrogen import AMINO
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program("CHEBI:48975", "substituted aniline", exact=True, scope="contains", within="anilines")
def classify(molecule: Molecule) -> Verdict:
    anilines = (
        benzene(molecule)
        .pick(is_free, "only within a larger ring system")
        .bearing("amino group", AMINO)
    )
    if len(molecule.find("[!#1]")) == 7:
        return no("is aniline itself")
    return anilines.decide()
