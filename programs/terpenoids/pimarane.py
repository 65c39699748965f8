"""A pimarane or 20-norpimarane. A further angular methyl group would make another skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.derived import derived_frames

# Each skeleton, and how many of its carbons are bonded to four others.
SKELETONS = {
    "pimarane": ("CCC1(C)CCC2C(CCC3C(C)(C)CCCC23C)C1", 3),
    "20-norpimarane": ("CCC1(C)CCC2C(CCC3C(C)(C)CCCC23)C1", 2),
}


@program(
    "CHEBI:49192",
    "pimarane diterpenoid",
    exact=True,
    scope="contains",
    within="organic polycyclic compound",
    screen="[#6]~[#6]C1(C)[#6]~[#6]~[#6;x{3-}]~[#6;x{3-}]~[#6]1",
)
def classify(molecule: Molecule) -> Verdict:
    for name, (smiles, quaternary) in SKELETONS.items():
        for frame in derived_frames(molecule, smiles):
            if frame.count("C([#6])([#6])([#6])[#6]") <= quaternary:
                return yes(f"has a {name} carbon skeleton", frame.atoms)
    return no("has no pimarane carbon skeleton, whole or nearly so")
