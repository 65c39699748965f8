"""Suggested by a sugar together with a sphingoid base, a glycerolipid or a long chain."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.glycolipids import lipid_chains, ring_sugars, sphingolipid_sugars


@program("CHEBI:33563", "glycolipid", exact=False, scope="is", screen="[O;R][C;R]~[C;R]~[C;R]")
def classify(molecule: Molecule) -> Verdict:
    if (
        molecule.charge < 0
        or not ring_sugars(molecule)
        or molecule.has("n1cncc1")
        or molecule.has("n1ccc(~[N,O])nc1~O")
    ):
        return no("is not an uncharged glycoside other than a nucleotide")
    tails = lipid_chains(molecule)
    if sphingolipid_sugars(molecule) or (
        tails and tails[0].length >= 12 and not molecule.has("[CR2]")
    ):
        return yes(
            "has a sugar and a lipid chain",
            [atom for sugar in ring_sugars(molecule) for atom in sugar.atoms],
        )
    return no("has no long lipid chain beside its sugar")
