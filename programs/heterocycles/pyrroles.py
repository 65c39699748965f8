"""A pyrrole ring outside porphyrins, its 2H or oxo form, or a tetramic acid.

Only a hydrogenated carbon ring may be fused to it, and only if the pyrrole ring is aromatic.
"""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.rings.cores import Core
from molkind.chem.rings.families import ring
from molkind.chem.rings.pyrroles import pyrrole_arrays
from molkind.chem.rings.traits import TWO_DOUBLE_BONDS, rings_fused_to

TETRAMIC = "[N;x2]1[C;x2](=O)[C;x2]~[CX3;x2](~[#8;!R])[CX4]1"


def is_pyrrole(core: Core) -> bool:
    if any(
        one.cyclic and one.atoms.issuperset(core.atoms) for one in pyrrole_arrays(core.molecule)
    ):
        return False
    if fused := rings_fused_to(core.molecule, frozenset(core.atoms)):
        saturated = core.molecule.anchors("[CX4;H2]")
        return core.aromatic and all(
            not one.heteroatoms and len(one.atoms & saturated) > 1 for one in fused
        )
    # One oxo group makes the tautomer of a hydroxypyrrole, and two make a maleimide.
    oxo = len(core.groups("[OX1;$(O=*)]"))
    return core.aromatic or core.state in TWO_DOUBLE_BONDS or oxo == 1


@program(
    "CHEBI:26455",
    "pyrroles",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(TETRAMIC):
        return yes("has a tetramic acid ring", atoms)
    found = ring(molecule, "pyrrole").unsaturated()
    return found.pick(
        is_pyrrole, "it is a pyrroline, an imide, or part of a larger system"
    ).decide()
