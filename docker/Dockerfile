# The sandbox's image. grader/sandbox/image.py builds it on first use, from a context that holds
# requirements.txt and grader/sandbox/, and no solution or key.
ARG BASE=python:3.12-slim
FROM ${BASE}

COPY requirements.txt /opt/
RUN python3 -m pip install --no-cache-dir --only-binary numpy --target /opt/packages \
    --requirement /opt/requirements.txt "pyseccomp>=0.1.2" "landlock>=1.0.0.dev5"
# Official images ship without bytecode, and a read-only container cannot keep any.
RUN python3 -c "import compileall, re, sysconfig; \
compileall.compile_dir(sysconfig.get_path('stdlib'), quiet=2, rx=re.compile('/tests?/|-packages/'))"

COPY grader /opt/sandbox/grader
RUN python3 -m compileall -q /opt/sandbox

ENV PYTHONPATH=/opt/sandbox:/opt/packages
USER 65534:65534
ENTRYPOINT ["python3", "-P", "-m", "grader.sandbox.relay"]
