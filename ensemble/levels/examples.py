"""What the origin model learns from: natural products, and molecules that are none."""

import random
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from rdkit import Chem, rdBase
from rdkit.Chem import rdChemReactions

from molkind.base.errors import MolkindError
from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, parse
from molkind.ensemble.levels.origin import NO_PATHWAY
from molkind.ensemble.levels.parent import neutral_parent
from molkind.ontology.ontology import Ontology, part_of, skeleton

# ChEBI's families, with NPClassifier's pathway for each. An entry in two of them is left out.
_PATHWAYS = {
    "CHEBI:22315": "Alkaloids",
    "CHEBI:26188": "Polyketides",
    "CHEBI:24913": "Terpenoids",
    "CHEBI:35341": "Terpenoids",
    "CHEBI:26004": "Shikimates and Phenylpropanoids",
    "CHEBI:72544": "Shikimates and Phenylpropanoids",
    "CHEBI:16670": "Amino acids and Peptides",
    "CHEBI:33704": "Amino acids and Peptides",
    "CHEBI:16646": "Carbohydrates",
    "CHEBI:33838": "Carbohydrates",
    "CHEBI:36976": "Carbohydrates",
}
# Families whose members are no examples either way.
_UNDECIDED = (
    "CHEBI:18059",  # lipid
    "CHEBI:78616",  # carbohydrates and carbohydrate derivatives
    "CHEBI:33709",  # amino acid
    "CHEBI:83821",  # amino acid derivative
    "CHEBI:27933",  # beta-lactam antibiotic
    "CHEBI:26776",  # stilbenoid
    "CHEBI:23403",  # coumarins
    "CHEBI:23252",  # cinnamic acids
    "CHEBI:36087",  # cinnamate ester
    "CHEBI:25000",  # lactone
)
_METABOLITE = "CHEBI:25212"
# Metabolites of humans, mice, E. coli and yeast, and of xenobiotics.
_COMMON_METABOLITES = ("CHEBI:77746", "CHEBI:75771", "CHEBI:76971", "CHEBI:75772", "CHEBI:76206")
# ChEBI took in a screening library under these numbers.
_SCREENING_LIBRARY = range(94_900, 131_000)
_MOST_OF_A_CLASS, _MOST_OF_A_FAMILY, _MOST_OF_THE_LIBRARY, _GLYCOSIDES = 500, 1_200, 12_000, 800
_GLYCOSYLATIONS = [
    f"[#6;!$(C=O):1][OH:2]>>[#6:1][O:2]C1OC({c6})C(O)C(O)C1O" for c6 in ("CO", "C(=O)O")
]


class Example(NamedTuple):
    """A neutral parent, with a pathway, a superclass and a class. The last two may be empty."""

    molecule: Molecule
    label: tuple[str, str, str]


def read_columns(path: Path, *columns: str) -> pd.DataFrame:
    """These columns of a tab-separated table, as text."""
    try:
        return pd.read_csv(path, sep="\t", usecols=columns, dtype=str, keep_default_na=False)
    except (OSError, ValueError) as error:
        raise MolkindError(
            f"cannot read the columns {', '.join(columns)} of {path}: {error}"
        ) from error


def keyed_parents(structures: Iterable[str]) -> Iterator[tuple[int, Molecule, str]]:
    """The place, neutral parent and its InChIKey, for each concrete structure that can be read."""
    for place, smiles in enumerate(structures):
        with suppress(StructureError), rdBase.BlockLogs():
            parent = neutral_parent(parse(smiles))
            if key := Chem.MolToInchiKey(parent.mol):
                yield place, parent, key


def examples(
    natural_products: Path, drugs: Path, ontology: Ontology, roles: Mapping[str, Collection[str]]
) -> Iterator[Example]:
    """One example for each skeleton of the training part. The earlier source's label holds."""
    table = read_columns(natural_products, "smiles", "pathway", "superclass", "class")
    table = table.sample(frac=1, random_state=0).groupby("class").head(_MOST_OF_A_CLASS)
    filed = _Filing(ontology, roles)
    none = (NO_PATHWAY, "", "")
    sources: list[list[tuple[str, tuple[str, str, str]]]] = [
        [(smiles, none) for smiles in filed.common_metabolites],
        [
            (row[0], (row[1], row[2], row[3]))
            for row in table[["smiles", "pathway", "superclass", "class"]].to_numpy()
        ],
        [(smiles, (pathway, "", "")) for smiles, pathway in filed.natural],
        [(smiles, none) for smiles in filed.synthetic],
    ]
    seen: set[str] = set()
    plain: list[Molecule] = []

    def unseen(key: str) -> bool:
        new = part_of(key) == "train" and skeleton(key) not in seen
        seen.add(skeleton(key))
        return new

    for source in sources:
        for place, parent, key in keyed_parents(smiles for smiles, _ in source):
            if unseen(key):
                yield Example(parent, source[place][1])
                if (
                    source is sources[-1]
                    and parent.has("[OH][#6;!$(C=O)]")
                    and parent.has("[#7,F,Cl]")
                ):
                    plain.append(parent)
    seen |= filed.not_synthetic
    for _, parent, key in keyed_parents(read_columns(drugs, "smiles")["smiles"]):
        if unseen(key):
            yield Example(parent, none)
    # A glycoside goes with its aglycone, so a drug's glucuronide has no pathway either.
    reactions = list(map(rdChemReactions.ReactionFromSmarts, _GLYCOSYLATIONS))
    for number, aglycone in enumerate(_sample(plain, _GLYCOSIDES)):
        [[product], *_] = reactions[number % 2].RunReactants([aglycone.mol])
        yield Example(parse(product), none)


class _Filing:
    """What the ontology's curators say of its structures' origins."""

    def __init__(self, ontology: Ontology, roles: Mapping[str, Collection[str]]) -> None:
        def below(*class_ids: str) -> set[str]:
            return set(class_ids).union(*(ontology.descendants(t, waived=True) for t in class_ids))

        pathways: dict[str, set[str]] = {}
        for family, pathway in _PATHWAYS.items():
            for term in below(family):
                pathways.setdefault(term, set()).add(pathway)
        undecided = below(*_UNDECIDED) | pathways.keys()
        metabolite, common = below(_METABOLITE), below(*_COMMON_METABOLITES)
        by_pathway: dict[str, list[str]] = {}
        library = []
        self.common_metabolites: list[str] = []
        self.synthetic: list[str] = []
        self.not_synthetic: set[str] = set()
        for term, curated in zip(ontology.structures, ontology.three_star, strict=True):
            smiles, own = ontology.smiles[term], roles.get(term, ())
            is_metabolite = not metabolite.isdisjoint(own)
            if term in undecided or is_metabolite:
                self.not_synthetic.add(skeleton(ontology.inchikeys[term]))
            if "." in smiles or "-]" in smiles.replace("[N+](=O)[O-]", "").replace(
                "[N+]([O-])", ""
            ):
                continue  # Ions and salts are filed by charge, and their roles are the parent's.
            if term in undecided:
                # One with roles, but not that of a metabolite, is likely a synthetic analogue.
                if curated and len(pathways.get(term, ())) == 1 and (is_metabolite or not own):
                    by_pathway.setdefault(*pathways[term], []).append(smiles)
            elif "+]" in smiles.replace("[N+]", ""):
                continue
            elif curated and not common.isdisjoint(own):
                self.common_metabolites.append(smiles)
            elif curated and not is_metabolite:
                self.synthetic.append(smiles)
            elif int(term.partition(":")[2]) in _SCREENING_LIBRARY:
                library.append(smiles)
        self.synthetic += _sample(library, _MOST_OF_THE_LIBRARY)
        self.natural = [
            (smiles, pathway)
            for pathway, members in by_pathway.items()
            for smiles in _sample(members, _MOST_OF_A_FAMILY)
        ]


def _sample(items, most):
    return random.Random(0).sample(items, min(most, len(items)))
