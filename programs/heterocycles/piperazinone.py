"""A piperazine ring with an oxo group on a carbon, outside larger named skeletons such as pteridine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring
from molkind.chem.rings.parts import heterocycles
from molkind.chem.rings.substituents import bears
from molkind.chem.rings.traits import OUTSIDE_NAMED_UNITS


@program(
    "CHEBI:46846",
    "piperazinone",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen="O=C1NCCNC1",
)
def classify(molecule: Molecule) -> Verdict:
    own = {part.atoms for part in heterocycles(molecule) if part.setting in OUTSIDE_NAMED_UNITS}
    found = ring(molecule, "piperazine", "pyrazine").saturated()
    found = found.pick(lambda core: frozenset(core.atoms) in own, "only within a named skeleton")
    return found.bearing_all(bears("oxo", on="[#6]")).decide()
