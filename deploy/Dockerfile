# One image for Ray's head, its workers and the job that serves. From the project's root:
#   docker build -f deploy/Dockerfile -t retinue:0.2.0 .
FROM python:3.12-slim

# KubeRay's own probes call wget.
RUN apt-get update && apt-get install -y --no-install-recommends wget \
    && rm -rf /var/lib/apt/lists/*

COPY pyproject.toml constraints.txt README.md /source/
COPY actors /source/actors
COPY policies /source/policies
COPY retinue /source/retinue
COPY supervisor /source/supervisor
RUN pip install --no-cache-dir --constraint /source/constraints.txt \
    "/source[all]" "pydantic-ai-slim[anthropic,openai]" "ray[default]" && rm -rf /source

# Put your own agents here.
COPY examples /app

RUN useradd --create-home --uid 1000 retinue
USER 1000
WORKDIR /app
ENV RAY_USAGE_STATS_ENABLED=0
