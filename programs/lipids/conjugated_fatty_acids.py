"""The isomers of linoleic and linolenic acid that have conjugated C=C bonds."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.lipids.fatty import acid_chains
from molkind.chem.picking import pick


@series(exact=True, scope="is", rows=[
    row("CHEBI:61159", "conjugated linoleic acid", "18:2", within="octadecadienoic acid"),
    row("CHEBI:61160", "conjugated linolenic acid", "18:3", within="octadecatrienoic acid"),
])  # fmt: skip
def classify(molecule: Molecule, shorthand: str) -> Verdict:
    return pick(
        acid_chains(molecule),
        f"{shorthand} chain with conjugated C=C bonds",
        lambda chain: chain.fits(shorthand) and chain.conjugation > 1,
    )
