import threading

import pytest

from lingrules.play.panels import Panels
from lingrules.play.server import Server


@pytest.fixture(scope="session")
def panels():
    return Panels()


@pytest.fixture(scope="module")
def server(panels):
    with Server(0, panels) as running:
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()
