"""The camera in use, what stands in for one, and the check of its view."""
