"""Has an acidic hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

GROUPS = (
    "[OX2H1]*=[O,S,Se]",
    "[OX2H1][B,#14,P,S,As,Se,Sb,Te,F,Cl,Br,I]",
    "[OX2H1][OX2]*=O",
    "[OX2H1]C#N",
)


@program("CHEBI:24833", "oxoacid", exact=True, scope="contains", within="hydroxides")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "acidic hydroxy group", *GROUPS)
