# From the top of a checkout: docker build --file deploy/Dockerfile --tag tenplus .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/tenplus \
    && /opt/tenplus/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
RUN useradd --system tenplus && install --directory --owner tenplus --mode 700 /data
COPY --from=build /opt/tenplus /opt/tenplus
ENV PATH=/opt/tenplus/bin:$PATH TENPLUS_DATA_DIR=/data
USER tenplus
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["tenplus"]
CMD ["serve", "--host", "0.0.0.0"]
