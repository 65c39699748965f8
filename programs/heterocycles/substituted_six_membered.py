"""Heterocycles of six or seven atoms, by the groups that stand on them."""

from collections.abc import Callable

from molkind.chem import Molecule, Verdict, perception, row, series
from molkind.chem.groups.nitrogen import TERTIARY_AMINO
from molkind.chem.rings.families import Search, ring
from molkind.chem.rings.substituents import Substituent, bears

HYDROPYRIDINE = perception(lambda molecule: ring(molecule, "pyridine").unfused().unsaturated())
PYRIDINE = perception(lambda molecule: HYDROPYRIDINE(molecule).aromatic())
PIPERIDINE = perception(
    lambda molecule: ring(molecule, "piperidine", "pyridine").unfused().saturated()
)
PIPERAZINE = perception(
    lambda molecule: ring(molecule, "piperazine", "pyrazine").unfused().saturated()
)
ANY_PYRIMIDINE = perception(lambda molecule: ring(molecule, "pyrimidine").unfused())
PYRIMIDINE = perception(lambda molecule: ANY_PYRIMIDINE(molecule).aromatic())
PYRIDAZINE = perception(lambda molecule: ring(molecule, "pyridazine").unfused().unsaturated())
PYRAZINE = perception(lambda molecule: ring(molecule, "pyrazine").unfused().unsaturated())
TRIAZINE = perception(lambda molecule: ring(molecule, "1,3,5-triazine").unfused().aromatic())
PYRAN = perception(lambda molecule: ring(molecule, "pyran").unfused())
PYRONE = perception(lambda molecule: PYRAN(molecule).aromatic())
DIAZEPANE = perception(
    lambda molecule: (
        ring(molecule, "diazepane", "N1CCNCCC1", "N1CNCCCC1", "N1NCCCCC1").unfused().saturated()
    )
)
# On an azine, acylated and sulfonylated nitrogen counts as well.
ANY_AMINO = "[NX3+0]"


@series(exact=True, scope="contains", rows=[
    # Pyridines
    row("CHEBI:38207", "aminopyridine", PYRIDINE, bears("amino"), within=("aromatic amine", "pyridines")),
    row("CHEBI:51598", "diaminopyridine", PYRIDINE, bears("amino", times=2), within="aminopyridine"),
    row("CHEBI:39173", "chloropyridine", PYRIDINE, bears("chloro"), within="pyridines"),
    row("CHEBI:51572", "bromopyridine", PYRIDINE, bears("bromo"), within=("pyridines", "organobromine compound")),
    row("CHEBI:51573", "monobromopyridine", PYRIDINE, bears("bromo", times=1), within="bromopyridine"),
    row("CHEBI:51592", "dibromopyridine", PYRIDINE, bears("bromo", times=2), within="bromopyridine"),
    row("CHEBI:24745", "hydroxypyridine", PYRIDINE, bears("hydroxy"), within=("heteroaryl hydroxy compound", "pyridines")),
    row("CHEBI:38182", "monohydroxypyridine", PYRIDINE, bears("hydroxy", times=1), within="hydroxypyridine"),
    row("CHEBI:23793", "dihydroxypyridine", PYRIDINE, bears("hydroxy", times=2), within="hydroxypyridine"),
    row("CHEBI:25340", "methylpyridines", PYRIDINE, bears("methyl"), within="pyridines"),
    row("CHEBI:38196", "hydroxymethylpyridine", PYRIDINE, bears("hydroxymethyl"), within="pyridines"),
    row("CHEBI:25529", "pyridinecarboxamide", PYRIDINE, bears("carboxamide", on="c"), within="pyridines"),
    row("CHEBI:26420", "pyridinemonocarboxylic acid", PYRIDINE, bears("carboxy", times=1), within=("aromatic carboxylic acid", "pyridines", "monocarboxylic acid")),
    row("CHEBI:36112", "pyridinedicarboxylic acid", PYRIDINE, bears("carboxy", times=2), within=("pyridines", "dicarboxylic acid")),
    row("CHEBI:50511", "bipyridines", PYRIDINE, bears("pyridyl", "[$(c1ncccc1),$(c1cnccc1),$(c1ccncc1)]"), within=("pyridines", "biaryl", "ring assembly")),
    row("CHEBI:38183", "pyridone", HYDROPYRIDINE, bears("oxo", on="[#6]"), within="pyridines"),
    row("CHEBI:20485", "4-pyridones", PYRIDINE, bears("oxo", at=4), within="pyridone"),
    row("CHEBI:38204", "pyridinethione", PYRIDINE, bears("thioxo"), within=("pyridines", "thiocarbonyl compound")),
    # Piperidines
    row("CHEBI:48591", "N-acylpiperidine", PIPERIDINE, bears("N-acyl", "[CX3]=O", at=1), within="piperidines"),
    row("CHEBI:48590", "hydroxypiperidine", PIPERIDINE, bears("hydroxy"), within="piperidines"),
    row("CHEBI:48589", "piperidones", PIPERIDINE, bears("oxo", on="[#6]"), within="piperidines"),
    row("CHEBI:48592", "piperidinecarboxamide", PIPERIDINE, bears("carboxamide", "[CX3](=O)[NX3]"), within="piperidines"),
    row("CHEBI:26148", "piperidinemonocarboxylic acid", PIPERIDINE, bears("carboxy", on="[#6]", times=1), within=("piperidines", "monocarboxylic acid")),
    row("CHEBI:48724", "piperidine N-oxide", PIPERIDINE, bears("oxido", at=1), within=("piperidines", "tertiary amine oxide")),
    # Piperazines and diazepanes
    row("CHEBI:46844", "N-acylpiperazine", PIPERAZINE, bears("N-acyl", "[C,S,P]=O", on="[#7]"), within="piperazines"),
    row("CHEBI:46917", "N-carbonylpiperazine", PIPERAZINE, bears("N-carbonyl", "C=O", on="[#7]"), within="N-acylpiperazine"),
    row("CHEBI:46919", "N-carbamoylpiperazine", PIPERAZINE, bears("carboxamide", on="[#7]"), within=("N-carbonylpiperazine", "ureas")),
    row("CHEBI:46845", "N-alkylpiperazine", PIPERAZINE, bears("N-alkyl", "[CX4]", on=TERTIARY_AMINO), within="piperazines"),
    row("CHEBI:46920", "N-methylpiperazine", PIPERAZINE, bears("methyl", on=TERTIARY_AMINO), within="N-alkylpiperazine"),
    row("CHEBI:46848", "N-arylpiperazine", PIPERAZINE, bears("N-aryl", "c", on=TERTIARY_AMINO), within=("piperazines", "aromatic amine")),
    row("CHEBI:46847", "N-iminopiperazine", PIPERAZINE, bears("imino", "[NX2]=C", on="[#7]"), within="piperazines"),
    row("CHEBI:46948", "diazepanone", DIAZEPANE, bears("oxo"), within="organonitrogen heterocyclic compound", screen="[N;r7]"),
    row("CHEBI:46945", "N-acyldiazepane", DIAZEPANE, bears("N-acyl", "[C,S,P]=O", on="[#7]"), within=("organonitrogen heterocyclic compound", "amide"), screen="[N;r7]"),
    row("CHEBI:46946", "N-sulfonyldiazepane", DIAZEPANE, bears("N-sulfonyl", "S(=O)=O", on="[#7]"), within=("N-acyldiazepane", "sulfonamide"), screen="[N;r7]S"),
    # Pyrimidines, pyridazines and pyrazines
    row("CHEBI:38338", "aminopyrimidine", PYRIMIDINE, bears("amino", "[NX3;!$(N[#6]=[O,S]);!$(N~[!#6])]"), within=("pyrimidines", "aromatic amine")),
    row("CHEBI:22532", "aminouracil", PYRIMIDINE, bears("oxo", at=(2, 4)), bears("amino"), within="aminopyrimidine"),
    row("CHEBI:48535", "aryloxypyrimidine", PYRIMIDINE, bears("aryloxy", "[OX2]c"), within=("pyrimidines", "aromatic ether")),
    row("CHEBI:38337", "pyrimidone", ANY_PYRIMIDINE, bears("oxo"), within="pyrimidines"),
    row("CHEBI:48546", "pyrimidinethione", PYRIMIDINE, bears("thioxo"), within=("pyrimidines", "thiocarbonyl compound")),
    row("CHEBI:22693", "barbiturates", ANY_PYRIMIDINE, bears("oxo or oxido", "[OX1]", at=(4, 6)), bears("oxo or thioxo", "[O,S;X1]", at=2), within="pyrimidone"),
    row("CHEBI:26447", "pyrimidinemonocarboxylic acid", ANY_PYRIMIDINE, bears("carboxy", times=1), within=("pyrimidines", "monocarboxylic acid")),
    row("CHEBI:26414", "pyridazinone", PYRIDAZINE, bears("oxo"), within="pyridazines"),
    row("CHEBI:167376", "pyrazinone", PYRAZINE, bears("oxo", on="[#6]"), within="pyrazines"),
    row("CHEBI:71633", "hydroxypyrazine", PYRAZINE, bears("hydroxy", on="c"), within=("pyrazines", "organic hydroxy compound")),
    row("CHEBI:71632", "pyrazine N-oxide", PYRAZINE, bears("oxido", on="n"), within=("pyrazines", "N-oxide")),
    # Triazines
    row("CHEBI:38168", "chloro-1,3,5-triazine", TRIAZINE, bears("chloro"), within=("1,3,5-triazines", "organochlorine compound")),
    row("CHEBI:38177", "methoxy-1,3,5-triazine", TRIAZINE, bears("methoxy"), within=("1,3,5-triazines", "aromatic ether")),
    row("CHEBI:38174", "methylthio-1,3,5-triazine", TRIAZINE, bears("methylthio", "[SX2][CH3]"), within=("1,3,5-triazines", "methyl sulfide")),
    row("CHEBI:38172", "monohydroxy-1,3,5-triazine", TRIAZINE, bears("hydroxy", times=1), within="1,3,5-triazines"),
    row("CHEBI:38173", "dihydroxy-1,3,5-triazine", TRIAZINE, bears("hydroxy", times=2), within="1,3,5-triazines"),
    row("CHEBI:38169", "monoamino-1,3,5-triazine", TRIAZINE, bears("amino", ANY_AMINO, on="[#6]", times=1), within="1,3,5-triazines"),
    row("CHEBI:38170", "diamino-1,3,5-triazine", TRIAZINE, bears("amino", ANY_AMINO, on="[#6]", times=2), within="1,3,5-triazines"),
    row("CHEBI:38175", "triamino-1,3,5-triazine", TRIAZINE, bears("amino", "[#7X3+0]", on="[#6]", times=3), within="1,3,5-triazines"),
    # Pyranones
    row("CHEBI:75885", "2-pyranones", PYRAN, bears("oxo", at=2), within="delta-lactone"),
    row("CHEBI:131906", "4-pyranones", PYRONE, bears("oxo", at=4), within=("oxacycle", "cyclic ketone"), screen="[#8]1~[#6]~[#6]~[#6](=O)~[#6]~[#6]~1"),
])  # fmt: skip
def classify(
    molecule: Molecule, rings: Callable[[Molecule], Search], *groups: Substituent
) -> Verdict:
    return rings(molecule).bearing_all(*groups).decide()
