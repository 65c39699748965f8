"""An indole or isoindole skeleton. A hydrogenated indole counts only as it does among the indoles."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.parts import RingPart, describe_part, named_skeletons
from molkind.chem.rings.traits import SATURATED, UNFUSED, WITH_BENZENE_RING


def counts(part: RingPart) -> bool:
    """Any isoindole does, since the cytochalasans are named so."""
    if part.names == ("isoindole",) or part.state in WITH_BENZENE_RING:
        return True
    return part.state not in SATURATED and part.setting in UNFUSED


@program(
    "CHEBI:22728",
    "benzopyrrole",
    exact=True,
    scope="contains",
    within="organic heteropolycyclic compound",
    screen=(
        "[#7]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
        "[#6]1~[#7]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    parts = [one for one in named_skeletons(molecule) if one.names[0] in ("indole", "isoindole")]
    if not parts:
        return no("has no indole or isoindole skeleton")
    part = max(parts, key=counts)
    found = describe_part(f"{part.names[0]} skeleton", part.state, part.setting)
    return yes(f"has {found}", part.atoms) if counts(part) else no(f"has only {found}", part.atoms)
