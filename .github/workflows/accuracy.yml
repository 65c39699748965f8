# Scores a change against its base commit, on a downloaded release of ChEBI.
name: accuracy

on: pull_request

permissions:
  contents: read

env:
  RELEASE: "244"
  MOLKIND_CACHE: ${{ github.workspace }}/cache

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          path: change
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/cache@v4
        with:
          path: |
            cache
            chebi
          key: chebi-${{ env.RELEASE }}-${{ github.event.pull_request.base.sha }}
          restore-keys: chebi-${{ env.RELEASE }}-
      - run: base/scripts/setup synth && change/scripts/setup synth
      - name: Download ChEBI
        run: test -d chebi || change/.venv/bin/molkind data fetch --release "$RELEASE" --output chebi
      - name: Record the base commit's scores
        run: base/.venv/bin/molkind eval --ontology chebi/*.obo* --record --scores scores.json
      - name: Compare
        run: change/.venv/bin/molkind eval --ontology chebi/*.obo* --gate --scores scores.json --output report
      - name: Bring both registries to this release
        run: |
          for side in base change; do
            $side/.venv/bin/molkind synth release --ontology chebi/*.obo* --registry "$RUNNER_TEMP/$side" || [ $? = 1 ]
          done
      - name: Judge the programs that differ from the base's, and check their reviews
        run: change/.venv/bin/molkind synth rescore --ontology chebi/*.obo* --registry "$RUNNER_TEMP/change" --against base
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: accuracy
          path: report
