"""A terpenoid whose main skeleton is of ten carbons, an iridoid or an ionone."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import carbon_frames
from molkind.chem.terpenoids.natural_products import (
    glycans_on,
    terpene_skeleton,
    terpenoid_sized,
)

PYRONE = "O=c1[c;x2][c;x2][c;x2][c;x2]o1"
NORPINANE = "C1CCC2CC1C2(C)C"
TERT_BUTYL = "[#6]C([CH3])([CH3])[CH3]"
PYRETHROID = "[#6]OC(=O)C1C(C=C)C1([CH3])[CH3]"
IONONE = "C1([CH3])([CH3])C~C~C~C(~C)~C1-!@C~C~C(~O)[CH3]"
GERANYL_ARENE = "[c,$(Oc)][CH2][CH]=C([CH3])[CH2][C;!R]~[C;!R]~C([CH3])[CH3,$(C~O)]"


@program("CHEBI:25409", "monoterpenoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    largest = carbon_frames(molecule)[0]
    if molecule.has(PYRONE) or largest.count("[#6]~[#7;R]") > 1:
        return no("has a pyrone or nitrogen ring, which is not made of isoprene units")
    if largest.carbons <= 13 and largest.count(IONONE) and not glycans_on(molecule, largest.atoms):
        return yes("has the skeleton of an ionone", largest.atoms)
    if largest.carbons > 13:
        if (
            largest.carbons <= 21
            and (atoms := molecule.find(GERANYL_ARENE))
            and len(molecule.matches("C=C")) <= 3
        ):
            return yes("has a geranyl group on an aromatic ring", atoms)
        return no("has a carbon skeleton that is larger than a monoterpene's", largest.atoms)
    if family := (
        molecule.verdict("iridoid monoterpenoid")
        or molecule.verdict("bornane monoterpenoid")
        or terpene_skeleton(molecule, "pinane", NORPINANE, extra=2)
    ):
        return family
    if synthetic := molecule.find(TERT_BUTYL, PYRETHROID):
        return no("is a tert-butyl compound or a pyrethroid", synthetic)
    found = molecule.verdict("p-menthane monoterpenoid")
    if not found and (other := molecule.find("[#7]", "O=C@O")):
        return no("has nitrogen or a lactone, as C10 compounds of other origin often do", other)
    found = found or terpenoid_sized(molecule, "monoterpene", (10, 11))
    if found and glycans_on(molecule, found.atoms):
        return no("is a terpene glycoside, which is a class of its own", found.atoms)
    return found
