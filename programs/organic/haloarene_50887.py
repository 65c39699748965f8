"""Is an arene but for its halogen atoms."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:50887", "haloarene", exact=True, scope="is", within="halohydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("c"):
        return yes(
            "is an arene but for its halogen atoms", molecule.verdict("halohydrocarbon").atoms
        )
    return no("has no aromatic ring")
