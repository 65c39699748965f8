"""Suggested by a sulfate or sulfonate on the sugar of a glycolipid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycolipids import lipid_chains, ring_sugars

RING_SULFATE = "[C;R]OS(=O)(=O)O"
SULFOMETHYL_RING = "[C;R][CH2]S(=O)(=O)O"


@program(
    "CHEBI:61384",
    "sulfolipid",
    exact=False,
    scope="is",
    screen=(RING_SULFATE, SULFOMETHYL_RING),
)
def classify(molecule: Molecule) -> Verdict:
    sulfo = molecule.find(RING_SULFATE, SULFOMETHYL_RING)
    if (
        sulfo
        and not molecule.charge
        and not molecule.has("[#7R]")
        and ring_sugars(molecule)
        and lipid_chains(molecule)
    ):
        return yes("has a sulfo group on a sugar, and a lipid chain", sulfo)
    return no("is not an uncharged glycolipid with a sulfo group on its sugar")
