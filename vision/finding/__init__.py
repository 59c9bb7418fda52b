"""The second stage: what one picture shows, and where."""
