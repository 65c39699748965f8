"""Suggested by one end of a carotenoid, or its middle, cut short. Retinoids are left out."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import carbon_frames

LARGEST = 37
CENTRAL_CHAIN = "C=CC(C)=CC=CC=C(C)C=C"
LONG_END = "C1(C)(C)C~C~C~C(C)~C1C=CC(C)=CC=CC(C)=CC=C"


@program("CHEBI:53183", "apo carotenoid", exact=False, scope="contains", within="isoprenoid")
def classify(molecule: Molecule) -> Verdict:
    if family := molecule.verdict("ionone") or molecule.verdict("apo carotenoid sesquiterpenoid"):
        return family
    for frame in carbon_frames(molecule):
        if frame.carbons <= LARGEST and (frame.count(CENTRAL_CHAIN) or frame.count(LONG_END)):
            return yes(f"has a C{frame.carbons} part of a carotenoid's polyene chain", frame.atoms)
    return no("has neither an ionone ring on a short chain nor a shortened carotenoid polyene")
