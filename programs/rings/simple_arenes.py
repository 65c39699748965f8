"""Benzene, naphthalene or pyridine with a few groups in any position, and nothing else."""

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.groups.nitrogen import NITRO
from molkind.chem.rings.cores import cores
from molkind.chem.rings.systems import ring_atoms
from molkind.chem.wording import counted, listed

BENZENE = "c1ccccc1"
NAPHTHALENE = "c1cccc2ccccc12"
PYRIDINE = "n1ccccc1"
GROUPS = {
    "methyl": "[CH3]", "vinyl": "[CH]=[CH2]", "hydroxy": "[OX2H1]", "amino": "[NH2;+0]", "nitro": NITRO, "chloro": "Cl",
    "formyl": "[CH]=O", "carboxy": CARBOXY, "carboxymethyl": "[CH2]C(=O)[OH]",
}  # fmt: skip


@series(exact=True, scope="is", rows=[
    row("CHEBI:38641", "trimethylbenzene", BENZENE, {"methyl": 3}, within="methylbenzene"),
    row("CHEBI:38977", "tetramethylbenzene", BENZENE, {"methyl": 4}, within="methylbenzene"),
    row("CHEBI:25399", "cresol", BENZENE, {"methyl": 1, "hydroxy": 1}, within=("toluenes", "phenols")),
    row("CHEBI:27102", "trichlorophenol", BENZENE, {"hydroxy": 1, "chloro": 3}, within="trichlorophenols"),
    row("CHEBI:17701", "benzenediol", BENZENE, {"hydroxy": 2}, within="benzenediols"),
    row("CHEBI:51402", "phenylenediamine", BENZENE, {"amino": 2}, within="anilines"),
    row("CHEBI:63171", "mononitrotoluene", BENZENE, {"methyl": 1, "nitro": 1}, within="nitrotoluene"),
    row("CHEBI:51396", "dinitrobenzene", BENZENE, {"nitro": 2}, within=("benzenes", "C-nitro compound"), screen="c[N+][O-]"),
    row("CHEBI:48110", "trinitrobenzene", BENZENE, {"nitro": 3}, within=("benzenes", "C-nitro compound"), screen="c[N+][O-]"),
    row("CHEBI:27020", "tolualdehyde", BENZENE, {"methyl": 1, "formyl": 1}, within="benzaldehydes"),
    row("CHEBI:26094", "benzenedicarboxylic acid", BENZENE, {"carboxy": 2}, within=("benzoic acids", "dicarboxylic acid")),
    row("CHEBI:50715", "methylnaphthalene", NAPHTHALENE, {"methyl": 1}, within="naphthalenes"),
    row("CHEBI:51326", "vinylnaphthalene", NAPHTHALENE, {"vinyl": 1}, within=("arene", "naphthalenes")),
    row("CHEBI:35682", "naphthol", NAPHTHALENE, {"hydroxy": 1}, within="naphthols"),
    row("CHEBI:38133", "naphthalenediol", NAPHTHALENE, {"hydroxy": 2}, within="hydroxynaphthalene"),
    row("CHEBI:50448", "naphthylamine", NAPHTHALENE, {"amino": 1}, within=("aminonaphthalene", "primary amine")),
    row("CHEBI:52366", "naphthaldehyde", NAPHTHALENE, {"formyl": 1}, within="naphthaldehydes"),
    row("CHEBI:35629", "naphthylacetic acid", NAPHTHALENE, {"carboxymethyl": 1}, within=("naphthalenes", "monocarboxylic acid")),
    row("CHEBI:50414", "methylpyridine", PYRIDINE, {"methyl": 1}, within="pyridines"),
    row("CHEBI:64810", "dimethylbenzoic acid", BENZENE, {"carboxy": 1, "methyl": 2}, within="benzoic acids"),
])  # fmt: skip
def classify(molecule: Molecule, arene: str, groups: dict[str, int]) -> Verdict:
    wanted = listed(counted(count, f"{name} group") for name, count in groups.items())
    for core in cores(molecule, arene, drawn=True)[:1]:
        found = {name: core.groups(GROUPS[name]) for name in groups}
        others = molecule.find("[!#1]").difference(
            core.atoms, *(one for each in found.values() for one in each.values())
        )
        if others or molecule.charge:
            return no(f"has more than its aromatic ring system and {wanted}", others)
        if all(len(found[name]) == count for name, count in groups.items()):
            return yes(
                f"has {wanted} on its aromatic ring system, and nothing else", molecule.atoms
            )
    return no(f"does not have just {wanted} on this ring system", ring_atoms(molecule))
