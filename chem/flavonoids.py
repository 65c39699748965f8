"""Flavonoid cores, with their numbering."""

from molkind.chem.cores import Core, cores
from molkind.chem.molecule import Molecule, perception

__all__ = ["flavonoid_units", "flavonoids"]

_PRIMED = "1' 2' 3' 4' 5' 6'"
_PHENYL = "c3ccccc3"
_BENZO = "c2ccccc2~1"
# Rings A and B of a flavonoid may be quinonoid, as in the bases of anthocyanidins.
_RING_A = "[#6X3]2~[#6X3]~[#6X3]~[#6X3]~[#6X3]~[#6X3]~2~1"
_RING_B = "[#6X3]3~[#6X3]~[#6X3]~[#6X3]~[#6X3]~[#6X3]~3"
# Keeps out xanthenes and dibenzopyrans, whose pyran ring has a second benzo ring.
_PYRAN = "[#6;!$(c1ccccc1)]"
_BENZOYL = f"[C;!R;$(C=O)](-{_PHENYL})"
_CHALCONE_LOCANTS = f"carbonyl {_PRIMED} alpha beta 1 2 3 4 5 6"
_FAMILIES = {
    "flavonoid": (
        f"[#8]1~{_PYRAN}(-,={_RING_B})~{_PYRAN}~[#6]~{_RING_A}",
        f"1 2 {_PRIMED} 3 4 4a 5 6 7 8 8a",
    ),
    "isoflavonoid": (
        f"[#8]1~{_PYRAN}~[#6](-,:{_PHENYL})~[#6]~{_BENZO}",
        f"1 2 3 {_PRIMED} 4 4a 5 6 7 8 8a",
    ),
    # With an aryl on C-2 too it is a flavonoid, as in the 4-linked proanthocyanidins.
    "neoflavonoid": (
        f"[#8]1~[#6;!$(*-c1ccccc1)]~{_PYRAN}~[#6](-!@{_PHENYL})~{_BENZO}",
        f"1 2 3 4 {_PRIMED} 4a 5 6 7 8 8a",
    ),
    "homoisoflavonoid": (
        f"[#8]1~{_PYRAN}~[#6](~C-{_PHENYL})~[#6]~{_BENZO}",
        f"1 2 3 9 {_PRIMED} 4 4a 5 6 7 8 8a",
    ),
    "aurone": (
        f"[#8]1~[#6](=C-{_PHENYL})~[#6;$(*=O)]~{_BENZO}",
        f"1 2 10 {_PRIMED} 3 3a 4 5 6 7 7a",
    ),
    "chalcone": (f"{_BENZOYL}[C;!R]=[C;!R]c1ccccc1", _CHALCONE_LOCANTS),
    "dihydrochalcone": (f"{_BENZOYL}[CX4;!R][CX4;!R]c1ccccc1", _CHALCONE_LOCANTS),
    "pterocarpanoid": (
        f"[#8]1~[#6]~[#6]4~{_PHENYL}~[#8]~[#6]~4~{_BENZO}",
        "5 6 6a 6b 7 8 9 10 10a 11 11a 11b 1 2 3 4 4a",
    ),
    "rotenoid": (
        f"[#8]1~[#6]~[#6]4~[#8]~{_PHENYL}~[#6]~[#6]~4~{_BENZO}",
        "5 6 6a 7 7a 8 9 10 11 11a 12 12a 12b 1 2 3 4 4a",
    ),
}
_OXO = "[#6]=[#8]"
_SATURATED = "[CX4]"
_TRIGONAL = "[#6X3]"
# Narrower cores: the family, and the state of its atoms.
_KINDS = {
    "flavan": ("flavonoid", {"2": _SATURATED, "3": _SATURATED, "4": _SATURATED}),
    "flavanone": ("flavonoid", {"2": _SATURATED, "3": _SATURATED, "4": _OXO}),
    "flavone": ("flavonoid", {"2": _TRIGONAL, "3": _TRIGONAL, "4": _OXO}),
    "flavylium": ("flavonoid", {"1": "[#8+]"}),
    "isoflavan": ("isoflavonoid", {"2": _SATURATED, "3": _SATURATED, "4": _SATURATED}),
    "isoflavanone": ("isoflavonoid", {"2": _SATURATED, "3": _SATURATED, "4": _OXO}),
    "isoflavone": ("isoflavonoid", {"2": _TRIGONAL, "3": _TRIGONAL, "4": _OXO}),
    "neoflavan": ("neoflavonoid", {"3": _SATURATED, "4": _SATURATED}),
    "neoflavone": ("neoflavonoid", {"2": _OXO, "3": _TRIGONAL, "4": _TRIGONAL}),
    "pterocarpan": ("pterocarpanoid", {"6a": _SATURATED, "11a": _SATURATED}),
    "coumestan": ("pterocarpanoid", {"6a": _TRIGONAL, "11a": _TRIGONAL}),
}


def flavonoids(molecule: Molecule, *names: str) -> tuple[Core, ...]:
    """The cores of these kinds, or of every family. They overlap: a pterocarpan is an isoflavan.

    Families and their kinds: flavonoid (2-aryl-1-benzopyran): flavan, flavanone, flavone,
    flavylium; isoflavonoid (3-aryl): isoflavan, isoflavanone, isoflavone; neoflavonoid (4-aryl):
    neoflavan, neoflavone; pterocarpanoid: pterocarpan, coumestan; homoisoflavonoid; rotenoid;
    aurone; chalcone; dihydrochalcone. A flavan has no 4-oxo group here.
    The aryl ring is "1'" to "6'", and a core comes once for each way round it, so "3'" finds "5'"
    too. A chalcone's primed ring is on its "carbonyl"; then come "alpha", "beta" and ring 1-6.
    """
    families = _families(molecule)
    found: list[Core] = []
    for name in names or families:
        family, states = _KINDS.get(name, (name, {}))
        found += [
            core
            for core in families[family]
            if all(core.has_atom(smarts, locant) for locant, smarts in states.items())
        ]
    return tuple(found)


def flavonoid_units(molecule: Molecule, *names: str) -> tuple[frozenset[int], ...]:
    """The atoms of each of the `flavonoids` once, whatever its numbering. Use it to count them."""
    return tuple(dict.fromkeys(frozenset(core.atoms) for core in flavonoids(molecule, *names)))


@perception
def _families(molecule: Molecule) -> dict[str, tuple[Core, ...]]:
    possible = molecule.has("[#8;R]~@[#6X3;x3]") or molecule.has("O=C(c)C~Cc")
    return {
        family: cores(molecule, smarts, locants, drawn=True) if possible else ()
        for family, (smarts, locants) in _FAMILIES.items()
    }
