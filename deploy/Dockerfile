# Untested: this file has never been given to a Docker engine. From the project's top folder:
#   docker build --file deploy/Dockerfile --tag rumpus .

FROM python:3.13-slim AS build
RUN python -m venv /opt/rumpus
WORKDIR /source
COPY requirements requirements
RUN /opt/rumpus/bin/pip install --require-hashes --no-deps \
    --requirement requirements/runtime.txt --requirement requirements/postgres.txt
COPY . .
# The build fetches Node for itself, and bundles the client.
RUN /opt/rumpus/bin/pip install --no-deps .

FROM python:3.13-slim
RUN useradd --system rumpus && install --directory --owner rumpus /data
COPY --from=build /opt/rumpus /opt/rumpus
ENV PATH=/opt/rumpus/bin:$PATH RUMPUS_DB=/data/rumpus.db RUMPUS_PORT=8000 RUMPUS_NO_BROWSER=1
USER rumpus
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD python -c "from urllib.request import urlopen; urlopen('http://127.0.0.1:$RUMPUS_PORT/healthz')"
ENTRYPOINT ["rumpus"]
CMD ["serve"]
