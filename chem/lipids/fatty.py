"""Which chains are fatty: those of fatty acids, their esters and amides, alcohols and aldehydes."""

from molkind.chem.lipids.chains import MEDIUM, Chain, acyl_groups, chain_from, size_band
from molkind.chem.lipids.main_chain import carbon_layers
from molkind.chem.molecule import Molecule, perception

__all__ = [
    "acid_chains",
    "alcohol_chains",
    "aldehyde_chains",
    "carnitine_acyls",
    "chain_band",
    "chain_size",
    "chain_unsaturation",
    "ester_acyls",
    "fatty_acyls",
    "has_composition",
    "is_fatty",
    "is_minor",
    "not_fatty",
]

_PLAIN_GROUPS = frozenset({"hydroxy", "oxo", "hydroperoxy", "epoxy", "halo"})
_SMALL_GROUPS = _PLAIN_GROUPS | {"methoxy", "nitro", "amino", "sulfanyl"}
# From this size on, a chain stays fatty with a ring in it or a larger group on it.
_DOMINANT_CARBONS = 10
_BEYOND_FURAN = "[a;!$(o1cccc1);!$(c1occc1);!$(c1cocc1)]"
_FOREIGN_RINGS = (
    "[#6R;!r3;!r4;!r5;!r6]",
    "[CR;!r3;!r4](@[#6])(@[#6])@[#6]",
    "[CX4H0;R](-[#6])(-[#6])(-[#6])[#6]",
    "[#6R]~[#7R]",
)
# Lactones and oxygenated cyclohexanes, which are borne only at the end of a long chain.
_POLAR_RINGS = ("[CR;!r6](=O)@[O,S]", "[CR](=O)(@O)@C=C", "[C;$(C1~C~C~C~C~C~1)]~[!#6]")
_LONG_CHAIN = 12
# What makes a molecule a conjugate or a glycoside of a fatty acid, and no longer the acid itself.
_CONJUGATED_PART = (
    "[!#6;!#1;!#7;!#8;!#16;!F;!Cl;!Br;!I]",
    _BEYOND_FURAN,
    "[#7;R,D3,D4;!$(N(=O)[O-])]",
    "[#7;$(*~[!#6;!#8]),$(*~[#6]=[!#6]),$(*=,#[#6])]",
    "[#16;!X2]",
    "[#6][O;!R][CX4;r5,r6]@[OX2]@[CX4]",
)


def not_fatty(chain: Chain) -> str | None:
    """Why the chain is not that of a fatty acid, as in "has an aromatic ring"; None if it is."""
    molecule = chain.molecule
    if chain.carbons < 3:
        return "has a chain of fewer than three carbons"
    if chain.aromatic and not chain.skeleton.isdisjoint(molecule.anchors(_BEYOND_FURAN)):
        return "has an aromatic ring in its carbon skeleton"
    if chain.cyclic and (fault := _ring_fault(chain)):
        return fault
    if chain.carbons < _DOMINANT_CARBONS:
        large = [group for group in chain.substituents if group.kind not in _SMALL_GROUPS]
        # Lipoic acid's ring counts as two sulfanyl groups.
        tolerated = molecule.anchors("[OX2H1,OX1-]C=O", "S1SCCC1")
        if not all(atom in tolerated or _continues(chain, atom) for _, _, atom in large):
            return "has a short chain that carries more than small substituents"
        if 2 in chain.positions("amino") and (chain.length < 6 or len(chain.substituents) > 1):
            return "is an alpha-amino acid with a short or functionalised side chain"
    elif chain.has(2, "C[#7]") and not chain.skeleton.isdisjoint(molecule.anchors("CS[CH3]")):
        return "is a homologue of methionine"
    polar = [group for group in chain.substituents if group.kind not in ("halo", "carboxy")]
    groups = len({group.position or -group.atom for group in polar})
    if groups > 1 and 2 * groups > chain.carbons - (groups > 2):
        return "has substituents on most carbons of its chain"
    return None


def is_fatty(chain: Chain) -> bool:
    """Whether an acyl group is fatty: aliphatic, C3 or more, and mostly hydrocarbon chain."""
    return not_fatty(chain) is None


def is_minor(chain: Chain) -> bool:
    """Whether an acyl group is a mere substituent, too small to make its bearer a fatty derivative.

    It has under six carbons, and under a quarter of those in its component.
    """
    if chain.carbons >= MEDIUM.start:
        return False
    molecule = chain.molecule
    return 4 * chain.carbons < len(molecule.reach(chain.start) & molecule.anchors("[#6]"))


def fatty_acyls(molecule: Molecule, link: str = "[!#6]") -> tuple[Chain, ...]:
    """The fatty acyl groups of four or more carbons on the first atom of the SMARTS `link`."""
    return tuple(
        chain for chain in acyl_groups(molecule, link) if chain.carbons > 3 and is_fatty(chain)
    )


@perception
def ester_acyls(molecule: Molecule) -> tuple[Chain, ...]:
    """The fatty acyl groups on the oxygen of an alcohol or phenol."""
    return fatty_acyls(molecule, "[OX2]([CX3]=O)[#6;!$(C=[O,S,N])]")


@perception
def acid_chains(molecule: Molecule) -> tuple[Chain, ...]:
    """The chain of each COOH or COO- group, if the molecule is a fatty acid or diacid, or an anion.

    It is empty for a conjugate, such as an amide, a half ester, a phosphate or a glycoside.
    """
    if not molecule.has("[CX3](=O)[OX2H1,OX1-]") or any(map(molecule.has, _CONJUGATED_PART)):
        return ()
    rings, esters = molecule.anchors("[#6R]~[#6]"), molecule.anchors("[CX3](=O)[OX2;!R][#6]")
    return tuple(
        chain
        for chain in acyl_groups(molecule, "[OX2H1,OX1-]")
        if rings <= chain.skeleton and esters.isdisjoint(chain.skeleton) and is_fatty(chain)
    )


@perception
def aldehyde_chains(molecule: Molecule) -> tuple[Chain, ...]:
    """The chain from each CHO group, if the molecule is one open fatty chain and no acid."""
    ends = sorted(molecule.anchors("[CX3H1](=O)[#6]"))
    if not ends or molecule.has("[R;!r3]"):
        return ()
    chains = [chain_from(molecule, end) for end in ends]
    return tuple(chain for chain in chains if _stands_alone(chain))


@perception
def alcohol_chains(molecule: Molecule) -> tuple[Chain, ...]:
    """The longest chain, if the molecule is one open fatty chain with a hydroxy group.

    It is numbered from the end nearer to that group, which counts among its substituents.
    Acids, esters and aldehydes are left out.
    """
    carbinols = molecule.anchors("[CX4][OX2H1]")
    if not carbinols or molecule.has("[R;!r3;!r4]") or molecule.has("[CX3H1]=O"):
        return ()
    skeleton = chain_from(molecule, min(carbinols))
    if not _stands_alone(skeleton):
        return ()
    ends = molecule.anchors("[#6;!$([#6](~[#6])~[#6])]") or skeleton.skeleton
    inner = frozenset() if skeleton.carbocyclic else skeleton.skeleton - _far_ends(skeleton)
    chains = [chain_from(molecule, end) for end in ends if end not in inner]
    longest = max(chain.length for chain in chains)
    if longest < 3:
        return ()
    return (
        min(
            (chain for chain in chains if chain.length == longest),
            key=lambda chain: (
                [position or longest + 1 for position in chain.positions("hydroxy")],
                chain.description,
            ),
        ),
    )


def _far_ends(chain: Chain) -> set[int]:
    """The ends of the longest paths in a skeleton that has no ring of carbons."""
    farthest = carbon_layers(chain.molecule, chain.start, None)[-1]
    opposite = carbon_layers(chain.molecule, farthest[0], None)[-1]
    return {*opposite, *carbon_layers(chain.molecule, opposite[0], None)[-1]}


def carnitine_acyls(molecule: Molecule) -> tuple[Chain, ...]:
    """The acyl group on the oxygen of carnitine, in any charge state."""
    return acyl_groups(molecule, "O[CH1]([CH2]C(=O)[OX1-,OX2H1])[CH2][N+]([CH3])([CH3])[CH3]")


def chain_band(chain: Chain) -> str:
    """The `size_band` of the chain's `chain_size`."""
    return size_band(chain_size(chain))


def chain_size(chain: Chain) -> int:
    """The chain's length, counting on through an O or S that stands for a CH2.

    Ladderanes and cyclopentanes count whole, as they are straight chains that have cyclised.
    """
    rest = _beyond(chain)
    size = chain.length
    if chain.carbocyclic:
        anchors = chain.molecule.anchors
        ladderane = chain.skeleton & anchors("[C;r4;x3]")
        size += len(
            (chain.skeleton & anchors("[CR]" if ladderane else "[C;r5]")) - set(chain.atoms)
        )
    return size + (1 + rest.length if rest else 0)


def chain_unsaturation(chain: Chain) -> int:
    """The chain's double and triple bonds, counting on in the same way."""
    rest = _beyond(chain)
    return chain.unsaturation + (rest.unsaturation if rest else 0)


def has_composition(chain: Chain, shorthand: str, **kinds: int) -> bool:
    """Like `Chain.fits`, but a bare "18:1" may be branched; "n-18:1" and "18:1(9Z)" may not."""
    if shorthand.startswith("n-") or "(" in shorthand:
        return chain.fits(shorthand.removeprefix("n-"), **kinds)
    if chain.shorthand != shorthand or chain.triple_bonds or chain.carbocyclic or chain.aromatic:
        return False
    return dict(chain.kinds) == kinds


def _ring_fault(chain: Chain) -> str | None:
    """Fatty acids have a few kinds of simple ring. Terpenoids and polyketides have the rest."""
    molecule, skeleton = chain.molecule, chain.skeleton
    if not skeleton.isdisjoint(molecule.anchors(*_FOREIGN_RINGS)):
        return "has a kind of ring that fatty acids lack"
    in_rings = skeleton & molecule.anchors("[#6R;!r3;!r4]")
    if (in_rings or chain.carbocyclic) and (chain.length < 8 or chain.has(2, "[R]")):
        return "has a skeleton that is more ring than chain"
    if in_rings.isdisjoint(chain.atoms[:_LONG_CHAIN]):
        return None
    if not skeleton.isdisjoint(molecule.anchors(*_POLAR_RINGS)):
        return "has a lactone or an oxygenated cyclohexane ring near the head of its chain"
    beside = skeleton - set(chain.atoms) - molecule.anchors("[#6R]", "[CH3]c")
    if len(beside) > 1 or beside & molecule.anchors("[#6][R]"):
        return "has both a ring and branches, like a terpenoid or a polyketide"
    return None


def _beyond(chain: Chain) -> Chain | None:
    """The rest of a chain in which an oxygen or sulfur replaces a CH2."""
    molecule = chain.molecule
    for position, _, atom in chain.substituents:
        if position == chain.length and _continues(chain, atom):
            (start,) = set(molecule.neighbours[atom]) - chain.skeleton
            return chain_from(molecule, start, atom)
    return None


def _continues(chain: Chain, atom: int) -> bool:
    """Whether the atom is an O or S through which the chain goes on as a plain hydrocarbon."""
    molecule = chain.molecule
    if atom not in molecule.anchors("[O,S;X2;!R]([#6])[#6]"):
        return False
    (beyond,) = set(molecule.neighbours[atom]) - chain.skeleton
    rest = chain_from(molecule, beyond, atom)
    return not (rest.cyclic or rest.substituents or rest.has(1, "C=O"))


def _stands_alone(chain: Chain) -> bool:
    """Whether the molecule is just a fatty chain with oxygen or halogen substituents."""
    if set(chain.kinds) - _PLAIN_GROUPS or chain.molecule.elements["C"] > chain.carbons:
        return False
    # ChEBI counts carotenoid acids as fatty, but not their alcohols and aldehydes.
    if len(chain.branches) > 2 and chain.double_bonds > 5 and chain.conjugation > 4:
        return False
    oxygens = len(chain.substituents) - chain.kinds["halo"]
    return is_fatty(chain) and not (chain.carbocyclic and oxygens > 1)
