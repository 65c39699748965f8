"""A polysaccharide, a polypeptide, or any molecule of some four kilodaltons or more."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.wording import counted

FEWEST_IN_A_BIOPOLYMER = 40
FEWEST_IN_ANY_POLYMER = 300


@program("CHEBI:33839", "macromolecule", exact=False, scope="assembly", within="polyatomic entity")
def classify(molecule: Molecule) -> Verdict:
    if len(molecule.atoms) < FEWEST_IN_A_BIOPOLYMER:
        return no(f"has only {counted(len(molecule.atoms), 'atom')} besides hydrogen")
    largest = max(molecule.components, key=len)
    if len(largest) >= FEWEST_IN_ANY_POLYMER:
        return yes("has a chain or network of several hundred atoms or more", largest)
    biopolymer = molecule.verdict("biomacromolecule") or molecule.verdict("polypeptide")
    return biopolymer or no(
        f"has {len(largest)} atoms besides hydrogen, and is no polysaccharide or polypeptide"
    )
