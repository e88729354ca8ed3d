# From the checkout's root: docker build -f deploy/Dockerfile -t referee .

FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/referee && /opt/referee/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.13-slim
COPY --from=build /opt/referee /opt/referee
RUN useradd --system referee && install -d -o referee -m 700 /data/referee
# So every command finds the games in /data/referee, without --instance.
ENV PATH=/opt/referee/bin:$PATH XDG_DATA_HOME=/data
USER referee
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health', timeout=5)"]
ENTRYPOINT ["referee"]
CMD ["serve", "--host", "0.0.0.0"]
