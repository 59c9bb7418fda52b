"""A network camera on loopback: x264 encodes, and GStreamer serves RTSP. Each picture shows its own number."""

import socket
import subprocess
import threading
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import cv2
import numpy as np

SYSTEM_PYTHON = "/usr/bin/python3"
FPS, BITS = 30, 12


def can_serve():
    probe = "import gi; gi.require_version('GstRtspServer', '1.0')"
    return Path(SYSTEM_PYTHON).exists() and subprocess.run([SYSTEM_PYTHON, "-c", probe], check=False).returncode == 0


def numbered(number, size):
    stripes = np.array([[255 * (number >> bit & 1) for bit in range(BITS)]], np.uint8)
    return cv2.resize(stripes, size, interpolation=cv2.INTER_NEAREST)


def number_of(picture):
    stripes = cv2.resize(picture[::16, :, 0], (BITS, 1), interpolation=cv2.INTER_AREA)[0]
    return sum(1 << bit for bit, level in enumerate(stripes) if level > 127)


@contextmanager
def _running(command, **pipes):
    with subprocess.Popen(command, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def rtsp_camera(size, bunch=1):
    """Its address, and when each picture was sent. They go in bunches, as over a poor Wi-Fi."""
    with socket.socket(type=socket.SOCK_DGRAM) as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    encode = (
        f"ffmpeg -v error -f rawvideo -pix_fmt gray -s {size[0]}x{size[1]} -r {FPS} -probesize 32 -i - "
        f"-c:v libx264 -preset ultrafast -tune zerolatency -threads 1 -pix_fmt yuv420p -g {FPS // 2} "
        f"-f rtp rtp://127.0.0.1:{port}?localaddr=127.0.0.1"
    )
    serve = [SYSTEM_PYTHON, str(Path(__file__).with_name("rtsp_server.py")), str(port)]
    sent, stop = [], threading.Event()

    def film(encoder):
        began = time.perf_counter()
        for number in count():
            if stop.wait(began + (number - number % bunch) / FPS - time.perf_counter()):
                return
            sent.append(time.perf_counter())
            encoder.stdin.write(numbered(number, size).tobytes())

    with (
        _running(serve, stdout=subprocess.PIPE) as server,
        _running(encode.split(), stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, bufsize=0) as encoder,
    ):
        filming = threading.Thread(target=film, args=[encoder])
        filming.start()
        try:
            yield f"rtsp://127.0.0.1:{int(server.stdout.readline())}/table", sent
        finally:
            stop.set()
            filming.join()
