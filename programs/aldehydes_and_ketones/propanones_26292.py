"""Has a ketone group on a saturated open chain of three carbons."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:26292",
    "propanones",
    exact=True,
    scope="contains",
    within="ketone",
    screen="O=[C;!R]([#6])[C;!R]",
)
def classify(molecule: Molecule) -> Verdict:
    outside = molecule.find("[!#6,R]")
    for carbon, oxygen in molecule.matches("[CX3;!R;$(C([#6])[#6])]=O"):
        chain = molecule.reach(carbon, avoid=outside)
        if len(chain) == 3 and chain.isdisjoint(molecule.find("C=,#C", "C(=O)[!#6;!#1]", "C#N")):
            return yes("has a ketone group on a propane chain", {*chain, oxygen})
    return no("has no ketone group on a propane chain")
