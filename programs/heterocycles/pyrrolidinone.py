"""A pyrrolidine ring with an oxo group, outside larger named skeletons, or any such dione."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.rings.families import ring
from molkind.chem.rings.parts import heterocycles
from molkind.chem.rings.substituents import bears
from molkind.chem.rings.traits import OUTSIDE_NAMED_UNITS

OXO_RINGS = ("O=C1NCCC1", "O=C1CNCC1")


@program(
    "CHEBI:38275",
    "pyrrolidinone",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen=OXO_RINGS,
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("O=C1NCC(=O)C1", "O=C1NC(=O)CC1"):
        return yes("has a pyrrolidinedione ring", atoms)
    own = {part.atoms for part in heterocycles(molecule) if part.setting in OUTSIDE_NAMED_UNITS}
    found = (
        ring(molecule, "pyrrolidine", "pyrrole").saturated().bearing_all(bears("oxo", on="[#6]"))
    )
    return found.pick(
        lambda core: frozenset(core.atoms) in own, "only within a larger named skeleton"
    ).decide()
