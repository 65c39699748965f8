"""A fatty acid, or its ester, with ascarylose on its last carbon but one."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import some_chain
from molkind.chem.sugars.carbohydrates import ascarosides


@program(
    "CHEBI:79205",
    "(omega-1)-hydroxy fatty acid ascaroside",
    exact=True,
    scope="contains",
    within="hydroxy fatty acid ascaroside",
)
def classify(molecule: Molecule) -> Verdict:
    links = {sugar.anomeric_group for sugar in ascarosides(molecule)} & molecule.anchors(
        "O[CH1][CH3]"
    )
    return some_chain(
        acyl_groups(molecule, "[OX2H1,$([OX2]([#6])[#6])]"),
        lambda chain: any(
            group.atom in links and group.position == chain.length - 1
            for group in chain.substituents
        ),
        "an acid or ester chain with ascarylose on its last carbon but one",
    )
