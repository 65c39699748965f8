"""Has an atom that is drawn as one nuclide."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.isotopes import isotope_labels, nuclide_name
from molkind.chem.wording import listed


@program(
    "CHEBI:139358",
    "isotopically modified compound",
    exact=True,
    scope="contains",
    within="polyatomic entity",
    screen="[!0]",
)
def classify(molecule: Molecule) -> Verdict:
    labels = isotope_labels(molecule)
    if not labels:
        return no("has no isotopic label")
    names = sorted({nuclide_name(label.symbol, label.mass_number) for label in labels})
    return yes(f"is labelled with {listed(names)}", [label.atom for label in labels])
