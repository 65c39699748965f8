"""An atom or a molecule, which has no net charge."""

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.composition.charges import charge_in_words


@series(exact=True, scope="is", rows=[
    row("CHEBI:33250", "atom", "is a single atom", within="monoatomic entity"),
    row("CHEBI:25367", "molecule", "has more than one atom", within="polyatomic entity"),
    row("CHEBI:72695", "organic molecule", "contains carbon", within=("molecule", "organic molecular entity")),
])  # fmt: skip
def classify(molecule: Molecule, trait: str) -> Verdict:
    if molecule.charge:
        return no(f"has {charge_in_words(molecule.charge)}", molecule.find("[!+0]"))
    return yes(f"{trait} and has no net charge")
