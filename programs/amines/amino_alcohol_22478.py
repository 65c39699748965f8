"""An amino group and an alcohol group on one open chain, or close together on a ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ALCOHOL
from molkind.chem.groups.nitrogen import amine_nitrogens
from molkind.chem.groups.units import on_one_unit, pair_verdict, sugar_atoms


@program(
    "CHEBI:22478",
    "amino alcohol",
    exact=True,
    scope="contains",
    within=("organic amino compound", "alcohol"),
)
def classify(molecule: Molecule) -> Verdict:
    # A ring nitrogen on a pyrimidinone is part of a flavin or a pterin.
    nitrogens = amine_nitrogens(molecule) - molecule.anchors("N@c:n:c(~[OD1]):n")
    alcohols = molecule.anchors(ALCOHOL) - sugar_atoms(molecule)
    # The hemiaminal of an arylamine is no amino alcohol by itself.
    for oxygen, _, nitrogen in molecule.matches("[OH][CX4][N;$(Nc)]"):
        if not on_one_unit(molecule, [oxygen], nitrogens - {nitrogen}, apart=4):
            alcohols -= {oxygen}
    return pair_verdict(molecule, ("amino group", nitrogens), ("alcohol group", alcohols), apart=4)
