"""An ether whose oxygen bears an aryl group. An aryl glycoside or a benzodioxole is an acetal."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import ether_oxygens
from molkind.chem.wording import counted

ARYLOXY = "[OX2](c)[#6;!$([#6]=[O,S,N])]"


@program(
    "CHEBI:35618",
    "aromatic ether",
    exact=True,
    scope="contains",
    within=("organic aromatic compound", "ether"),
    screen=ARYLOXY,
)
def classify(molecule: Molecule) -> Verdict:
    if ethers := [
        match for match in molecule.matches(ARYLOXY) if match[0] in ether_oxygens(molecule)
    ]:
        return yes(
            f"has {counted(len(ethers), 'ether oxygen')} on an aromatic ring",
            [atom for match in ethers for atom in match],
        )
    return no(
        "has no ether oxygen on an aromatic ring, acetals and glycosides aside",
        molecule.find(ARYLOXY),
    )
