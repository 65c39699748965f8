"""Steroids by a larger group that is bonded to a carbon of their skeleton."""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.groups.functional import SULFIDE
from molkind.chem.terpenoids.steroid_positions import steroid_bearing

SIDE_CHAIN_END = (23, 24, 26)


@series(exact=True, scope="contains", rows=[
    row("CHEBI:16158", "steroid sulfate", "sulfate group", "OS(=O)(=O)O", within=("steroid ester", "organic sulfate")),
    row("CHEBI:59696", "steroid sulfate oxoanion", "ionised sulfate group", "OS(=O)(=O)[O-]", anion=True, scope="is", within="steroid ester"),
    row("CHEBI:36944", "steroid phosphate", "phosphate group", "OP(=O)(O)O", within="steroid ester"),
    row("CHEBI:68607", "steroid phosphate oxoanion", "ionised phosphate group", "OP(=O)[O-]", anion=True, scope="is", within="steroid ester"),
    row("CHEBI:62027", "steroid sulfide", "sulfide group", SULFIDE, within=("steroid", "organic sulfide")),
    row("CHEBI:83967", "bufadienolides", "2-pyranone ring", "c1ccc(=O)oc1", 17, within="steroid lactone"),
    row("CHEBI:36255", "bile acid glycine conjugate", "glycine residue", "N[CH2]C(=O)[OD1]", *SIDE_CHAIN_END, within="bile acid conjugate"),
    row("CHEBI:23219", "bile acid taurine conjugate", "taurine residue", "[NH][CH2][CH2]S(=O)(=O)[OD1]", *SIDE_CHAIN_END, within="bile acid conjugate"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, smarts: str, *at: int, anion: bool = False) -> Verdict:
    if anion and molecule.charge >= 0:
        return no("is not an anion")
    return steroid_bearing(molecule, noun, smarts, *at)
