"""A nitrogen compound with the skeleton of one of the families of alkaloids."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import SYNTHETIC_GROUP
from molkind.chem.terpenoids.steroids import steroids

BRIDGEHEAD_AMINE = "[NX3;x3;!r4]([CX4])([CX4])[CX4]"
COLCHICINOID = "O=c1cccc2c(c1)C(N)CCc1ccccc12"
# These hold a morpholine ring or an anilide, and are natural all the same.
TELLING = {
    "an epoxytropane skeleton": "OC1CC2NC(C1)C1OC21",
    "a loline skeleton": "C1C2CN3CCC(O2)C13",
    "an aristolactam skeleton": "O=C1Nc2cc3ccccc3c3cccc1c23",
}
SKELETONS = {
    "a lycorenan skeleton": "N1CCC2~CCC3OCc4ccccc4C3C12",
    "a protopine skeleton": "O=C1Cc2ccccc2CN(C)CCc2ccccc12",
    "a homotropane skeleton": "N1C2CCC1C=CCC2",
    "the guanidine skeleton of saxitoxin": "N=C1NCC2NCNC23CCCN13",
    "a pyridoacridine skeleton": "C1=Cc2nc3ccccc3c3ccnc(C1)c23",
    "a bromopyrrole amide": "Brc1cc(C(=O)N)nc1",
    "a bisindolylquinone skeleton": "O=C1C=C(c2cnc3ccccc23)C(=O)C=C1c1cnc2ccccc12",
    "a beta-carboline skeleton": "c1ccc2c(c1)nc1cnccc12",
    "a necine skeleton": "OCC1=CCN2CCCC12",
    "the opened necine skeleton of otonecine": "OCC1=CCN(C)CCC(O)C1=O",
    "the skeleton of nicotine": "c1ncccc1[CH]1[CH2][CH2][CH2][N;!$(NC=O)]1",
    "the skeleton of cytisine": "[CH2]1[NH,$(N[CH3])]CC2CC1Cn1c2cccc1=O",
    "a naphthylisoquinoline's dimethylisoquinoline skeleton": "[CH3]C1NC([CH3])Cc2ccccc12",
    "a cytochalasan skeleton with an indole": "O=C1NC(Cc3cnc4ccccc34)C2C(C)C~C~CC12",
}


@program("CHEBI:22315", "alkaloid", exact=False, scope="contains", screen=("[#7;R]", "O=c1cccccc1"))
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has("[#7;R]"):
        if atoms := molecule.find(COLCHICINOID):
            return yes("has the benzo[a]heptalene skeleton of the colchicine alkaloids", atoms)
        return no("has no nitrogen in a ring")
    if cation := molecule.anchors("[N+;!H0]"):
        return no("is the cation of an alkaloid, not the base", cation)
    family = (
        molecule.verdict("harmala alkaloid")
        or molecule.verdict("indole alkaloid")
        or molecule.verdict("isoquinoline alkaloid")
        or molecule.verdict("tropane alkaloid")
        or molecule.verdict("cinchona alkaloid")
        or molecule.verdict("terpene alkaloid")
        or molecule.verdict("quinolizidine alkaloid")
    )
    if family:
        return family
    for noun, smarts in TELLING.items():
        if atoms := molecule.find(smarts):
            return yes(f"has {noun}", atoms)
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
