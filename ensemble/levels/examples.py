"""What the origin model learns from: natural products, and molecules that are none."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from rdkit import Chem, rdBase
from rdkit.Chem import rdChemReactions

from molkind.base.errors import MolkindError
from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, parse
from molkind.ensemble.levels.origin import NO_PATHWAY, Label
from molkind.ensemble.levels.parent import neutral_parent
from molkind.ontology.lookup.index import Index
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
_AMMONIUM = re.compile(r"H\d?\+")
_NONE = (NO_PATHWAY, "", "")


class Example(NamedTuple):
    """A neutral parent, with its label."""

    molecule: Molecule
    label: Label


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


def examples(natural_products: Path, drugs: Path, ontology: Ontology) -> Iterator[Example]:
    """One example for each skeleton of the training part. The earlier source's label holds."""
    table = read_columns(natural_products, "smiles", "pathway", "superclass", "class")
    table = table.sample(frac=1, random_state=0).groupby("class").head(_MOST_OF_A_CLASS)
    filed = _Filing(ontology)
    drug_keys = {
        parent.smiles: skeleton(key)
        for _, parent, key in keyed_parents(read_columns(drugs, "smiles")["smiles"])
    }
    # NPClassifier's table has a few synthetic drugs, and calls dopamine and adenine alkaloids.
    certain = filed.common_metabolites + [
        smiles for smiles, key in drug_keys.items() if key in filed.synthetic
    ]
    likely = [*filed.synthetic.values(), *_sample(filed.library, _MOST_OF_THE_LIBRARY)]
    likely += [smiles for smiles, key in drug_keys.items() if key not in filed.maybe_natural]
    labelled: list[tuple[str, Label]] = [
        *((smiles, _NONE) for smiles in certain),
        *zip(
            table["smiles"],
            zip(table["pathway"], table["superclass"], table["class"], strict=True),
            strict=True,
        ),
        *(
            (smiles, (pathway, "", ""))
            for pathway, members in filed.natural.items()
            for smiles in _sample(members, _MOST_OF_A_FAMILY)
        ),
        *((smiles, _NONE) for smiles in likely),
    ]
    seen, aglycones = set(), []
    for place, parent, key in keyed_parents(smiles for smiles, _ in labelled):
        if part_of(key) == "train" and skeleton(key) not in seen:
            seen.add(skeleton(key))
            yield Example(parent, label := labelled[place][1])
            if label == _NONE and parent.has("[OH][#6;!$(C=O)]") and parent.has("[#7,F,Cl]"):
                aglycones.append(parent.smiles)
    # A glycoside goes with its aglycone, so a drug's glucuronide has no pathway either.
    reactions = cycle(map(rdChemReactions.ReactionFromSmarts, _GLYCOSYLATIONS))
    for aglycone, reaction in zip(_sample(aglycones, _GLYCOSIDES), reactions, strict=False):
        [[product], *_] = reaction.RunReactants([parse(aglycone).mol])
        yield Example(parse(product), _NONE)


class _Filing:
    """What the ontology's curators say of its structures' origins, as SMILES.

    `synthetic` is by skeleton, and `maybe_natural` holds skeletons alone.
    """

    def __init__(self, ontology: Ontology) -> None:
        def below(*class_ids: str) -> set[str]:
            return set(class_ids).union(*(ontology.descendants(t, waived=True) for t in class_ids))

        pathways = defaultdict(set)
        for family, pathway in _PATHWAYS.items():
            for term in below(family):
                pathways[term].add(pathway)
        in_a_family = below(*_UNDECIDED) | pathways.keys()
        index = Index.current()
        self.natural: dict[str, list[str]] = defaultdict(list)
        self.common_metabolites: list[str] = []
        self.library: list[str] = []
        self.synthetic: dict[str, str] = {}
        self.maybe_natural: set[str] = set()
        for term, curated in zip(ontology.structures, ontology.three_star, strict=True):
            smiles, key = ontology.smiles[term], ontology.inchikeys[term]
            number = int(term.partition(":")[2])
            entry = index.by_number(number) if curated else None
            roles = {role.id for role in index.roles(entry, inherited=True)} if entry else set()
            is_metabolite = _METABOLITE in roles
            if term in in_a_family or is_metabolite:
                self.maybe_natural.add(skeleton(key))
            # ChEBI files ions and salts by their charge. An InChIKey shows moved protons last.
            if "." in smiles or key[-1] != "N" or _AMMONIUM.search(smiles):
                continue
            if term in in_a_family:
                if is_metabolite and len(pathways[term]) == 1:
                    self.natural[min(pathways[term])].append(smiles)
            elif not roles.isdisjoint(_COMMON_METABOLITES):
                self.common_metabolites.append(smiles)
            elif curated and not is_metabolite:
                self.synthetic[skeleton(key)] = smiles
            elif not curated and number in _SCREENING_LIBRARY:
                self.library.append(smiles)


def _sample(structures: list[str], most: int) -> list[str]:
    return random.Random(0).sample(structures, min(most, len(structures)))
