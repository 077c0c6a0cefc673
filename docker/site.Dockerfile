# The site. Build it from the repository's root; compose.yaml does. Students' code runs in the native sandbox,
# inside this container, which therefore needs no Docker socket and no privilege.
ARG BASE=python:3.12-slim
FROM ${BASE}

COPY pyproject.toml hatch_build.py README.md LICENSE /opt/source/
COPY docker/Dockerfile /opt/source/docker/
COPY reference /opt/source/reference
COPY exercises /opt/source/exercises
COPY grader /opt/source/grader
ENV PATH=/opt/grader/bin:$PATH
RUN python3 -m venv /opt/grader \
    && pip install --no-cache-dir "/opt/source[web,lti,postgres]" \
    && python3 -c "import pyseccomp" \
    && mkdir /data && chown 65534:65534 /data

ENV HOME=/data GRADER_CACHE=/data/cache
WORKDIR /data
USER 65534:65534
EXPOSE 8000
ENTRYPOINT ["grader"]
CMD ["serve", "--host", "0.0.0.0", "--sandbox", "native"]
