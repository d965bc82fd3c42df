"""Uvicorn's HTTP with a bound on a request's headers, which it would collect without end before any guard sees them."""

import json

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_HEAD_BYTES = 64_000
_BODY = json.dumps({"code": "too_large", "reason": f"The headers are larger than {_HEAD_BYTES} bytes."}).encode()
_REFUSAL = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"content-type: application/json\r\ncontent-length: %d\r\nconnection: close\r\n\r\n%b" % (len(_BODY), _BODY)
)


class BoundedHeaders(HttpToolsProtocol):
    _head_size: int | None = None  # None unless headers are still arriving

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_size = 0

    def on_headers_complete(self) -> None:
        self._head_size = None
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_size is not None and not self.transport.is_closing():
            self._head_size += len(data)
            if self._head_size > _HEAD_BYTES:
                self.transport.write(_REFUSAL)
                self.transport.close()
