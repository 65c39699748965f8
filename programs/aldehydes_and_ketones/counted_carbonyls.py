"""A molecule with a stated number of aldehyde or ketone groups. A quinone is named as that."""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.groups.functional import ALDEHYDE, KETONE, count_verdict
from molkind.chem.rings.quinones import quinones


@series(exact=True, scope="is", rows=[
    row("CHEBI:38124", "dialdehyde", 2, "aldehyde group", ALDEHYDE, within=("aldehyde", "molecule")),
    row("CHEBI:46640", "diketone", 2, "ketone group", KETONE, within=("ketone", "molecule")),
    row("CHEBI:140322", "triketone", 3, "ketone group", KETONE, within=("ketone", "molecule")),
])  # fmt: skip
def classify(molecule: Molecule, wanted: int, noun: str, pattern: str) -> Verdict:
    found = count_verdict(molecule, wanted, noun, pattern)
    if found and any(one.oxygens.issubset(found.atoms) for one in quinones(molecule)):
        return no(f"has two of its {noun}s as part of a quinone", found.atoms)
    return found
