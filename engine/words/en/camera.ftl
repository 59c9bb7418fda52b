## Names

phone = A phone's or tablet's camera
stream = The stream from { $host }
numbered = Camera { $number }
simulated = A simulated table

## Trouble

stopped = The camera has stopped sending pictures. Check its cable or Wi-Fi: I will pick it up when it is back.
waiting-for-phone = Waiting for a phone's camera. Tap More, then Camera, for its link or to choose another camera.
unplugged = { $camera } is not plugged in. I will pick it up when it is back.
will-not-open = { $camera } will not open. Allow cardref to use the camera, and close other programs that use it.
stream-does-not-answer = The stream does not answer. Check its address and password, and that the camera is on.
video-ended = The video has ended.
fault = The camera cannot be read, and I keep trying. The terminal has the details.

## Choosing

malformed-address = The stream's address is malformed. It should be like rtsp://192.168.1.5/live.
no-ffmpeg = This computer's OpenCV was built without FFmpeg, so it cannot read streams or videos. Use a USB camera or a phone.
no-such-choice = There is no camera “{ $name }”.
not-among = No camera { $name }, and no file of that name. The cameras are { $cameras }.
none-found = No camera { $name }, and no file of that name. Plug a camera in, or use a phone with --source browser.
another-chosen = Another camera has been chosen.
