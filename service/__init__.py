"""The live loop, the HTTP API and the tablet's page."""
