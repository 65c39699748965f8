"""Has a heteroatom bonded to carbon."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:33285",
    "heteroorganic entity",
    exact=True,
    scope="contains",
    within="organic molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    if bonds := molecule.matches("[!#6;!#1]~[#6]"):
        return yes("has a heteroatom bonded to carbon", [heteroatom for heteroatom, _ in bonds])
    return no("has no heteroatom bonded to carbon")
