"""A nitrogen compound with the skeleton of one of the families of alkaloids."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.natural_products import (
    SYNTHETIC_GROUP,
)
from molkind.chem.steroids import steroids

BRIDGEHEAD_AMINE = "[NX3;x3;!r4]([CX4])([CX4])[CX4]"
SKELETONS = {
    "a beta-carboline skeleton": "c1ccc2c(c1)nc1cnccc12",
    "a necine skeleton": "OCC1=CCN2CCCC12",
    "the opened necine skeleton of otonecine": "OCC1=CCN(C)CCC(O)C1=O",
    "an epoxytropane skeleton": "OC1CC2NC(C1)C1OC21",
    "the skeleton of nicotine": "c1ncccc1[CH]1[CH2][CH2][CH2][N;!$(NC=O)]1",
    "the skeleton of cytisine": "[CH2]1[NH,$(N[CH3])]CC2CC1Cn1c2cccc1=O",
    "a naphthylisoquinoline's dimethylisoquinoline skeleton": "[CH3]C1NC([CH3])Cc2ccccc12",
    "a cytochalasan skeleton with an indole": "O=C1NC(Cc3cnc4ccccc34)C2C(C)C~C~CC12",
}


@program("CHEBI:22315", "alkaloid", exact=False, scope="contains", screen="[#7;R]")
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has("[#7;R]"):
        return no("has no nitrogen in a ring")
    if cation := molecule.anchors("[N+;!H0]"):
        return no("is the cation of an alkaloid, not the base", cation)
    for family in (
        molecule.verdict("harmala alkaloid"),
        molecule.verdict("indole alkaloid"),
        molecule.verdict("isoquinoline alkaloid"),
        molecule.verdict("tropane alkaloid"),
        molecule.verdict("cinchona alkaloid"),
        molecule.verdict("terpene alkaloid"),
    ):
        if family:
            return family
    if synthetic := molecule.anchors(SYNTHETIC_GROUP):
        return no("has a group that is typical of synthetic compounds", synthetic)
    for noun, smarts in SKELETONS.items():
        if atoms := molecule.find(smarts):
            return yes(f"has {noun}", atoms)
    if molecule.elements["N"] <= 2 and (atoms := molecule.find(BRIDGEHEAD_AMINE)):
        return yes("has a basic nitrogen at a ring fusion, as most alkaloids do", atoms)
    for steroid in steroids(molecule):
        if steroid.groups("[N;!$(N*=[O,S,N])]", 18, 20, 22, 26, 27):
            return yes("is a steroid with a basic nitrogen on its side chain", steroid.atoms)
    return no("has none of the skeletons that alkaloids have")
