"""Neutral myo-inositol with three free phosphate groups, two free diphosphate groups and one OH."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.sugars.cyclitols import cyclitol_phosphates
from molkind.chem.wording import counted


@program(
    "CHEBI:62957",
    "1D-myo-inositol bis(diphosphate) trisphosphate",
    exact=True,
    scope="is",
    within="myo-inositol polyphosphate",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, not the neutral acid", molecule.find("[!+0]"))
    for ring in cyclitol_phosphates(molecule):
        if ring.inositol != "myo":
            continue
        lengths = sorted(chain.length for chain in ring.phosphates)
        if lengths != [1, 1, 1, 2, 2]:
            return no(
                f"has {counted(len(lengths), 'phosphorylated position')} on myo-inositol, with "
                f"{counted(lengths.count(1), 'phosphate group')} and "
                f"{counted(lengths.count(2), 'diphosphate group')}",
                ring.atoms,
            )
        if any(chain.ends or chain.modified for chain in ring.phosphates):
            return no("has an esterified or modified phosphate on myo-inositol", ring.atoms)
        if molecule.anchors("[OX2H1]").isdisjoint(ring.oxygens):
            return no("has a further group on the sixth oxygen of myo-inositol", ring.atoms)
        return yes("is myo-inositol with three phosphate and two diphosphate groups", ring.atoms)
    return no("has no phosphorylated myo-inositol ring")
