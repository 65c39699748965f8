"""The salt of an organic base with a hydrogen halide."""

from molkind.chem import Molecule, Verdict, no, row, series, yes


@series(exact=True, scope="assembly", rows=[
    row("CHEBI:36807", "hydrochloride", "Cl", "hydrochloric acid", within="organic chloride salt"),
    row("CHEBI:48367", "hydrobromide", "Br", "hydrobromic acid", within="organic bromide salt"),
])  # fmt: skip
def classify(molecule: Molecule, symbol: str, acid: str) -> Verdict:
    if molecule.has(f"[{symbol}H1,#1+]") or molecule.has("[#7+;!H0;D{1-}]"):
        return yes(f"is the salt of an organic base with {acid}", molecule.find(f"[{symbol}D0]"))
    return no("has a cation that is no protonated base", molecule.find("[+]"))
