"""Runs moto, unchanged, as a stand-in for AWS on 127.0.0.1.

Prints the port, and stops when stdin closes, so that the server cannot outlive its test.
"""

import logging
import sys

# moto has an environment of its own, which the type checker does not see.
from moto.server import ThreadedMotoServer  # type: ignore[import-not-found]

if __name__ == "__main__":
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = ThreadedMotoServer("127.0.0.1", port=0, verbose=False)
    server.start()
    print(server.get_host_and_port()[1], flush=True)
    sys.stdin.read()
    server.stop()
