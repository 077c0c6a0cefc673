# Proves the course sound on every change. Keep this repository private: it holds the solutions.
verify:
  image: python:3.12
  timeout: 20 minutes
  variables:
    # SETTING: where the grader comes from, as pip takes it: a wheel's path or URL, or git+https://...@commit.
    # Never a bare name: the grader is not on PyPI, so a package of that name is a stranger's.
    GRADER_SOURCE: .grader/backprop_grader-*.whl
  script:
    # -I keeps the repository's own files from being imported.
    - venv=$(mktemp -d)
    - python -I -m venv "$venv"
    - '"$venv/bin/python" -I -m pip install --quiet $GRADER_SOURCE -r .grader/requirements.txt'
    - >-
      "$venv/bin/python" -I -m grader verify --mutate --course .
