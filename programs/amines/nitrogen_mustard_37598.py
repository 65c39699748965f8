"""Has two 2-haloethyl groups on a nitrogen, or on the two of a phosphorodiamide, as ifosfamide has."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

ARM = "[CX4;!R][CX4;!R][Cl,Br,I]"
GROUPS = (f"N({ARM}){ARM}", f"P(N{ARM})N{ARM}")


@program(
    "CHEBI:37598",
    "nitrogen mustard",
    exact=True,
    scope="contains",
    within="organonitrogen compound",
    screen=GROUPS,
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "pair", *GROUPS, where="of 2-haloalkyl groups on nitrogen")
