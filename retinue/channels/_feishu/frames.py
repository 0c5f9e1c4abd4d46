"""The frames of Feishu's socket, which are protocol buffers."""

import base64
import json
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory  # type: ignore[import-untyped, unused-ignore]

from retinue.channels._web import Json
from retinue.model.recent import Recent

CONTROL, DATA = 0, 1
_FIELDS = {  # Each is numbered by its place.
    "Header": [("key", "string"), ("value", "string")],
    "Frame": [
        *(("SeqID", "uint64"), ("LogID", "uint64"), ("service", "int32"), ("method", "int32")),
        *(("headers", "message"), ("payload_encoding", "string"), ("payload_type", "string")),
        *(("payload", "bytes"), ("LogIDNew", "string")),
    ],
}


def _frame_class() -> Any:
    file = descriptor_pb2.FileDescriptorProto(name="feishu.proto", syntax="proto2")
    for name, fields in _FIELDS.items():
        message = file.message_type.add(name=name)
        for number, (field, type) in enumerate(fields, 1):
            kind = {"label": "LABEL_OPTIONAL", "type": f"TYPE_{type.upper()}"}
            if type == "message":
                kind |= {"label": "LABEL_REPEATED", "type_name": ".Header"}
            message.field.add(name=field, number=number, **kind)
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName("Frame"))


Frame = _frame_class()


def ping(service: int) -> bytes:
    headers = [{"key": "type", "value": "ping"}]
    frame = Frame(SeqID=0, LogID=0, service=service, method=CONTROL, headers=headers)
    return bytes(frame.SerializeToString())


def answer(frame: Any, code: int, data: Json | None) -> bytes:
    """The frame goes back with another payload. Any code but 200 brings its event again."""
    encoded = {} if data is None else {"data": base64.b64encode(json.dumps(data).encode()).decode()}
    frame.payload = json.dumps({"code": code, **encoded}).encode()
    return bytes(frame.SerializeToString())


class Events:
    """A long event comes in several frames."""

    def __init__(self) -> None:
        self._parts: Recent[str, dict[int, bytes]] = Recent()

    def add(self, frame: Any) -> Json | None:
        """The event that this frame completes, if any."""
        headers = {each.key: each.value for each in frame.headers}
        if frame.method != DATA or headers.get("type") != "event":
            return None
        id = headers.get("message_id", "")
        parts = self._parts.pop(id, {}) | {int(headers.get("seq", 0)): frame.payload}
        if len(parts) < int(headers.get("sum", 1)):
            self._parts.keep(id, parts)
            return None
        event: Json = json.loads(b"".join(parts[each] for each in sorted(parts)))
        return event
