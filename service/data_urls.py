"""Pictures that travel inside a JSON answer."""

from base64 import b64encode


def data_url(content: bytes, media_type: str = "image/jpeg") -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"
