"""A tocol with three C=C bonds in the isoprenoid chain at position 2 of its chromane."""

from molkind.chem import Molecule, Verdict, no, program, yes

# The chain's sixteen carbons come first.
TOCOL = "C~C(~C)~C~C~C~C(~C)~C~C~C~C(~C)~C~C~C-C1CCc2cc(O)ccc2O1"


@program("CHEBI:33235", "tocotrienol", exact=True, scope="contains", within="tocol")
def classify(molecule: Molecule) -> Verdict:
    olefins = molecule.matches("C=C")
    for match in molecule.matches(TOCOL):
        chain = set(match[:16])
        if sum(chain.issuperset(bond) for bond in olefins) == 3:
            return yes("is a tocol with three double bonds in its chain at position 2", match)
    return no("is a tocol whose chain at position 2 does not have just three double bonds")
