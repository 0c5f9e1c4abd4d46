"""A receiver of OTLP over HTTP."""

import asyncio
import contextlib
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest


@dataclass
class Span:
    name: str
    trace_id: bytes
    id: bytes
    parent_id: bytes
    attributes: dict
    resource: dict
    events: list[str]
    is_error: bool


def _plain(attributes):
    return {x.key: getattr(x.value, x.value.WhichOneof("value")) for x in attributes}


class Collector:
    def __init__(self):
        self.spans, self.headers, self.raw = [], {}, b""
        self.answering = threading.Event()
        self.answering.set()
        self._arrived = threading.Condition()

    def take(self, body, headers):
        with self._arrived:
            self.raw, self.headers = self.raw + body, headers
            for process in ExportTraceServiceRequest.FromString(body).resource_spans:
                resource = _plain(process.resource.attributes)
                for x in (span for scope in process.scope_spans for span in scope.spans):
                    ids, events = (
                        (x.trace_id, x.span_id, x.parent_span_id),
                        [e.name for e in x.events],
                    )
                    attributes, is_error = _plain(x.attributes), x.status.code == 2
                    self.spans.append(Span(x.name, *ids, attributes, resource, events, is_error))
            self._arrived.notify_all()

    def named(self, name):
        return [each for each in self.spans if each.name == name]

    async def received(self, name):
        def wait():
            with self._arrived:
                assert self._arrived.wait_for(lambda: self.named(name), timeout=60)

        await asyncio.to_thread(wait)

    def paths(self):
        """Each span's name after those above it. No id is there twice, and no parent is missing."""
        by_id = {each.id: each for each in self.spans}
        assert len(by_id) == len(self.spans)

        def path(span):
            return f"{path(by_id[span.parent_id])} > {span.name}" if span.parent_id else span.name

        return sorted(map(path, self.spans))


@contextlib.contextmanager
def collecting(monkeypatch):
    collector = Collector()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            collector.take(self.rfile.read(int(self.headers["Content-Length"])), self.headers)
            collector.answering.wait()
            self.send_response(200)
            self.send_header("Content-Length", "0")
            self.end_headers()

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_PROTOCOL", "http/protobuf")
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        try:
            yield collector
        finally:
            collector.answering.set()
            server.shutdown()
