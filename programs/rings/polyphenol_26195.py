"""A phenol with two or more benzene rings that each bear a hydroxy group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.families import benzene
from molkind.chem.wording import counted


@program("CHEBI:26195", "polyphenol", exact=True, scope="contains", within="phenols")
def classify(molecule: Molecule) -> Verdict:
    cores = benzene(molecule).bearing("hydroxy group", "[OX2H1]").cores
    rings = max(
        ([core for core in cores if core.atoms[0] in part] for part in molecule.components), key=len
    )
    found = counted(len(rings), "benzene ring")
    if len(rings) < 2:
        return no(f"has only {found} with a hydroxy group")
    return yes(f"has {found} that bear hydroxy groups", [a for core in rings for a in core.atoms])
