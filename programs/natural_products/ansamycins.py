"""Lactams in which a polyketide chain bridges a benzene or naphthalene ring, or its quinone."""

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.rings.systems import macrocycles
from molkind.chem.wording import with_article

# The amide nitrogen stands on the ring, and the chain comes back to it meta to that, or beyond.
ANILIDE = "[#6;r6;X3;$(*1~[#6X3]~[#6]~[#6]~[#6]~[#6]~1)]@[#7;!r{3-8}]@[C;!r{3-8}]~[OD1]"
FEWEST_IN_THE_RING = 17


@series(exact=True, scope="contains", within="macrocycle", screen="[#6;r6]@[#7]@C~O", rows=[
    row("CHEBI:22565", "ansamycin", "polyketide chain", "[CH3][#6;R]", within="lactam"),
    row("CHEBI:82760", "maytansinoid", "maytansine chain with its cyclic carbamate", "O=C1NC(C~C~C~C~C(C)Cc)CC(O1)C(C)C~C(C)", within="lactam"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, smarts: str) -> Verdict:
    nitrogens, carbons = molecule.anchors("[#7]"), molecule.anchors("[#6]")
    for cycle in macrocycles(molecule):
        closed = any(cycle.atoms.issuperset(match[:3]) for match in molecule.matches(ANILIDE))
        chain = len(cycle.atoms & nitrogens) == 1 and len(cycle.atoms - carbons) <= 3
        marked = cycle.atoms & molecule.find(smarts)
        if closed and chain and marked and cycle.size >= FEWEST_IN_THE_RING:
            return yes(
                f"has {with_article(noun)} that an amide closes across an arene or quinone ring",
                cycle.atoms,
            )
    return no(f"has no {noun} that an amide closes across an arene or quinone ring")
