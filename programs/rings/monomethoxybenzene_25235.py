"""A compound with a benzene ring that has one methoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import benzene


@program("CHEBI:25235", "monomethoxybenzene", exact=True, scope="contains", screen="cO[CH3]")
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .pick(
            lambda core: molecule.anchors("a(:a)(:a):a").isdisjoint(core.atoms),
            "only within a fused aromatic system",
        )
        .bearing("methoxy group", "[OX2][CH3]", count=1)
        .decide()
    )
