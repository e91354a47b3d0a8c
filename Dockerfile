FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
COPY requirements.txt .
RUN pip install -r requirements.txt
COPY . .
RUN pip install --no-deps . \
    && useradd --system --create-home rankroll \
    && install -d -o rankroll /data

USER rankroll
WORKDIR /data
# No VOLUME, which Railway refuses to build. The bot warns if nothing is mounted on /data.
ENV DATABASE_URL=sqlite:///data/rankroll.sqlite3 PORT=8080 RANKROLL_IMAGE=1
EXPOSE 8080
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:' + os.environ['PORT'] + '/healthz', timeout=5)"]
CMD ["rankroll"]
