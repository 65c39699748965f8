"""Ethane that bears one or more phenyl groups, with chlorine as the only other substituent."""

from molkind.chem import Molecule, Verdict, no, program, yes

PHENYLETHANE = "[CX4;!R]-[CX4;!R]-c1ccccc1"


@program("CHEBI:23154", "chlorophenylethane", exact=True, scope="is", within="chlorohydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    skeleton = molecule.find(PHENYLETHANE)
    if not skeleton:
        return no("has no phenyl group on a saturated, open two-carbon unit")
    if len(molecule.anchors("C")) != 2 or molecule.anchors("[#6]") - skeleton:
        return no("has a larger carbon skeleton than ethane with phenyl groups")
    if molecule.has("c1ccccc1-c"):
        return no("has benzene rings that are bonded to each other")
    if others := molecule.find("[!#1;!#6;!#17]"):
        return no("has substituents other than chlorine on its phenylethane skeleton", others)
    return yes(
        "is a phenyl-substituted ethane that bears chlorine", skeleton | molecule.find("[#17]")
    )
