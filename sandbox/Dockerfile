# Built by `molkind sandbox build`, which supplies the worker's code and the caller's RDKit version.
ARG BASE=docker.io/library/python:3.13-slim
FROM ${BASE}
# Packed molecules load only in the RDKit that wrote them.
ARG RDKIT
RUN python -m pip install --no-cache-dir --disable-pip-version-check \
    "rdkit==${RDKIT}" "msgspec>=0.19" "landlock>=1.0.0.dev5" "pyseccomp>=0.1.2"
COPY molkind /opt/molkind
ENV PYTHONPATH=/opt OPENBLAS_NUM_THREADS=1
USER 65534:65534
ENTRYPOINT ["python", "-P", "-c", "from molkind.sandbox.worker import main; main(hide_files=False)"]
