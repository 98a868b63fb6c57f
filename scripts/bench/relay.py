"""A relay in front of a local X server that delays its replies, as a long link would."""

import socket
import threading
import time


class Relay:
    def __init__(self, display: str, delay: float) -> None:
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._target = "/tmp/.X11-unix/X" + display[1:]
        self._delay = delay
        self.name = f"127.0.0.1:{self._listener.getsockname()[1] - 6000}"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        while True:
            client = self._listener.accept()[0]
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            server = socket.socket(socket.AF_UNIX)
            server.connect(self._target)
            for route in ((client, server, 0), (server, client, self._delay)):
                threading.Thread(target=_pump, args=route, daemon=True).start()


def _pump(source: socket.socket, sink: socket.socket, delay: float) -> None:
    try:
        while source.recv(1, socket.MSG_PEEK):
            time.sleep(delay)
            sink.sendall(source.recv(1 << 20))
        sink.shutdown(socket.SHUT_RDWR)
    except OSError:
        pass  # The program was killed, as each run ends.
