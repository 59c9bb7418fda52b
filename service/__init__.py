"""The live loop, the HTTP API and the tablet's page."""

from pathlib import Path

PAGE = Path(__file__).with_name("page")
