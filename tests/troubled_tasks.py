"""Tasks for the worker pool that go wrong on marked records. Workers import this module."""

import os

from rdkit import Chem


def troubled(engine, records):
    for record in records:
        if record.error:
            continue
        if record.id == "hang":
            # There is no path of 60 carbons that ends in nitrogen, and RDKit tries them all.
            cage = Chem.MolFromSmiles(
                "c12c3c4c5c1c1c6c7c2c2c8c3c3c9c4c4c%10c5c5c1c1c6c6c%11c7c2c2c7c8c3c3c8c9c4c4c9c%10c5c5c1c1c6c6c%11c2c2c7c3c3c8c4c4c9c5c1c1c6c2c3c41.N"
            )
            cage.HasSubstructMatch(Chem.MolFromSmarts("*~" * 59 + "[#7]"))
        if record.id == "die":
            os._exit(9)
        if record.id == "raise":
            raise ValueError("a fault in the code")
        if record.id == "print":
            os.write(1, b"noise from a library\n")
    return engine.results(records)


def process_id(engine, records):
    return os.getpid()
