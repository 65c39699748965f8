"""Prostaglandins and thromboxanes, by the letter that their ring earns."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.lipids.prostanoids import prostanoids

RINGS = {
    "A": "a 9-oxo-10-ene ring",
    "B": "a 9-oxo-8(12)-ene ring",
    "C": "a 9-oxo-11-ene ring",
    "D": "a 9-hydroxy-11-oxo ring",
    "E": "an 11-hydroxy-9-oxo ring",
    "F": "a 9,11-dihydroxy ring",
    "G": "a 15-hydroperoxy chain and a 9,11-endoperoxide ring",
    "H": "a 9,11-endoperoxide ring",
    "I": "a 6,9-epoxy-11-hydroxy ring",
    "J": "an 11-oxo-9-ene ring",
    "thromboxane A": "a 9,11-epoxyoxane ring",
    "thromboxane B": "a 9,11-dihydroxyoxane ring",
}


def describe(ring: str) -> str:
    return f"the two chains of a prostanoid on {RINGS.get(ring, 'a ring that has no letter')}"


@series(exact=True, scope="is", screen="C~[CR](@[CR]~[C;!R]~[C;!R]~[C;!R])@[CR]", rows=[
    row("CHEBI:26334", "prostaglandins A", "A"),
    row("CHEBI:26338", "prostaglandins E", "E"),
    row("CHEBI:26343", "prostaglandins G", "G"),
    row("CHEBI:26344", "prostaglandins H", "H"),
    row("CHEBI:26345", "prostaglandins I", "I"),
    row("CHEBI:26346", "prostaglandins J", "J"),
    row("CHEBI:26996", "thromboxanes B", "thromboxane B", within=("thromboxane", "lactol")),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    if molecule.charge:
        yield no("is an ion, which ChEBI keeps apart from the acid")
        return
    for unit in prostanoids(molecule):
        yield Fact(describe, (unit.ring,), unit.chain.skeleton)
    yield no("lacks the ring and two chains of a prostanoid")
