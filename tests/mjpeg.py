"""A network camera whose picture a test can change."""

import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2


@contextmanager
def streaming(camera):
    """An MJPEG stream of `camera["picture"]`, which stalls while that is None. It may be a function of the time."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            with suppress(OSError):
                while "picture" in camera:
                    if (picture := camera.get("picture")) is not None:
                        picture = picture(time.monotonic()) if callable(picture) else picture
                        jpeg = cv2.imencode(".jpg", picture)[1].tobytes()
                        self.wfile.write(
                            b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%s\r\n"
                            % (len(jpeg), jpeg)
                        )
                    time.sleep(0.05)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as web:
        threading.Thread(target=web.serve_forever).start()
        try:
            yield f"http://ann:sesame@127.0.0.1:{web.server_port}/video?password=sesame"
        finally:
            camera.clear()
            web.shutdown()
