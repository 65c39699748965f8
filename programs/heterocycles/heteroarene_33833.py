"""A compound with an aromatic heterocycle."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import small_rings


@program(
    "CHEBI:33833",
    "heteroarene",
    exact=True,
    scope="contains",
    within=("organic aromatic compound", "organic heterocyclic compound"),
    screen="[a;!c]",
)
def classify(molecule: Molecule) -> Verdict:
    for one in small_rings(molecule):
        if one.aromatic and one.heteroatoms:
            return yes("has an aromatic ring with a heteroatom", one.atoms)
    return no("has no aromatic ring with a heteroatom")
