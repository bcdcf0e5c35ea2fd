"""A few thousand boards are enough to cross from one stretch to the next."""

import pytest


@pytest.fixture(autouse=True)
def short_stretches(monkeypatch):
    monkeypatch.setattr("validoku._columns._STRETCH", 4000)
    monkeypatch.setattr("validoku._packing._STRETCH", 4000)
