"""An unbranched chain of two or more methylene groups with NH2 at each end."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:35411", "alkane-alpha,omega-diamine", exact=True, scope="is", within="polyazaalkane"
)
def classify(molecule: Molecule) -> Verdict:
    amines = molecule.anchors("[NX3H2+0][CX4H2]")
    chain = molecule.anchors("[CX4H2;!R]")
    if len(amines) != 2:
        return no("does not have just two primary amino groups on terminal carbons", amines)
    if others := molecule.find("[!#1]") - amines - chain:
        return no("has more than a chain of methylene groups between its amino groups", others)
    if len(chain) < 2:
        return no("has both amino groups on one carbon", chain)
    return yes(f"has NH2 at each end of a chain of {len(chain)} methylene groups", amines | chain)
