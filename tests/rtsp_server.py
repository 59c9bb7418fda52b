"""GStreamer's RTSP server on loopback, passing on the H.264 that comes to a UDP port. Run by the system's Python."""

import sys

import gi

gi.require_versions({"Gst": "1.0", "GstRtspServer": "1.0"})
from gi.repository import GLib, Gst, GstRtspServer  # noqa: E402

Gst.init(None)
camera = GstRtspServer.RTSPMediaFactory()
camera.set_launch(
    f"( udpsrc address=127.0.0.1 port={sys.argv[1]} "
    "! application/x-rtp,media=video,clock-rate=90000,encoding-name=H264 "
    "! rtpjitterbuffer mode=none latency=0 ! rtph264depay ! rtph264pay name=pay0 pt=96 config-interval=-1 )"
)
camera.set_shared(True)
server = GstRtspServer.RTSPServer(address="127.0.0.1", service="0")
server.get_mount_points().add_factory("/table", camera)
server.attach(None)
print(server.get_bound_port(), flush=True)
GLib.MainLoop().run()
