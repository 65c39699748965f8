"""A hydrocarbon in which bromine, and nothing else, replaces hydrogen."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:22926",
    "bromohydrocarbon",
    exact=True,
    scope="is",
    within=("halohydrocarbon", "organobromine compound"),
)
def classify(molecule: Molecule) -> Verdict:
    if others := molecule.find("[!#1;!#6;!#35]"):
        return no("has other halogens besides bromine", others)
    return yes("is a hydrocarbon but for its bromine atoms", molecule.find("[#35]"))
