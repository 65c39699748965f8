"""Drugs with their ATC codes, reduced to their parent structures."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rdkit import Chem, rdBase
from rdkit.Chem.MolStandardize import rdMolStandardize

from molkind.base.errors import MolkindError
from molkind.batch.reading.cells import text_of
from molkind.batch.reading.sources import Source
from molkind.batch.reading.tables import read_table
from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, parse
from molkind.ontology.ontology import skeleton

# How many characters of a code each level has.
CODE_LENGTH = {1: 1, 2: 3}
_CODE = re.compile(r"[ABCDGHJLMNPRSV](\d\d([A-Z]([A-Z](\d\d)?)?)?)?")
_CODE_COLUMNS = ("atc_codes", "atc_code", "atc", "codes", "code")
# Acids and bases that drugs are paired with, and that can outweigh them.
_COUNTER_IONS = (
    "OC(=O)c1cc2ccccc2c(Cc2c(O)c(cc3ccccc23)C(O)=O)c1O",  # pamoic
    "OC(=O)c1ccc2ccccc2c1O",  # xinafoic
    "OS(=O)(=O)c1ccc2ccccc2c1",  # napsylic
    "Cc1ccc(cc1)S(O)(=O)=O",  # tosylic
    "OS(=O)(=O)c1ccccc1",  # besylic
    "CC1(C)C2CCC1(CS(O)(=O)=O)C(=O)C2",  # camsylic
    "OC(=O)CC(O)(CC(O)=O)C(O)=O",  # citric
    "OC(=O)C(O)C(O)C(O)=O",  # tartaric
    "OC(=O)CC(O)C(O)=O",  # malic
    "OC(=O)C=CC(O)=O",  # maleic, fumaric
    "OC(=O)CCC(O)=O",  # succinic
    "OC(=O)C(O)=O",  # oxalic
    "OCC(O)C(O)C(O)C(O)C(O)=O",  # gluconic
    "OCC1OC(OC(C(O)CO)C(O)C(O)C(O)=O)C(O)C(O)C1O",  # lactobionic
    "CCCCCCCCCCCCCCCCCC(O)=O",  # stearic
    "CNCC(O)C(O)C(O)C(O)CO",  # meglumine
    "NC(CO)(CO)CO",  # trometamol
    "NCCCCC(N)C(O)=O",  # lysine
    "NC(=N)NCCCC(N)C(O)=O",  # arginine
    "C(CNCc1ccccc1)NCc1ccccc1",  # benzathine
)


@dataclass(frozen=True, slots=True)
class Drug:
    """`group` is the same for salts, charge forms and stereoisomers of one parent."""

    name: str
    parent: Molecule
    codes: frozenset[str]
    group: str


def parent_of(molecule: Molecule) -> Molecule:
    """The neutral form of the largest organic component, common counter-ions aside."""
    with rdBase.BlockLogs():
        uncharger = rdMolStandardize.Uncharger()
        parts = [uncharger.uncharge(part) for part in Chem.GetMolFrags(molecule.mol, asMols=True)]
    organic = [part for part in parts if any(a.GetAtomicNum() == 6 for a in part.GetAtoms())]
    if not organic:
        return molecule
    return parse(
        max(
            organic,
            key=lambda one: (_flat(one) not in _counter_ions(), one.GetNumAtoms(), _flat(one)),
        )
    )


def read_drugs(path: Path) -> list[Drug]:
    """A table with a SMILES and one or more ATC codes per row, and perhaps a name.

    Rows with no structure, such as those of antibodies, are passed over.
    """
    table = read_table(Source.named(path), _CODE_COLUMNS)
    structure = table.require("smiles", "canonical_smiles", "inchi", "structure")
    codes_column, name_column = table.require(*_CODE_COLUMNS), table.find("name", "drug", "id")
    drugs = []
    for row in table.rows():
        place = f"{path}, row {row.number}"
        if not text_of(row.cells[structure]):
            continue
        codes = re.findall(r"[^\s,;|]+", text_of(row.cells[codes_column]).upper())
        if faulty := [code for code in codes or [""] if not _CODE.fullmatch(code)]:
            raise MolkindError(f"{place}: {faulty[0]!r} is not an ATC code")
        try:
            parent = parent_of(parse(text_of(row.cells[structure])))
        except StructureError as error:
            raise MolkindError(f"{place}: {error}") from error
        with rdBase.BlockLogs():
            group = skeleton(Chem.MolToInchiKey(parent.mol)) or parent.smiles
        name = text_of(row.cells[name_column]) if name_column else ""
        drugs.append(Drug(name or f"row {row.number}", parent, frozenset(codes), group))
    if len({code[0] for drug in drugs for code in drug.codes}) < 2 or len(drugs) < 20:
        raise MolkindError(f"{path} needs at least 20 drugs, in two or more level-1 groups")
    return drugs


def read_code_names(path: Path) -> dict[str, str]:
    """A table of codes and their names."""
    table = read_table(Source.named(path), _CODE_COLUMNS)
    code, name = table.require(*_CODE_COLUMNS), table.require("name")
    return {
        text_of(row.cells[code]).upper(): text_of(row.cells[name]).lower() for row in table.rows()
    }


def levels_of(drugs: list[Drug]) -> list[int]:
    """Level 2 is learned only if every code reaches it."""
    return [1, 2] if all(len(code) >= 3 for drug in drugs for code in drug.codes) else [1]


def labels_at(drugs: list[Drug], level: int) -> tuple[list[str], NDArray[np.bool_]]:
    """The level's codes, and a matrix of drugs by codes."""
    own = [{code[: CODE_LENGTH[level]] for code in drug.codes} for drug in drugs]
    codes = sorted(set().union(*own))
    return codes, np.array([[code in some for code in codes] for some in own])


@cache
def _counter_ions() -> frozenset[str]:
    return frozenset(_flat(Chem.MolFromSmiles(smiles)) for smiles in _COUNTER_IONS)


def _flat(mol: Chem.Mol) -> str:
    return str(Chem.MolToSmiles(mol, isomericSmiles=False))
