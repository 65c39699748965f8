"""An unfused, unsaturated ring of five atoms with nitrogen. With no other heteroatom it is aromatic."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring
from molkind.chem.rings.pyrroles import pyrrole_arrays

# A chelate ring, which a metal closes, is none.
NONMETAL = "[#5,#6,#7,#8,#14,#15,#16,#33,#34,#52]"
AZOLE_RING = f"[#7]1~{NONMETAL}~{NONMETAL}~{NONMETAL}~{NONMETAL}~1"


@program(
    "CHEBI:68452",
    "azole",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen=AZOLE_RING,
)
def classify(molecule: Molecule) -> Verdict:
    larger = [array.atoms for array in pyrrole_arrays(molecule) if array.units > 3]
    return (
        ring(molecule, "azole", AZOLE_RING, drawn=True)
        .unfused_but_for_macrocycles()
        .unsaturated()
        .pick(
            lambda core: core.aromatic or len(molecule.find("[!#6]").intersection(core.atoms)) > 1,
            "it has one heteroatom and is not aromatic",
        )
        .pick(
            lambda core: not any(atoms.issuperset(core.atoms) for atoms in larger),
            "only within an array of four or more pyrrole rings",
        )
        .decide()
    )
