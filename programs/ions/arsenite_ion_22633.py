"""Arsenous acid less one, two or three protons."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:22633",
    "arsenite ion",
    exact=True,
    scope="is",
    within=("arsenic oxoanion", "inorganic anion"),
)
def classify(molecule: Molecule) -> Verdict:
    oxygen = "[#8;X1&-,X2&H1]"
    if atoms := molecule.find(f"[#33;X3;+0]([OX1-])({oxygen}){oxygen}"):
        return yes("is arsenous acid that has lost one or more protons", atoms)
    return no(
        "is an arsenic oxoanion, but not a lone AsO3 unit with hydrogen only on oxygen",
        molecule.find("[#33]"),
    )
