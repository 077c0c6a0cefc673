#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
cd /autograder/source

recent_python() {
    for name in python3.12 python3.13 python3.11 python3; do
        if "$name" -I -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11) or sys.version_info[3] != "final")' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    return 1
}

# Gradescope's harness needs the system's python3 as it is, so a newer one goes in a folder of its own.
# uv's builds of Python run on any release of any distribution.
download_python() {
    python3 -I -m venv /opt/uv
    /opt/uv/bin/python -I -m pip install --quiet 'pip==21.3.1; python_version < "3.7"'  # older ones cannot read uv's wheel
    /opt/uv/bin/python -I -m pip install --quiet --only-binary :all: --ignore-requires-python 'uv>=0.8,<1'
    export UV_PYTHON_INSTALL_DIR=/opt/python
    /opt/uv/bin/uv python install --no-bin 3.12
    python=$(/opt/uv/bin/uv python find --managed-python 3.12)
}

if ! recent_python >/dev/null && command -v apt-get >/dev/null; then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update
    apt-get install -y ca-certificates libseccomp2 python3-venv
fi
python=$(recent_python) || download_python

"$python" -I -m venv /opt/grader
/opt/grader/bin/python -I -m pip install --quiet ./backprop_grader-*.whl
if [ -f requirements.txt ]; then
    /opt/grader/bin/python -I -m pip install --quiet -r requirements.txt
fi

# Builds the keys now, so that no submission waits for them, and a broken course fails the build.
/opt/grader/bin/python -I -m grader.authoring.autograder prepare
chmod 700 /autograder/source
