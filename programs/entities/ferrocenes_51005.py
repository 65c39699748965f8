"""Has iron sandwiched between two cyclopentadienyl rings."""

from molkind.chem import Molecule, Verdict, no, program, yes

RING = "[#6]1~[#6]~[#6]~[#6]~[#6]~1"
ANION = "[#6-;$([c-]1cccc1),$([C-]1C=CC=C1)]"


@program("CHEBI:51005", "ferrocenes", exact=True, scope="contains", within="iron molecular entity")
def classify(molecule: Molecule) -> Verdict:
    rings = molecule.matches(RING)
    for iron in sorted(molecule.find("[Fe]")):
        bonded = set(molecule.neighbours[iron])
        held = [ring for ring in rings if bonded.issuperset(ring)]
        if len(held) == 2 and len(bonded) == 10:
            return yes("has iron between two pentahapto cyclopentadienyl rings", {iron, *bonded})
    ions = molecule.find("[Fe+2;D0]")
    anions = molecule.find(ANION)
    if ions and len(anions) >= 2:
        return yes("has iron(II) with two cyclopentadienide rings, drawn as ions", ions | anions)
    return no("has iron, but not sandwiched between two cyclopentadienyl rings")
