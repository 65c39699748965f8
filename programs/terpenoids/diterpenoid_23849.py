"""A terpenoid with a C20 skeleton, which may have lost a carbon or be joined to another unit."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import carbon_frames
from molkind.chem.terpenoids.natural_products import terpenoid_sized

PODOCARPANE = "C1(C)(C)CCCC2(C)c3ccccc3CCC12"
GLYCEROL_ETHERS = ("O[C;!R][C;!R](O[CH2]C~C[CH3])[C;!R]O", "O[C;!R][C;!R](O)[C;!R]O[CH2]C~C[CH3]")
# Indoles, pyridones, tetramic acids and 4-oxypyrones, which amino acids and polyketides give.
OTHER_ORIGIN = ("c~[#7;!$(n:c:o)]", "C1(=O)NCC(~O)~C1", "c1(=O)cc(O)cco1")
RING = "[c,$(C1C(=O)C=CC(=O)C=1)]"
JOINED = {
    "a cyathane skeleton": "C(C)(C)~C1~C~C~C2(C)~C~C~C3(C)~C~C~C(~C)~C~C~C3~C~1~2",
    "a tricyclic diterpene unit on a ring": f"{RING}[CH2]C1~C(~[CD1])~C~C~C2C1(C)C~C~C1C2(C)C~C~CC1(C)C",
    "a bicyclic diterpene unit on a ring": f"{RING}[CH2]C1C(~[CD1])CCC2C1(C)CCCC2(C)CC~C",
    "a geranylgeranyl group on a ring": f"{RING}[CH2][CH]=C(C)CC[CH]=C(C)C~C~C~C(C)C~C~C~C([CH3])[CD1,$(C~O)]",
}


@program("CHEBI:23849", "diterpenoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    if degraded := molecule.verdict("quassinoid"):
        return no(
            "has the C20 skeleton of a quassinoid, which is a degraded triterpene", degraded.atoms
        )
    if family := molecule.verdict("gibberellin") or molecule.verdict("diterpene alkaloid"):
        return family
    if molecule.has("[#7]~[Mg]") or any(map(molecule.has, GLYCEROL_ETHERS)):
        return no("is a chlorophyll or an ether lipid, with a diterpene only as a substituent")
    if sized := terpenoid_sized(molecule, "diterpene", (19, 20)):
        if other := molecule.anchors(*OTHER_ORIGIN).intersection(sized.atoms):
            return no("owes part of its skeleton to an amino acid or a polyketide", other)
        return sized
    carbons = carbon_frames(molecule)[0].carbons
    if carbons < 19 and (atoms := molecule.find(PODOCARPANE)):
        return yes("has the podocarpane skeleton of a degraded diterpene", atoms)
    # With a pentose, a pyrone or a benzene ring joined on, it stays below a triterpene's size.
    if 20 < carbons < 30:
        for noun, smarts in JOINED.items():
            if atoms := molecule.find(smarts):
                return yes(f"has {noun}", atoms)
    return sized
