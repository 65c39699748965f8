"""A sterol whose 3-hydroxy group is esterified with a carboxylic acid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroid_positions import like_cholestane
from molkind.chem.terpenoids.steroids import steroids

ACYLOXY = "[OX2]!@[CX3;H1,$(C[#6])]=O"


@program(
    "CHEBI:35915",
    "sterol ester",
    exact=True,
    scope="contains",
    within=("steroid ester", "carboxylic ester"),
)
def classify(molecule: Molecule) -> Verdict:
    acylated = [(one, group) for one in steroids(molecule) for group in one.groups(ACYLOXY, 3)]
    if not acylated:
        return no("has no carboxylic ester of a hydroxy group at steroid C-3")
    for steroid, group in acylated:
        # Androstanes, pregnanes and bile acids have lost the side chain that makes a sterol.
        chain = 24 in steroid.locants and not steroid.has_atom("C(=O)[!#6]", 24)
        if like_cholestane(steroid) and chain:
            return yes("is a sterol acylated at O-3", steroid.atoms | {group.atom})
    return no("is acylated at O-3, but lacks the rings, methyl groups or side chain of a sterol")
