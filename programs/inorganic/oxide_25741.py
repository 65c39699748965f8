"""An oxoanion, inorganic oxide, N-oxide or peroxide."""

from molkind.chem import Molecule, Verdict, no, program


@program("CHEBI:25741", "oxide", exact=False, scope="assembly", within="oxygen molecular entity")
def classify(molecule: Molecule) -> Verdict:
    return (
        molecule.verdict("oxoanion")
        or molecule.verdict("inorganic oxide")
        or molecule.verdict("N-oxide")
        or molecule.verdict("peroxides")
        or no("is no oxoanion, binary oxide, N-oxide or peroxide")
    )
