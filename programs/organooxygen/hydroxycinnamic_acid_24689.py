"""Has a cinnamic acid unit with a hydroxy group on its ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

GROUP = "C(=O)([OH])C=;!@C[c;$(c1c([OH])cccc1),$(c1cc([OH])ccc1),$(c1ccc([OH])cc1)]"


@program(
    "CHEBI:24689",
    "hydroxycinnamic acid",
    exact=True,
    scope="is",
    within="cinnamic acids",
    screen="C(=O)([OH])C=;!@C[c]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "cinnamic acid unit| with a hydroxy group on its ring", GROUP)
