"""A mancude monocyclic hydrocarbon without side chains."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms


@program("CHEBI:33662", "annulene", exact=True, scope="is", within="monocyclic hydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[#6;v2,v3]"):
        return no("is a radical or carbene")
    if molecule.has("[#6;R0]"):
        return no("has a side chain")
    if len(molecule.find("[CX4]")) > 1 or molecule.has("[#6X2]"):
        return no("does not have the greatest number of noncumulative double bonds")
    if len(molecule.find("[#6]")) < 4:
        return no("has too small a ring to be conjugated")
    return yes(
        "is one ring of carbon with the greatest number of noncumulative double bonds",
        ring_atoms(molecule),
    )
