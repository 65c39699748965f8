"""The sugars of a glycolipid's head, and the chains that make a carbohydrate a lipid."""

from molkind.chem.lipids.chains import Chain, chain_from
from molkind.chem.lipids.fatty import fatty_acyls, is_fatty
from molkind.chem.lipids.sphingolipids import sphingoids
from molkind.chem.molecule import Molecule, perception
from molkind.chem.sugars.residues import Sugar, sugars

__all__ = ["lipid_chains", "ring_sugars", "sialic_acids", "sphingolipid_sugars"]

_SHORTEST_TAIL = 8


@perception
def ring_sugars(molecule: Molecule) -> tuple[Sugar, ...]:
    """The pyranose and furanose residues."""
    return tuple(sugar for sugar in sugars(molecule) if sugar.form in ("pyranose", "furanose"))


@perception
def sphingolipid_sugars(molecule: Molecule) -> tuple[Sugar, ...]:
    """The residues in the head group of a sphingoid base."""
    heads = [unit.head.atoms for unit in sphingoids(molecule) if unit.head is not None]
    return tuple(
        sugar for sugar in ring_sugars(molecule) if any(sugar.carbons[0] in head for head in heads)
    )


def sialic_acids(molecule: Molecule) -> tuple[Sugar, ...]:
    """Those of `sphingolipid_sugars` that are nine-carbon ulosonic acids, such as Neu5Ac."""
    return tuple(sugar for sugar in sphingolipid_sugars(molecule) if sugar.size == 9)


@perception
def lipid_chains(molecule: Molecule) -> tuple[Chain, ...]:
    """The tails of eight or more carbons, the largest first: fatty acyl, alkyl or prenyl on O."""
    if not molecule.has("[CX4H2;!R]C~C~C~C~C~[C;!R]"):
        return ()
    alkyls = (
        chain_from(molecule, carbon, oxygen)
        for carbon, oxygen, _ in molecule.matches("[CX4H2;!R][OX2][#6,#15,#16]", unique=False)
    )
    chains = [*fatty_acyls(molecule), *(chain for chain in alkyls if not chain.cyclic)]
    tails = (chain for chain in chains if chain.length >= _SHORTEST_TAIL and is_fatty(chain))
    return tuple(sorted(tails, key=lambda chain: (-chain.carbons, chain.description)))
