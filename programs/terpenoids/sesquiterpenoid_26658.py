"""A terpenoid with a C15 skeleton, its nor form, or a C15 unit on a ring of other origin."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import terpenoid_sized

# The ring is an arene or a quinone, and the unit is bonded to it by its first carbon.
RING = "[c,$([C;R]~[C;R]=O)]"
END = "[CD1]"
UNITS = {
    "farnesane": f"{RING}-!@[CD2]~[CD2]~[CD3](~{END})~C~C~[CD2,$(C~O)]~C(~{END})~C~C~C~C(~{END})~{END}",
    "rearranged drimane": f"{RING}[CH2]C1([CH3])C([CH3])C~C~C2~C(~{END})~C~C~C~C12",
}


@program("CHEBI:26658", "sesquiterpenoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    family = (
        molecule.verdict("trichothecene")
        or molecule.verdict("juvenile hormone")
        or molecule.verdict("isolongifolane sesquiterpenoid")
    )
    if family:
        return family
    for name, smarts in UNITS.items():
        if atoms := molecule.find(smarts):
            return yes(f"has a {name} unit on an aromatic or quinone ring", atoms)
    sized = terpenoid_sized(molecule, "sesquiterpene", (14, 15))
    if sized and len(sized.atoms) < 15 and molecule.anchors("c1ccccc1").intersection(sized.atoms):
        return no("is an alkylbenzene of fourteen carbons", sized.atoms)
    return sized
