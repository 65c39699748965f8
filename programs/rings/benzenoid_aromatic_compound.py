"""A compound with a benzene ring, unless all that is fused to that ring is heterocyclic."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import has_no_carbocycle_fused, is_free
from molkind.chem.rings.families import benzene

# An oxygen bridge can hide the second ring of a naphthalene among smaller ones.
NAPHTHO = "c1ccc2c(c1)~[#6]~[#6]~[#6]~[#6]~2"


@program(
    "CHEBI:33836",
    "benzenoid aromatic compound",
    exact=True,
    scope="contains",
    within="organic aromatic compound",
    screen="c1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    found = benzene(molecule).pick(
        lambda core: (
            is_free(core)
            or not has_no_carbocycle_fused(core)
            or molecule.anchors(NAPHTHO).intersection(core.atoms)
        ),
        "only as part of a fused heterocycle",
    )
    return found.decide()
