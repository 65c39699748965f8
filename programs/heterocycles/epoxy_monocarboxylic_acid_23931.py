"""A monocarboxylic acid with an epoxide ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXY


@program(
    "CHEBI:23931",
    "epoxy monocarboxylic acid",
    exact=True,
    scope="contains",
    within=("epoxide", "monocarboxylic acid"),
)
def classify(molecule: Molecule) -> Verdict:
    if not (epoxides := molecule.find("[OX2]1[#6][#6]1")):
        return no("has no epoxide ring")
    if not (acid := molecule.find(CARBOXY) & molecule.find("[#6]C(=O)[OH]")):
        return no("is a hydrogen carbonate or a carbamic acid, with no carboxy group on carbon")
    return yes("has one carboxy group and an epoxide ring", epoxides | acid)
