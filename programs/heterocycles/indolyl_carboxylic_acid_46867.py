"""A carboxylic acid that holds an indolyl group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:46867",
    "indolyl carboxylic acid",
    exact=True,
    scope="contains",
    within="indoles",
    screen="C(=O)[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    indole = skeleton(molecule, "indole").unsaturated().unfused().decide()
    if not indole:
        return indole
    if acids := molecule.find(CARBOXY):
        return yes("has an indolyl group and a carboxy group", acids.union(indole.atoms))
    return no("has an indole skeleton, but no carboxy group", indole.atoms)
