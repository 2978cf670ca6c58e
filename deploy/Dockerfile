# From the top of the checkout: docker build --file deploy/Dockerfile --tag ludo .
FROM python:3.11-slim-bookworm AS build
COPY . /src
RUN python -m venv /opt/ludo && /opt/ludo/bin/pip install --no-cache-dir '/src[uvicorn]'

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --home-dir /data ludo && install -d -o ludo -g ludo -m 700 /data
COPY --from=build /opt/ludo /opt/ludo
ENV PATH=/opt/ludo/bin:$PATH LUDO_DATA_DIR=/data PYTHONUNBUFFERED=1
USER ludo
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
ENTRYPOINT ["ludo"]
CMD ["serve", "--host", "0.0.0.0"]
