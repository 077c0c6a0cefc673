name: Backprop grader
description: Grade backpropagation exercises, with annotations on the student's lines. See docs/ci.md.

inputs:
  path:
    description: The student's work, from the workspace.
    default: "."
  course:
    description: >-
      The course's folder, outside `path`, or the word `bundled`. Naming it adds secret cases and insists on a
      sandbox. Without it, the handout in `path` is used, and the result is advice.
    default: ""
  assignment:
    description: The assignment to grade. This or `exercises` is required.
    default: ""
  exercises:
    description: Exercise ids, separated by spaces.
    default: ""
  requirements:
    description: >-
      A file of packages to install first, from the workspace, such as a handout's .grader/requirements.txt.
      Installing runs code outside the sandbox, so whoever can edit this file is trusted.
    default: ""

outputs:
  score:
    description: The points earned. Empty if the grader failed.
    value: ${{ steps.check.outputs.score }}
  max-score:
    description: The points on offer.
    value: ${{ steps.check.outputs.max-score }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.12"

    # The grader is this action's own source, and never a package of its name.
    - name: Install the grader
      shell: bash
      working-directory: ${{ runner.temp }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        SOURCE: ${{ github.action_path }}
        REQUIREMENTS: ${{ inputs.requirements }}
      run: |
        "$PYTHON" -I -m venv grader
        grader/bin/python -I -m pip install --quiet "$SOURCE"
        [ -z "$REQUIREMENTS" ] || grader/bin/python -I -m pip install --quiet -r "$GITHUB_WORKSPACE/$REQUIREMENTS"

    - id: check
      name: Grade
      shell: bash
      working-directory: ${{ runner.temp }}
      env:
        WORK: ${{ inputs.path }}
        COURSE: ${{ inputs.course }}
        ASSIGNMENT: ${{ inputs.assignment }}
        EXERCISES: ${{ inputs.exercises }}
      run: |
        refuse() { echo "::error::$1"; exit 2; }
        unset GRADER_COURSE
        python=$PWD/grader/bin/python

        options=()
        read -r -d '' -a ids <<<"${EXERCISES//,/ }" || true
        for id in "${ids[@]}"; do options+=("--exercise=$id"); done
        [ -z "$ASSIGNMENT" ] || options+=("--assignment=$ASSIGNMENT")
        [ ${#options[@]} -gt 0 ] || refuse "Give an assignment or exercises, so that deleted work counts as missing."

        cd -P "$GITHUB_WORKSPACE"
        work=$(realpath -m -- "$WORK")
        [ "$work" = "$(realpath -ms -- "$WORK")" ] || refuse "The path goes through a link, which could lead to the solutions."

        if [ -z "$COURSE" ]; then
          if [ -d "$work" ]; then cd "$work"; fi  # where the handout is
        elif [ "$COURSE" = bundled ]; then
          options+=(--fresh)
          cd "$RUNNER_TEMP"
        else
          course=$(realpath -m -- "$COURSE")
          [ "$course" = "$(realpath -ms -- "$COURSE")" ] || refuse "The course's path goes through a link."
          # All of the student's repository is theirs, and not only the folder that is graded.
          theirs=$work
          while [ "$theirs" != / ] && [ ! -e "$theirs/.git" ]; do theirs=$(dirname "$theirs"); done
          [ "$theirs" != / ] || theirs=$work
          case "$course/" in "$theirs"/*) refuse "The course lies in the student's repository. Check them out side by side." ;; esac
          options+=(--fresh "--course=$course")
          cd "$RUNNER_TEMP"
          if [ -f "$course/requirements.txt" ]; then "$python" -I -m pip install --quiet -r "$course/requirements.txt"; fi
        fi
        "$python" -I -m grader check "$work" --format github "${options[@]}"
