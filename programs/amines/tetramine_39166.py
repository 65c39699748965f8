"""A polyamine with just four amino groups, on one unit that no amide or ester link divides.

Nitrogens of small rings are named with their ring.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.nitrogen import AMINO, amine_nitrogens
from molkind.chem.wording import counted


@program("CHEBI:39166", "tetramine", exact=True, scope="is", within="polyamine")
def classify(molecule: Molecule) -> Verdict:
    in_small_rings = molecule.anchors("[N;r{3-7}]")
    nitrogens = amine_nitrogens(molecule) - in_small_rings
    has = (
        f"has {counted(len(nitrogens), 'amino group')} outside small rings, sugars, bases and "
        "amino acids"
    )
    if len(nitrogens) != 4:
        return no(f"{has}, not four", nitrogens)
    if further := molecule.anchors(AMINO) - in_small_rings - nitrogens:
        return no("has more than four amino groups in all", further)
    links = molecule.anchors("[#7,#8][#6,#15,#16]=O")
    if nitrogens - molecule.reach(min(nitrogens), avoid=links):
        return no("has four amino groups, but an amide or ester link divides them", nitrogens)
    return yes(has, nitrogens)
