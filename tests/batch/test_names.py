import shutil

import pytest

from molkind.batch.reading.readers import open_source
from molkind.batch.reading.sources import Source
from molkind.batch.records import Reading
from molkind.chem.parsing import parse


@pytest.mark.skipif(not shutil.which("java"), reason="OPSIN needs Java")
def test_names_become_structures_in_order():
    table = (
        'id,IUPAC name\n1,acetic acid\n2,no such thing\n3,\n4,"β-\nalanine"\n5,"ethane-1,2-diol"\n'
    )
    records = list(open_source(Source("a.csv", table.encode()), Reading(names=True)).records())
    structures = [one.structure and parse(one.structure).smiles for one in records]
    assert structures == ["CC(=O)O", None, None, "NCCC(=O)O", "OCCO"]
    assert [one.id for one in records if one.error] == ["2"]
    assert records[0].input == "acetic acid"
