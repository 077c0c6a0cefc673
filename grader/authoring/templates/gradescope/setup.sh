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

# Gradescope's harness needs the system's python3 as it is, so ours goes beside it and is called by name.
if ! python=$(recent_python); then
    if ! command -v apt-get >/dev/null; then
        echo "Choose an Ubuntu base image, or one with Python 3.11 or later and libseccomp." >&2
        exit 1
    fi
    export DEBIAN_FRONTEND=noninteractive
    apt-get update
    apt-get install -y software-properties-common libseccomp2
    add-apt-repository -y ppa:deadsnakes/ppa
    apt-get install -y python3.12 python3.12-venv
    python=python3.12
fi

"$python" -I -m venv /opt/grader
/opt/grader/bin/python -I -m pip install --quiet ./backprop_grader-*.whl
if [ -f requirements.txt ]; then
    /opt/grader/bin/python -I -m pip install --quiet -r requirements.txt
fi

# Builds the keys now, so that no submission waits for them, and a broken course fails the build.
/opt/grader/bin/python -I -m grader.authoring.autograder prepare
chmod 700 /autograder/source
