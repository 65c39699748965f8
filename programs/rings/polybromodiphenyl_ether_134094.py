"""Diphenyl ether with two or more bromo substituents and no others."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.wording import counted


@program(
    "CHEBI:134094",
    "polybromodiphenyl ether",
    exact=True,
    scope="is",
    within=("bromobenzenes", "aromatic ether"),
)
def classify(molecule: Molecule) -> Verdict:
    matches = molecule.matches("c1ccccc1-!@[OX2]-!@c1ccccc1")
    if not matches:
        return no("has no diphenyl ether skeleton")
    bromines = molecule.anchors("Brc")
    if others := molecule.anchors("[!#1]") - bromines - set(matches[0]):
        return no("has substituents other than bromine on its diphenyl ether", others)
    reason = f"is diphenyl ether with {counted(len(bromines), 'bromo group')}"
    return yes(reason, molecule.atoms) if len(bromines) >= 2 else no(reason, bromines)
