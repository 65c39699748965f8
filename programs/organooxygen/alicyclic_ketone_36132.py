"""Has a ketone group in a non-aromatic ring of carbon atoms."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:36132", "alicyclic ketone", exact=True, scope="contains", within="cyclic ketone")
def classify(molecule: Molecule) -> Verdict:
    heteroatoms = molecule.find("[!#6]")
    atoms = []
    for carbon, oxygen, first, second in molecule.matches("[C,c&r3,c&r4](=O)(@[#6])@[#6]"):
        if second in molecule.reach(first, avoid=heteroatoms | {carbon}):
            atoms += [carbon, oxygen]
    if not atoms:
        return no("has no ketone group in a non-aromatic ring of carbon atoms")
    return yes("has a ketone group in a non-aromatic ring of carbon atoms", atoms)
