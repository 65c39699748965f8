"""An alkaloid in which a tryptamine unit and a C9 or C10 terpene unit form one carbon skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import carbon_frames
from molkind.chem.terpenoids.natural_products import SYNTHETIC_GROUP

TRYPTAMINE = "[#6]1(~[#6;R]~[#6;R]~[#7;R;!$(N-!@C=O)])~[#6]~[#7]~c2ccccc2~1"
OXINDOLE = "c1[NH]C(=O)[CX4;x4]c1"
# Ergolines, cyclopiazonic acids and teleocidins come from prenylation of the benzene ring.
OTHER_ORIGIN = ("O=C1NC~CNC1", "[#6,#7]-@c1cccc2[#7]~[#6]~[#6]~c12")


@program(
    "CHEBI:65323",
    "monoterpenoid indole alkaloid",
    exact=False,
    scope="contains",
    screen="[#7]1~[#6]~[#6]~c2ccccc2~1",
)
def classify(molecule: Molecule) -> Verdict:
    if synthetic := molecule.anchors(SYNTHETIC_GROUP) - molecule.anchors(OXINDOLE):
        return no("has a group that is typical of synthetic compounds", synthetic)
    if cation := molecule.anchors("[N+;!H0]"):
        return no("is the cation of an alkaloid, not the base", cation)
    for frame in carbon_frames(molecule):
        # Tryptamine gives ten carbons and secologanin nine or ten; there may be two of either.
        sized = frame.carbons in (18, 19, 20, 21, 29) or 38 <= frame.carbons <= 42
        if (
            sized
            and frame.count(TRYPTAMINE)
            and frame.count("c1ccccc1") <= (6 if frame.carbons < 29 else 12)
            and not any(map(molecule.has, OTHER_ORIGIN))
        ):
            return yes("has a tryptamine unit joined to a monoterpene unit", frame.atoms)
    return no("has no tryptamine unit joined to a C9 or C10 terpene unit")
