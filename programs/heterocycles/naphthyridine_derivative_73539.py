"""A substituted or further fused naphthyridine: two fused pyridine rings with a nitrogen each."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton

ISOMERS = (
    "N1CCCC2NCCCC12",
    "N1CCCC2CNCCC12",
    "N1CCCC2CCNCC12",
    "N1CCCC2CCCNC12",
    "C1NCCC2CNCCC12",
    "C1NCCC2CCNCC12",
)


@program(
    "CHEBI:73539",
    "naphthyridine derivative",
    exact=True,
    scope="contains",
    within=("organonitrogen heterocyclic compound", "organic heteropolycyclic compound"),
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    found = skeleton(molecule, "naphthyridine", *ISOMERS).partly_aromatic()
    return found.pick(lambda core: core.bears("*"), "it is unsubstituted").decide()
