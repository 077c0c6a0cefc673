# Checks the exercises on every push. This is advice: whoever can edit the repository can edit this file.
name: Check the exercises

on: [push, workflow_dispatch]

permissions:
  contents: read

env:
  # SETTING: where the grader comes from, as pip takes it: a wheel's path or URL, or git+https://...@commit.
  # Never a bare name: the grader is not on PyPI, so a package of that name is a stranger's.
  GRADER_SOURCE: .grader/backprop_grader-*.whl

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install the grader
        # -I keeps the repository's own files from being imported.
        run: |
          python -I -m venv "$RUNNER_TEMP/grader"
          # shellcheck disable=SC2086
          "$RUNNER_TEMP/grader/bin/python" -I -m pip install --quiet $GRADER_SOURCE -r .grader/requirements.txt
      - name: Check the exercises
        run: >-
          "$RUNNER_TEMP/grader/bin/python" -I -m grader check --format github
          @exercises@
