"""A dianion in which a carbon-bound phosphonic acid group has lost both of its protons."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:71285",
    "organophosphonate(2-)",
    exact=True,
    scope="is",
    within="organophosphonate oxoanion",
)
def classify(molecule: Molecule) -> Verdict:
    if not (atoms := molecule.find("[#6][PX4](=O)([O-])[O-]")):
        return no("has no phosphonate group with both hydroxy groups deprotonated")
    if molecule.charge != -2:
        return no(f"has a net charge of {molecule.charge}, not -2")
    return yes("is a dianion with a doubly deprotonated phosphonate group", atoms)
