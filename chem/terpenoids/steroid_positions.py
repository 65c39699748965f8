"""What stands where on a steroid skeleton: groups, double bonds, ring fusions and side chains."""

from molkind.chem.groups.functional import CARBOXYLATE, HYDROXY
from molkind.chem.molecule import Molecule
from molkind.chem.terpenoids.steroids import Face, Steroid, steroids
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import listed, with_article

__all__ = [
    "STEROID_GROUPS",
    "like_cholestane",
    "steroid_bearing",
    "steroid_double_bond",
    "steroid_fusion",
    "steroid_oxo",
    "steroid_parent",
]

STEROID_GROUPS = {
    "hydroxy": HYDROXY,
    "oxo": "O=[#6;!$(*-[!#6;!#1])]",
    "methyl": "[CH3]",
    "hydroxymethyl": "[CH2][OX2H]",
    "formyl": "[CH]=O",
    "carboxylate": CARBOXYLATE,
}
"""The groups that steroid classes are named for. Oxo is that of a ketone or an aldehyde."""

_NO_STEROID = no("has no steroid skeleton")


def steroid_bearing(
    molecule: Molecule, noun: str, smarts: str, *at: int, face: Face | None = None
) -> Verdict:
    """Yes if a group, given from its first atom, stands at one of these locants, or at any.

    As in "has a hydroxy group on the beta face of steroid C-3". `noun` is singular.
    """
    if not steroids(molecule):
        return _NO_STEROID
    groups = [group for steroid in steroids(molecule) for group in steroid.groups(smarts, *at)]
    if not groups:
        place = f"at steroid {listed((f'C-{n}' for n in at), 'or')}" if at else "on its steroid"
        return no(f"has no {noun} {place}")
    fitting = [group for group in groups if face in (None, group.face)]
    shown = fitting or groups
    atoms = [atom for group in shown for atom in (group.carrier, group.atom)]
    locants = sorted({str(group.locant) for group in shown}, key=lambda text: text.zfill(3))
    places = listed(f"C-{locant}" for locant in locants)
    if fitting:
        where = f"on the {face} face of" if face else "at"
        return yes(f"has {with_article(noun)} {where} steroid {places}", atoms)
    other = _instead(next((group.face for group in groups if group.face), None))
    return no(f"has {with_article(noun)} at steroid {places}, but {other}", atoms)


def steroid_oxo(molecule: Molecule, *at: int) -> Verdict:
    """Yes for a ketone or aldehyde, not an acid, ester or lactone, at these locants or any."""
    return steroid_bearing(molecule, "oxo group", STEROID_GROUPS["oxo"], *at)


def steroid_double_bond(molecule: Molecule, first: int, second: int) -> Verdict:
    """Yes if a double bond joins these two locants."""
    place = f"double bond between steroid C-{first} and C-{second}"
    atoms = [atom for steroid in steroids(molecule) for atom in steroid.double_bond(first, second)]
    return yes(f"has a {place}", atoms) if atoms else no(f"has no {place}")


def steroid_fusion(molecule: Molecule, locant: int, face: Face) -> Verdict:
    """Yes if the hydrogen or group at this ring fusion is on this face, as in 5alpha."""
    found = {one.locants[locant]: one.configuration(locant) for one in steroids(molecule)}
    if not found:
        return _NO_STEROID
    if atoms := [atom for atom in found if found[atom] == face]:
        return yes(f"has the {face} configuration at steroid C-{locant}", atoms)
    if any(found.values()):
        other = "beta" if face == "alpha" else "alpha"
        return no(f"has the {other} configuration at steroid C-{locant}, not {face}", found)
    return no(f"has no stated configuration at steroid C-{locant}", found)


def steroid_parent(molecule: Molecule, *names: str) -> Verdict:
    """Yes if a skeleton has the side chain of one of these parents, as `Steroid.name` gives it."""
    for steroid in steroids(molecule):
        # Dammaranes and veratrum alkaloids are rearranged, and an aryl group is no side chain.
        rearranged = _has_8_methyl(steroid) or "C-nor" in steroid.modification
        aryl = steroid.side_chain & molecule.anchors("c[n,$(c1ccccc1)]")
        if steroid.name in names and not rearranged and not aryl:
            name = f"{steroid.modification} {steroid.name}".strip()
            return yes(f"has {with_article(name)} skeleton", steroid.atoms)
    if not steroids(molecule):
        return _NO_STEROID
    return no(f"has a steroid skeleton, but not that of {listed(names, 'or')}")


def like_cholestane(steroid: Steroid) -> bool:
    """Whether it is a sterol's skeleton: four rings, C-18 in place, and a side chain.

    Pregnanes and lanostanes are; dammaranes, tirucallanes, cucurbitanes and spirostans are not.
    """
    if steroid.modification.endswith("seco") or len(steroid.side_chain) < 2:
        return False
    sites = steroid.methyl_sites
    # A 17-alkyl estrane is no sterol, though a 19-norcholestane is.
    if 10 not in sites and 25 not in steroid.locants:
        return False
    moved = 13 not in sites or _has_8_methyl(steroid) or (9 in sites and 10 not in sites)
    inverted = 14 in sites and steroid.configuration(13) == "alpha"
    # Ketals, nitrogen rings and lactones make other families, but for a lactone beyond C-24.
    closed = steroid.side_chain & steroid.molecule.anchors("[CX4](@O)O", "C@N", "c")
    lactone = steroid.side_chain & steroid.molecule.anchors("C(@O)=O") and not steroid.has_atom(
        "C@O", 28
    )
    return not (moved or inverted or closed or lactone)


def _has_8_methyl(steroid: Steroid) -> bool:
    """A carbon on both C-5 and C-8 is only the bridge of a Diels-Alder adduct."""
    return 8 in steroid.methyl_sites and 5 not in steroid.methyl_sites


def _instead(face: Face | None) -> str:
    return f"on the {face} face" if face else "not on a stated face"
