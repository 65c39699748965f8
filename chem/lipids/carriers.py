"""The chains of a molecule by what carries them, so that one rule serves acids, esters and CoAs."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum

from molkind.chem.declaring import Fact
from molkind.chem.lipids.chains import Chain, acyl_groups
from molkind.chem.lipids.coenzyme_a import coa_acyls, fatty_coa_acyls
from molkind.chem.lipids.fatty import (
    acid_chains,
    alcohol_chains,
    aldehyde_chains,
    carnitine_acyls,
    ester_acyls,
    fatty_acyls,
)
from molkind.chem.lipids.sphingolipids import ceramide_acyls
from molkind.chem.molecule import Molecule, perception
from molkind.chem.verdict import Verdict, no
from molkind.chem.wording import counted, listed

__all__ = ["Carrier", "carried_chains", "compositions"]


class Carrier(StrEnum):
    """What a chain belongs to. The value is its noun in a reason.

    ACID serves anions too. FATTY_COA leaves out the acyl groups of diacids and of glycosides.
    """

    ACID = "acid chain"
    ALCOHOL = "alcohol chain"
    ALDEHYDE = "aldehyde chain"
    ESTER = "fatty O-acyl chain"
    ETHYL_ESTER = "fatty acyl chain on ethanol"
    AMIDE = "fatty N-acyl chain"
    ETHANOLAMIDE = "acyl chain on ethanolamine"
    CERAMIDE = "N-acyl chain on a sphingoid base"
    CARNITINE = "acyl chain on carnitine"
    COA = "acyl chain on coenzyme A"
    FATTY_COA = "monocarboxylic fatty acyl chain on coenzyme A"


@perception
def carried_chains(molecule: Molecule) -> tuple[tuple[Carrier, Chain], ...]:
    """Each chain with its carrier. A chain that has two, as amide and ceramide, comes twice."""
    found = {Carrier.ACID: acid_chains(molecule)}
    if molecule.has("[CX3](=O)[OX2][#6]"):
        found[Carrier.ESTER] = ester_acyls(molecule)
        found[Carrier.ETHYL_ESTER] = fatty_acyls(molecule, "[OX2][CH2][CH3]")
    elif not molecule.elements["N"]:
        found[Carrier.ALCOHOL] = alcohol_chains(molecule)
        found[Carrier.ALDEHYDE] = aldehyde_chains(molecule)
    if molecule.elements["N"]:
        found[Carrier.AMIDE] = fatty_acyls(molecule, "[#7X3]")
        found[Carrier.ETHANOLAMIDE] = acyl_groups(molecule, "[NX3H1][CH2][CH2][OX2H1]")
        found[Carrier.CERAMIDE] = ceramide_acyls(molecule)
        found[Carrier.CARNITINE] = carnitine_acyls(molecule)
    if acyls := coa_acyls(molecule):
        found[Carrier.COA] = acyls
        found[Carrier.FATTY_COA] = fatty_coa_acyls(molecule)
    return tuple((carrier, chain) for carrier, chains in found.items() for chain in chains)


def compositions(molecule: Molecule, carrier: Carrier) -> Iterator[Fact | Verdict]:
    """For a series: each chain of a carrier, as (carbons, C=C bonds, groups, `Chain.shape`).

    `groups` are the kinds of its substituents in alphabetical order, as ("epoxy", "hydroxy"),
    and then "yne" for each triple bond.
    """
    for own, chain in carried_chains(molecule):
        if own is carrier:
            groups = (*sorted(chain.kinds.elements()), *["yne"] * chain.triple_bonds)
            values = (chain.carbons, chain.double_bonds, groups, chain.shape)
            yield Fact(_composition, values, chain.skeleton)
    yield no(f"has no {carrier}")


def _composition(carbons: int, double_bonds: int, groups: tuple[str, ...], shape: str) -> str:
    nouns = {"yne": "triple bond", "other": "other substituent"}
    borne = [counted(n, nouns.get(kind, f"{kind} group")) for kind, n in Counter(groups).items()]
    return f"a {shape} {carbons}:{double_bonds} chain with {listed(borne) or 'no substituent'}"
