"""Orthophosphoric acid less one, two or three protons."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:35780", "phosphate ion", exact=True, scope="is", within="phosphorus oxoanion")
def classify(molecule: Molecule) -> Verdict:
    oxygen = "[#8;X1&-,X2&H1]"
    if atoms := molecule.find(f"[PX4](=[OX1])([OX1-])({oxygen}){oxygen}"):
        return yes("is phosphoric acid that has lost one or more protons", atoms)
    return no(
        "is a phosphorus oxoanion, but not a lone PO4 unit that bears only hydrogen",
        molecule.find("[#15]"),
    )
