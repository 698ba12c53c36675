# `make image` builds this file, and plays a game on the result.
FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY requirements/run.txt requirements/
RUN python -m venv /opt/doubtit \
    && /opt/doubtit/bin/pip install --no-cache-dir --only-binary :all: \
        --require-hashes --requirement requirements/run.txt
COPY pyproject.toml README.md ./
COPY migrations/ migrations/
COPY service/ service/
RUN /opt/doubtit/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
COPY --from=build /opt/doubtit /opt/doubtit
ENV PATH="/opt/doubtit/bin:$PATH"
# The default SQLite file lands in /data.
RUN install --directory --owner=10001 --group=10001 /data
WORKDIR /data
USER 10001:10001
EXPOSE 8000
# Change the port with PORT, which the check reads too. The check goes around any HTTP proxy.
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import os, urllib.request as u; \
port = int(os.environ.get('PORT', '').strip() or 8000); \
u.build_opener(u.ProxyHandler({})).open(f'http://127.0.0.1:{port}/healthz', timeout=4)"]
ENTRYPOINT ["doubtit"]
CMD ["serve", "--host", "0.0.0.0"]
