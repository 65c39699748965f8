"""A prostaglandin F whose hydroxy groups on C-9 and C-11 both lie on the side of the carboxy chain."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:36066", "prostaglandins Falpha", exact=True, scope="is", within="prostaglandins F")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[CX4;!$(CO)][C@H]1[C@@H]([OH])C[C@@H]([OH])[C@@H]1C"):
        return yes("has its hydroxy groups on C-9 and C-11 both alpha", atoms)
    return no("is not drawn with its hydroxy groups on C-9 and C-11 both alpha")
