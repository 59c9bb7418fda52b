### Cameras, microphones and other screens.

add-the-tablet = Add the tablet
camera-title = cardref camera
camera-heading = This is the referee's camera
camera-advice = Prop this phone up above the table, on its side and plugged in. Aim it by the picture on the tablet.
camera-start = Start the camera
camera-view = What the camera sees
camera-needs-https = A camera needs the HTTPS link. Scan the code under More, Camera.
camera-did-not-start = The camera did not start. Allow it for this page, and close other apps that use it.
