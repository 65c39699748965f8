"""A cyclodepsipeptide whose ring has eight residues, of amino and hydroxy acids."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import macrocycles
from molkind.chem.wording import counted


@program("CHEBI:78740", "cyclooctadepsipeptide", exact=True, scope="is", within="cyclodepsipeptide")
def classify(molecule: Molecule) -> Verdict:
    if len(macrocycles(molecule)) > 1 and not molecule.has("[CX4]@[S;!r5]"):
        return no("has several rings of residues, other than one that sulfur bridges")
    # A thiazoline or oxazoline is a link that has closed on a side chain.
    links = molecule.anchors("[C;R](=O)@[#7,#8]", "[C;R](O)=N", "[#6;r5](@[#8,#16])=,:[#7X2]")
    atoms = frozenset().union(*(cycle.atoms for cycle in macrocycles(molecule)))
    if (count := len(atoms & links)) != 8:
        return no(f"has a ring of {counted(count, 'residue')}, not eight", atoms)
    return yes("has a ring of eight amino-acid and hydroxy-acid residues", atoms)
