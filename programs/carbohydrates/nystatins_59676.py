"""A 38-membered polyene lactone with a tetraene and a diene, a carboxy group and mycosamine."""

from molkind.chem import Molecule, Verdict, no, program, yes

POLYOL = "CC(O)CC(O)CC(O)CCCC(O)C"  # C-2 to C-12
HEMIKETAL = "C(~O)CC(O)C(C(=O)O)C(O)C"  # C-13 to C-18, closed or as the ketone
MYCOSAMINYLOXY = "OC2OC(C)C(O)C(N)C2O"
POLYENE = "C=CC=CC=CC=C[CX4][CX4]C=CC=C"  # C-20 to C-33
# The hemiketal's ring oxygen lies on both C-13 and C-17, so it is left out of the pattern.
CORE = "[C;$(C~O)]CC(O)C(C(=O)O)[C;$(CO)]C"
SKELETON = f"O=C1{POLYOL}{CORE}C({MYCOSAMINYLOXY}){POLYENE}C(C)C(O)C(C)C(C)O1"


@program(
    "CHEBI:59676",
    "nystatins",
    exact=False,
    scope="contains",
    within=("macrocyclic lactone", "aminoglycoside", "carboxylic acid", "polyol"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(SKELETON):
        return yes("has the tetraene-diene lactone of the nystatins, bearing mycosamine", atoms)
    return no("has a large lactone ring, but not the tetraene-diene lactone of the nystatins")
