"""NH2 on a carbon with no other heteroatom, in a molecule that no senior group names."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import METALS, atoms_of
from molkind.chem.groups.nitrogen import PRIMARY_AMINO
from molkind.chem.groups.units import claimed_atoms

# A second heteroatom on the carbon makes an amidine or an aminal of it.
GROUP = f"{PRIMARY_AMINO}[#6;!$([#6](~[!#6;!#1])~[!#6;!#1])]"
ACIDS_AND_DERIVATIVES = ("[O,S]=[CX3][!#6;!#1]", "[#7]S(=O)=O")


@program(
    "CHEBI:32877",
    "primary amine",
    exact=True,
    scope="is",
    within=("primary amino compound", "amine"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(*ACIDS_AND_DERIVATIVES):
        return no("is named as a carboxylic acid, an ester or an amide", atoms)
    if atoms := claimed_atoms(molecule).union(atoms_of(molecule, METALS)):
        return no("is named as a sugar, a nucleobase or a compound of a metal", atoms)
    if atoms := molecule.find(GROUP):
        return yes("has a primary amino group on an alkyl or aryl group", atoms)
    return no("has NH2 only on a carbon with a second heteroatom", molecule.find(PRIMARY_AMINO))
