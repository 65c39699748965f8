"""A macrolide with the skeleton that milbemycins and avermectins share."""

from molkind.chem import Molecule, Verdict, program


@program("CHEBI:50345", "milbemycin", exact=False, scope="contains", within="avermectin analogue")
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("avermectin analogue")
