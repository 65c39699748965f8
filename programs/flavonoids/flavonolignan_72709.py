"""A flavonoid condensed with a cinnamyl alcohol unit through a dioxane or furan ring."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:72709", "flavonolignan", exact=False, scope="contains", within="flavonoid")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("OCC1OccOC1c1ccccc1", "OCC1ccOC1c1ccccc1")
    if not atoms:
        return no("has no C6-C3 unit condensed with its flavonoid")
    return yes("is a flavonoid condensed with a C6-C3 unit", atoms)
