"""An anion whose charge lies on the oxygen of an enol, and on no stronger acid."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import group_verdict

GROUPS = (
    "[O-][CX3;!$(C[!#6;!#1;!O-])]=C",
    "[O-][c;$(c1cc(=O)occ1),$(c1occc(=O)c1),$(c1c(=O)occc1),$(c1c(=O)ccoc1)]",
)


@program("CHEBI:142839", "enolate", exact=True, scope="is", within="organic anion", screen=GROUPS)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[O-][#6,#15,#16]=O"):
        return no("is named as the anion of a carboxylic acid or another oxoacid", atoms)
    return group_verdict(molecule, "deprotonated enol group", *GROUPS)
