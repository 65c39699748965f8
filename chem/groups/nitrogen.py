"""What kind each nitrogen atom is. The patterns' first atom is the nitrogen."""

from collections.abc import Mapping
from types import MappingProxyType

from molkind.chem.groups.units import claimed_atoms
from molkind.chem.molecule import Molecule, perception

__all__ = [
    "AMINO",
    "AMMONIUM",
    "NITRILE",
    "NITRO",
    "N_OXIDE",
    "PRIMARY_AMINO",
    "QUATERNARY_AMMONIUM",
    "SECONDARY_AMINO",
    "TERTIARY_AMINO",
    "amine_nitrogens",
    "nitrogen_kinds",
]

_ONLY_ORGANYL = "$(N[#6]);!$(N~[!#6;!#1]);!$(N[#6]=,#[O,S,N,Se])"

AMINO = f"[NX3+0;{_ONLY_ORGANYL}]"
PRIMARY_AMINO = f"[NX3+0;!$(N([#6])[#6]);{_ONLY_ORGANYL}]"
SECONDARY_AMINO = f"[NX3+0;$(N([#6])[#6]);!$(N([#6])([#6])[#6]);{_ONLY_ORGANYL}]"
TERTIARY_AMINO = f"[NX3+0;$(N([#6])([#6])[#6]);{_ONLY_ORGANYL}]"
AMMONIUM = f"[NX4+;{_ONLY_ORGANYL}]"
QUATERNARY_AMMONIUM = "[NX4+]([#6])([#6])([#6])[#6]"
NITRILE = "[NX1]#[CX2][#6]"
NITRO = "[NX3+](=[OX1])[OX1-]"
N_OXIDE = "[#7+;$([#7][#6]),$([#7]=[#6]);!$([#7]=O);!$([#7]([O-])[#8])][OX1-]"
_OF_AN_AMINO_ACID = "[NX3;!H0][CX4]C(=O)[O,N,S]"

# The first kind that fits an atom is its kind.
_KINDS = {
    "nitro": NITRO,
    "N-oxide": N_OXIDE,
    "nitroso": "[NX2]=[OX1]",
    "azide": "[$(N=[N+]=[N-]),$([N+](=N)=[N-]),$([N-]=[N+]=N)]",
    "nitrile": "[NX1]#C",
    "imide": "[#7X3]([#6]=O)[#6]=O",
    "sulfonamide": "[#7]S(=O)=O",
    "amide": "[#7][#6,#15]=[OX1,SX1]",
    "aromatic": "n",
    "amino": AMINO,
    "ammonium": AMMONIUM,
    "guanidine": "[N;$(N~[CX3](~N)~N)]",
    "amidine": "[N;$(NC=N),$(N=CN)]",
    "oxime": "N(=C)O",
    "hydrazone": "[N;$(N(=C)N),$(NN=C)]",
    "imine": "N=[#6]",
    "azo": "N=N",
    "hydrazine": "N[#7]",
    "hydroxylamine": "NO",
    "other": "[#7]",
}


@perception
def amine_nitrogens(molecule: Molecule) -> frozenset[int]:
    """The amino groups that no sugar, nucleobase or alpha-amino acid has taken."""
    nitrogens = molecule.anchors(AMINO)
    if not nitrogens:
        return nitrogens
    return nitrogens - claimed_atoms(molecule) - molecule.anchors(_OF_AN_AMINO_ACID)


@perception
def nitrogen_kinds(molecule: Molecule) -> Mapping[int, str]:
    """Each nitrogen atom's kind.

    One of nitro, N-oxide, nitroso, azide, nitrile, imide, sulfonamide, amide, aromatic, amino,
    ammonium, guanidine, amidine, oxime, hydrazone, imine, azo, hydrazine, hydroxylamine, other.
    """
    kinds: dict[int, str] = {}
    for kind, pattern in _KINDS.items():
        if len(kinds) == molecule.elements["N"]:
            break
        for atom in molecule.anchors(pattern):
            kinds.setdefault(atom, kind)
    return MappingProxyType(kinds)
