"""Has an amino or acylamino group that a saturated chain links to an aromatic ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.nitrogen import AMINO


@program(
    "CHEBI:64365",
    "aralkylamino compound",
    exact=True,
    scope="contains",
    within="organonitrogen compound",
    screen="[CX4]a",
)
def classify(molecule: Molecule) -> Verdict:
    others = frozenset(molecule.atoms) - molecule.find("[CX4]")
    benzylic = molecule.anchors("[CX4]a")
    for nitrogen, carbon in molecule.matches(f"{AMINO}[CX4]") + molecule.matches(
        "[NH;$(N-!@C=O)][CX4]"
    ):
        chain = molecule.reach(carbon, avoid=others)
        if chain & benzylic and nitrogen not in molecule.anchors("N@a"):
            return yes(
                "has an amino group on an alkyl group that carries an aromatic ring",
                chain | {nitrogen},
            )
    return no("has no amino group on an alkyl group that carries an aromatic ring")
