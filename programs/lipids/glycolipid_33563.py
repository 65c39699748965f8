"""Suggested by a sugar together with a sphingoid base, a glycerolipid, a polyprenyl phosphate or a
long fatty chain.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycolipids import lipid_chains, ring_sugars, sphingolipid_sugars

ALKYL_CHAIN = "[CH2][CH2][CH2]"
# As in rhamnolipids, and in resin glycosides, whose acid closes a macrolactone.
GLYCOSYLOXY_ACID = "[CR](O)O[CH1]([CH2][CH2][CH2][CH2][CH2,CH3])[CH2][$(C(=O)O),$([CH2;R])]"


@program(
    "CHEBI:33563",
    "glycolipid",
    exact=False,
    scope="is",
    screen=(ALKYL_CHAIN, "CCC(C)~CCOP", "O[CH2]C(O)[CH2]O[CR,P]"),
)
def classify(molecule: Molecule) -> Verdict:
    if (
        molecule.charge < 0
        or not molecule.has("[O;R][C;R]~[C;R]~[C;R]")
        or molecule.has("[#7R]C1CCCO1")
    ):
        return no("is not an uncharged glycoside other than a nucleoside")
    if molecule.has("O[CH1]1O[CH1]([CH3])[CH1](O)[CH2][CH1]1O"):
        return no("is an ascaroside, a pheromone that is not counted among the glycolipids")
    if molecule.has("C(=O)@N@C@C(=O)@N") or molecule.has("C=CC([CH3])=CC=CC=C([CH3])C=C"):
        return no("is a glycoside of a cyclic peptide or of a carotenoid")
    if ring_sugars(molecule) and (
        molecule.has(GLYCOSYLOXY_ACID)
        or sphingolipid_sugars(molecule)
        or molecule.verdict("glycoglycerolipid")
        or (
            not molecule.has("[CR2]")
            and any(
                chain.length >= 12 and chain.skeleton & molecule.anchors(ALKYL_CHAIN, "CCC(C)~CCOP")
                for chain in lipid_chains(molecule)
            )
        )
    ):
        return yes(
            "has a sugar and a lipid chain",
            [atom for sugar in ring_sugars(molecule) for atom in sugar.atoms],
        )
    return no("has no long lipid chain beside a sugar")
