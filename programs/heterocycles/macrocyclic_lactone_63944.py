"""A lactone whose ester group closes a macrocycle."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import macrocycles, small_rings


@program(
    "CHEBI:63944",
    "macrocyclic lactone",
    exact=True,
    scope="contains",
    within=("lactone", "macrocycle"),
)
def classify(molecule: Molecule) -> Verdict:
    esters = molecule.matches("[#6X3;$(*[#6])](=[OX1])@[#8X2]@[#6;!$([#6]=[O,S,N])]")
    for cycle in macrocycles(molecule):
        for carbon, _, oxygen, _ in esters:
            if {carbon, oxygen} <= cycle.atoms and not any(
                {carbon, oxygen} <= one.atoms for one in small_rings(molecule)
            ):
                return yes(f"has an ester group in a ring of {cycle.size} atoms", cycle.atoms)
    return no("has no ester group that closes a ring of nine or more atoms")
