"""A compound with an aromatic heterocycle. A pyranone ring, as in coumarins and flavones, is none."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import arene_rings


@program(
    "CHEBI:33833",
    "heteroarene",
    exact=True,
    scope="contains",
    within=("organic aromatic compound", "organic heterocyclic compound"),
    screen="[a;!c]",
)
def classify(molecule: Molecule) -> Verdict:
    if rings := [one for one in arene_rings(molecule) if one.heteroatoms]:
        return yes(
            "has an aromatic ring with a heteroatom", [atom for one in rings for atom in one.atoms]
        )
    return no(
        "has a heteroatom in a pyranone or a macrocycle, but in no small aromatic ring",
        molecule.find("[a;!c]"),
    )
