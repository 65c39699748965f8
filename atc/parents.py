"""The part of a salt, solvate or mixture that is the drug."""

from typing import NamedTuple

from molkind.chem.molecule import Molecule
from molkind.chem.splitting import organic_components
from molkind.ensemble.levels.parent import is_partner, neutral_parent
from molkind.ontology.lookup.entries import inchikey_of
from molkind.ontology.ontology import skeleton

_NON_METALS = "H B C N O F Si P S Cl Se Br I He Ne Ar Kr Xe *"
# Beside a drug these only balance its charge. Any other metal is there for its own sake.
_COUNTER_METALS = frozenset({"Na", "K", "Mg", "Ca"})


class Parent(NamedTuple):
    """`left_out` are the SMILES of the other components. A drug of `metals` is kept whole.

    `actives` are the components that are no usual counter-ion or solvent.
    """

    molecule: Molecule
    left_out: list[str]
    metals: list[str]
    actives: list[Molecule]


def parent_of(molecule: Molecule) -> Parent:
    """The neutral form of the main organic component, or the whole of a metal's compound."""
    components = organic_components(molecule)
    parts = [neutral_parent(part) for part in components if not is_partner(part)]
    actives = list({group_of(part): part for part in parts}.values())
    metals = set(molecule.elements).difference(_NON_METALS.split())
    # In calcium gluconate there is no other drug than the calcium.
    if metals := metals - (_COUNTER_METALS if actives else {"Na"}):
        return Parent(molecule, [], sorted(metals), actives)
    parent = neutral_parent(molecule)
    same = {part.smiles for part in components if neutral_parent(part).smiles == parent.smiles}
    left_out = sorted(set(molecule.smiles.split(".")) - same) if same else []
    return Parent(parent, left_out, [], actives)


def group_of(parent: Molecule) -> str:
    """What the charge forms and stereoisomers of a parent share."""
    return skeleton(inchikey_of(parent) or "") or parent.smiles
