"""The first stage: frames from cameras, recordings and photos."""
