"""A dicarboxylate without a carbon-carbon multiple bond."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXYLATE


@program(
    "CHEBI:133291",
    "saturated dicarboxylic acid dianion(2-)",
    exact=True,
    scope="is",
    within="dicarboxylic acid dianion",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[#6]=,#,:[#6]"):
        return no("has a carbon-carbon multiple bond or an aromatic ring", atoms)
    return yes("is a dicarboxylate with no carbon-carbon multiple bond", molecule.find(CARBOXYLATE))
