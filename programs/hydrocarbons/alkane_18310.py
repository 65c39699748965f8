"""Is an acyclic, saturated hydrocarbon."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:18310", "alkane", exact=True, scope="is", within=("aliphatic compound", "hydrocarbon")
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[R]"):
        return no("has a ring", atoms)
    if atoms := molecule.find("[#6;!X4]"):
        return no("has an unsaturated carbon atom", atoms)
    return yes("is an acyclic, saturated hydrocarbon")
