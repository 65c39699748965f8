"""A lactone ring of twelve or more atoms that also holds an amide bond, and is no depsipeptide."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.peptides.residues import peptides
from molkind.chem.rings.systems import macrocycles

# A small lactone or lactam that only shares atoms with the large ring does not close it.
LACTONE = "[CX3;$(C[#6]);!r3;!r4;!r5;!r6;!r7;!r8](=[OX1])@[OX2]@[#6;!$([#6]=[O,S])]"
AMIDE = "[CX3;$(C[#6]);!r3;!r4;!r5;!r6;!r7;!r8](=[OX1])@[#7X3]"


@program(
    "CHEBI:145565",
    "macrolide lactam",
    exact=True,
    scope="contains",
    within=("macrocyclic lactone", "lactam"),
)
def classify(molecule: Molecule) -> Verdict:
    lactones, amides = (
        [{match[0], match[2]} for match in molecule.matches(group)] for group in (LACTONE, AMIDE)
    )
    chelated = molecule.anchors("[!#6;!#7;!#8;!#16]")
    refusal = no("has no lactone ring of twelve or more members that includes an amide bond")
    for cycle in macrocycles(molecule):
        links = [bond for bond in amides if bond <= cycle.atoms]
        if cycle.size < 12 or not links or not any(bond <= cycle.atoms for bond in lactones):
            continue
        if chelated & cycle.atoms:
            refusal = no(
                "has a large ring that closes only through a metal or the like", cycle.atoms
            )
            continue
        # Two amino-acid residues in the ring need two amide bonds in it.
        joined = len(links) == 2 and any(
            sum(len(residue & cycle.atoms) > 1 for residue in peptide.residues) > 1
            for peptide in peptides(molecule)
        )
        if len(links) > 2 or joined:
            refusal = no("has the ring of a depsipeptide, not of a macrolide", cycle.atoms)
            continue
        return yes(
            f"has a {cycle.size}-membered lactone ring that includes an amide bond", cycle.atoms
        )
    return refusal
