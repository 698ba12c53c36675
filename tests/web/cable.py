"""A TCP relay on loopback between a browser and the server, which a test can cut and mend."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class Cable(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self._far_address = ("127.0.0.1", urlsplit(site).port)
        self._lock = threading.Lock()
        self._ends = set()
        self._is_cut = False

    def cut(self):
        """Break every open connection, and each new one, until `mend`."""
        with self._lock:
            self._is_cut = True
            _hang_up(*self._ends)
            self._ends.clear()

    def mend(self):
        self._is_cut = False

    def finish_request(self, near, _address):
        with socket.create_connection(self._far_address) as far:
            with self._lock:
                if self._is_cut:
                    return
                self._ends |= {near, far}
            answers = threading.Thread(target=_carry, args=(far, near), daemon=True)
            answers.start()
            _carry(near, far)
            answers.join()


def _carry(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
    _hang_up(source, target)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)


@contextmanager
def cable_to(site):
    with Cable(site) as cable:
        threading.Thread(target=cable.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield cable
        finally:
            cable.cut()
            cable.shutdown()
