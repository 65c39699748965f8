"""An oxoanion of carbon and oxygen alone, or its partly protonated form."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:35604",
    "carbon oxoanion",
    exact=True,
    scope="is",
    within=("organic anion", "organooxygen compound", "oxoanion"),
)
def classify(molecule: Molecule) -> Verdict:
    if others := molecule.find("[!#6;!#8]", "[#6;!H0]"):
        return no("has another element, or hydrogen on carbon", others)
    return yes("is an oxoanion of carbon and oxygen", molecule.atoms)
