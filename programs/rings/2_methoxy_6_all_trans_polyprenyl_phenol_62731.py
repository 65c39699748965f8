"""Guaiacol with an all-trans chain of two or more prenyl units at C-6, and nothing else."""

from molkind.chem import Molecule, Verdict, no, program, yes

HEAD = "[CH3]Oc1[cH][cH][cH]c(c1[OH])"
UNIT = "[CH2][CH]=C([CH3])[CH2]"
LAST = "[CH2][CH]=C([CH3])[CH3]"


@program(
    "CHEBI:62731",
    "2-methoxy-6-(all-trans-polyprenyl)phenol",
    exact=True,
    scope="is",
    within="guaiacols",
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has(HEAD + UNIT):
        return no("is no guaiacol with a polyprenyl chain at C-6 as its only other group")
    units = (molecule.elements["C"] - 7) // 5
    if units < 2 or not (atoms := molecule.find(HEAD + UNIT * (units - 1) + LAST)):
        return no("has a side chain that is not made of unmodified prenyl units alone")
    for match in molecule.matches("[CH]=C([CH3])[CH2]"):
        if molecule.geometry.get(frozenset(match[:2])) != "E":
            return no("has a prenyl unit that is not stated to be (E)", match)
    return yes(f"is guaiacol with an all-trans chain of {units} prenyl units at C-6", atoms)
