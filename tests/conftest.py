import gc

import pytest
from hypothesis import HealthCheck, settings

from tests.online.network import Network

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# Games are made of many small objects and few cycles, so collecting often only costs time.
gc.set_threshold(200_000, 20, 20)


def pytest_collection_finish():
    gc.freeze()  # What the test modules hold stays to the end, so no collection need visit it.


@pytest.fixture
def network():
    return Network()


@pytest.fixture
def relay(network):
    return next(iter(network.relays.values()))
