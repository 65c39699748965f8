"""An alkaloid with an indole skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import (
    SYNTHETIC_GROUP,
)
from molkind.chem.wording import with_article

SKELETONS = {
    "methylated tryptamine": "[CH3][NX3;!R;!$(NC=O)][CH2][CH2]c1c[nH]c2ccccc12",
    "fumitremorgin": "CC(C)~CC1NCCc2c1nc1ccccc12",
    "azepinoindole": "C1NCCc2cnc3cccc1c23",
    "pyrroloindoline": "[NX3;!$(NC=O)]1[CH2][CH2]C2c3ccccc3NC12",
    "hapalindole": "c1ccc2c(c1)ncc2C1C(N)C(C)(C=C)CCC1",
    "canthinone": "O=c1ccc2nccc3c4ccccc4n1c23",
}


@program(
    "CHEBI:38958",
    "indole alkaloid",
    exact=False,
    scope="contains",
    screen="[#7]1~[#6]~[#6]~c2ccccc2~1",
)
def classify(molecule: Molecule) -> Verdict:
    if cation := molecule.anchors("[N+;!H0]"):
        return no("is the cation of an alkaloid, not the base", cation)
    if family := molecule.verdict("terpenoid indole alkaloid") or molecule.verdict("cladoniamide"):
        return family
    for noun, smarts in SKELETONS.items():
        if (atoms := molecule.find(smarts)) and not molecule.has(SYNTHETIC_GROUP):
            return yes(f"has {with_article(noun)} skeleton", atoms)
    return no("has no indole skeleton of the kind that alkaloids have")
