"""The third stage: which card or symbol a picture shows."""
