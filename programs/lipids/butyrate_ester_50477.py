"""An ester with a butanoyl group on the oxygen of an alcohol or phenol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.fatty import fatty_acyls, some_chain


@program("CHEBI:50477", "butyrate ester", exact=True, scope="contains", within="fatty acid ester")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        fatty_acyls(molecule, "[OX2]([CX3]=O)[#6;!$(C=[O,S,N])]"),
        lambda chain: chain.fits("4:0"),
        "a butanoyl group on the oxygen of an alcohol or phenol",
    )
