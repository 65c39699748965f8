"""Heterocycles of up to five atoms, by the groups that stand on them."""

from collections.abc import Callable

from molkind.chem import Molecule, Verdict, perception, row, series
from molkind.chem.rings.families import Search, ring
from molkind.chem.rings.substituents import Substituent, bears

AZETIDINE = perception(lambda molecule: ring(molecule, "azetidine", "N1CCC1").unfused().saturated())
PYRROLIDINE = perception(
    lambda molecule: ring(molecule, "pyrrolidine", "pyrrole").unfused().saturated()
)
FURAN = perception(lambda molecule: ring(molecule, "furan").unfused().aromatic())
OXOLANE = perception(lambda molecule: ring(molecule, "oxolane", "furan").saturated().unfused())
IMIDAZOLE = perception(
    lambda molecule: ring(molecule, "imidazole").unfused_but_for_macrocycles().unsaturated()
)
IMIDAZOLIDINE = perception(
    lambda molecule: ring(molecule, "imidazolidine", "imidazole").unfused().saturated()
)
PYRAZOLE = perception(lambda molecule: ring(molecule, "pyrazole").unfused().unsaturated())
THIAZOLE = perception(
    lambda molecule: ring(molecule, "1,3-thiazole").unfused_but_for_macrocycles().aromatic()
)
THIAZOLIDINE = perception(
    lambda molecule: (
        ring(molecule, "thiazolidine", "1,2-thiazole", "1,3-thiazole").unfused().saturated()
    )
)
OXAZOLIDINE = perception(
    lambda molecule: (
        ring(molecule, "oxazolidine", "1,2-oxazole", "1,3-oxazole").unfused().saturated()
    )
)
ISOXAZOLIDINE = perception(
    lambda molecule: ring(molecule, "isoxazolidine", "1,2-oxazole").unfused().saturated()
)
N_ACYL = bears("N-acyl", "[C,S]=O", on="[#7]")


@series(exact=True, scope="contains", rows=[
    row("CHEBI:46891", "azetidinecarboxylic acid", AZETIDINE, bears("carboxy"), within="azetidines"),
    # Pyrrolidines and pyrroles
    row("CHEBI:46766", "N-acylpyrrolidine", PYRROLIDINE, N_ACYL, within="pyrrolidines"),
    row("CHEBI:46775", "N-alkylpyrrolidine", PYRROLIDINE, bears("N-alkyl", "[CX4]", on="[#7]"), within="pyrrolidines"),
    row("CHEBI:46773", "hydroxypyrrolidine", PYRROLIDINE, bears("hydroxy"), within="pyrrolidines"),
    row("CHEBI:46777", "monohydroxypyrrolidine", PYRROLIDINE, bears("hydroxy", times=1), within="hydroxypyrrolidine"),
    row("CHEBI:46776", "dihydroxypyrrolidine", PYRROLIDINE, bears("hydroxy", times=2), within="hydroxypyrrolidine"),
    row("CHEBI:74223", "pyrrolidin-2-ones", PYRROLIDINE, bears("oxo", at=2, on="C1N[C;!$(C=O)]CC1"), within=("pyrrolidinone", "lactam")),
    row("CHEBI:46767", "pyrrolidinecarboxylic acid", PYRROLIDINE, bears("carboxy"), within="pyrrolidines"),
    row("CHEBI:46701", "pyrrolidinemonocarboxylic acid", PYRROLIDINE, bears("carboxy", times=1), within="pyrrolidinecarboxylic acid"),
    row("CHEBI:46772", "pyrrolidine N-oxides", PYRROLIDINE, bears("oxido", on="[N+]"), within=("pyrrolidines", "tertiary amine oxide")),
    # Furans, oxolanes and thiophenes
    row("CHEBI:36055", "furoic acid", FURAN, bears("carboxy"), scope="is", within=("furans", "monocarboxylic acid")),
    row("CHEBI:50458", "diphenylfurans", FURAN, bears("phenyl", times=2), within="furans"),
    row("CHEBI:47016", "tetrahydrofuranone", OXOLANE, bears("oxo"), within="oxolanes"),
    row("CHEBI:22950", "butan-4-olide", OXOLANE, bears("oxo", at=2), within=("tetrahydrofuranone", "gamma-lactone")),
    # Two heteroatoms
    row("CHEBI:22512", "aminoimidazole", IMIDAZOLE, bears("amino"), within="imidazoles"),
    row("CHEBI:20432", "imidazolone", IMIDAZOLE, bears("oxo"), within="imidazoles"),
    row("CHEBI:139340", "1,3-dihydroimidazole-2-thiones", IMIDAZOLE, bears("thioxo", at=2), within="imidazoles"),
    row("CHEBI:55370", "imidazolidinone", IMIDAZOLIDINE, bears("oxo"), within="imidazolidines"),
    row("CHEBI:24628", "imidazolidine-2,4-dione", IMIDAZOLIDINE, bears("oxo", at=(2, 4)), within="imidazolidinone"),
    row("CHEBI:83328", "pyrazolone", PYRAZOLE, bears("oxo"), within=("pyrazoles", "carbonyl compound")),
    row("CHEBI:55374", "oxazolidinone", OXAZOLIDINE, bears("oxo"), within="oxazolidines"),
    row("CHEBI:55375", "isoxazolidinone", ISOXAZOLIDINE, bears("oxo"), within="oxazolidinone"),
    row("CHEBI:48890", "1,3-thiazolecarboxamide", THIAZOLE, bears("carboxamide"), within=("1,3-thiazoles", "carboxamide")),
    row("CHEBI:48891", "thiazolidinone", THIAZOLIDINE, bears("oxo", on="[#6]"), within="thiazolidines"),
    row("CHEBI:50990", "thiazolidinediones", THIAZOLIDINE, bears("oxo", on="[#6]", times=2), within="thiazolidines"),
    row("CHEBI:48875", "thiazolidinemonocarboxylic acid", THIAZOLIDINE, bears("carboxy", times=1), within="thiazolidines"),
])  # fmt: skip
def classify(
    molecule: Molecule, rings: Callable[[Molecule], Search], *groups: Substituent
) -> Verdict:
    return rings(molecule).bearing_all(*groups).decide()
