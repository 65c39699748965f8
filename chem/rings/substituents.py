"""Groups that stand on a ring, by name, for `Search.bearing_all`."""

from typing import NamedTuple

from molkind.chem.groups.functional import CARBOXY
from molkind.chem.groups.nitrogen import AMINO, NITRO
from molkind.chem.rings.cores import Locant

__all__ = ["SUBSTITUENTS", "Substituent", "bears"]

SUBSTITUENTS = {
    "fluoro": "F",
    "chloro": "Cl",
    "bromo": "Br",
    "iodo": "I",
    "halo": "[F,Cl,Br,I]",
    "hydroxy": "[OX2H1]",
    "oxo": "[OX1;$(O=*)]",
    "oxido": "[OX1-]",
    "methoxy": "[OX2][CH3]",
    "alkoxy": "[OX2][CX4]",
    "phenoxy": "[OX2]-c1ccccc1",
    "acetoxy": "OC(=O)[CH3]",
    "thioxo": "[SX1;$(S=*)]",
    "sulfo": "[SX4](=O)(=O)[OH]",
    "amino": AMINO,
    "nitro": NITRO,
    "acylamino": "[NX3][CX3;!$(C([!#6])([!#6])=O)]=O",
    "ureido": "[NX3]C(=O)[NX3]",
    "phenylazo": "[NX2]=[NX2]c1ccccc1",
    "methyl": "[CH3]",
    "trifluoromethyl": "C(F)(F)F",
    "hydroxymethyl": "[CH2][OX2H1]",
    "carboxymethyl": "[CX4]C(=O)[OH]",
    "vinylic": "C=!@C",
    "phenyl": "c1[c;x2][c;x2][c;x2][c;x2][c;x2]1",
    "cyano": "C#[NX1]",
    "formyl": "[CX3H1]=O",
    "carboxy": CARBOXY,
    "carboxylic ester": "[CX3](=O)[OX2][#6;!$(C=O)]",
    "carboxamide": "[CX3](=O)[#7X3]",
}
"""Each group as SMARTS whose first atom is the one bonded to the ring."""


class Substituent(NamedTuple):
    """What `bears` asks for."""

    name: str
    smarts: str
    at: Locant | tuple[Locant, ...]
    on: str
    times: int | None
    or_more: bool


def bears(
    name: str,
    smarts: str = "",
    *,
    at: Locant | tuple[Locant, ...] = (),
    on: str = "*",
    times: int | None = None,
    or_more: bool = False,
) -> Substituent:
    """A group from `SUBSTITUENTS`, or one given as SMARTS, as in `bears("chloro", times=2)`.

    It stands `at` each of these locants, and `on` an atom that fits this SMARTS.
    """
    return Substituent(name, smarts or SUBSTITUENTS[name], at, on, times, or_more)
