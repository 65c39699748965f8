"""A kaurane diterpenoid of the ent series, told by the configuration of C-10."""

from molkind.chem import Molecule, Verdict, no, program, yes

ENT_KAURANE = "C[C@@]12[#6]~[#6]~[#6]C(C)(C)[#6]~1~[#6]~[#6]C[#6]~2"


@program(
    "CHEBI:36760",
    "ent-kaurane diterpenoid",
    exact=True,
    scope="contains",
    within="kaurane diterpenoid",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(ENT_KAURANE)
    if not atoms:
        return no("has a kaurane skeleton that is not stated to be of the ent series")
    return yes("has an ent-kaurane skeleton", atoms)
