"""Is an alkane but for its halogen atoms."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:24469", "haloalkane", exact=True, scope="is", within="halohydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[R]"):
        return no("has a ring", atoms)
    if atoms := molecule.find("[#6;!X4]"):
        return no("has an unsaturated or radical carbon atom", atoms)
    return yes("is an alkane but for its halogen atoms", molecule.verdict("halohydrocarbon").atoms)
