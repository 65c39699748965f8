"""A fatty acid whose chain bears a hydroxy group that a second fatty acid esterifies."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import MEDIUM
from molkind.chem.lipids.fatty import acid_chains, ester_acyls
from molkind.chem.picking import pick


@program("CHEBI:84426", "FAHFA", exact=True, scope="is", within=("fatty acid ester", "fatty acid"))
def classify(molecule: Molecule) -> Verdict:
    links = {chain.link for chain in ester_acyls(molecule) if chain.length >= MEDIUM.start}
    return pick(
        acid_chains(molecule),
        "long acid chain that bears a fatty acyloxy group",
        lambda chain: (
            chain.length >= 12 and any(group.atom in links for group in chain.substituents)
        ),
    )
