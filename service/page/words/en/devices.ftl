### Cameras, microphones and other screens.

add-the-tablet = Add the tablet
camera-title = cardref camera
camera-heading = This is the referee's camera
camera-advice = Prop this phone up above the table, on its side and plugged in. Aim it by the picture on the tablet.
camera-start = Start the camera
camera-view = What the camera sees
camera-needs-https = A camera needs the HTTPS link. Scan the code under More, Camera.
camera-did-not-start = The camera did not start. Allow it for this page, and close other apps that use it.
camera-sending = Sending. Leave this page open.
camera-stopped = The camera has stopped. I am starting it again.
camera = Camera
mirrored = Mirrored
view-is-good = { $granted }. The view is good.
camera-code = QR code of the camera's link
scan-with-the-phone = Scan this with the phone that is to be the camera.
use-this-camera = Use this device's camera

## Other screens

add-a-screen = Add a screen
link-code = QR code of the link
scan-with-the-tablet = Scan this with the tablet, or play on this screen.
if-it-cannot-join = If the tablet cannot open it:
try-link = Try { $link }
this-computer-only = No other device can reach this referee. Check that the computer is on your Wi-Fi, and look in its terminal.
renew-link = Make a new link, and shut other screens out

## The way to HTTPS

join-heading = Join the table
warning-ahead = Your browser will warn you. Here is what to tap.
why-the-warning = cardref encrypts the picture of your room with a key that your own computer made. Your browser has not met that key yet.
browser = Browser
safari = Safari
chrome = Chrome and others
tap = Tap “{ $label }”
tap-at-the-bottom = At the bottom, tap “{ $label }”
go-on = Got it, go on
if-it-never-opens = If nothing opens, allow port { $port } in the computer's firewall.
go-without-https = Go on without encryption
scan-again = Scan the referee's code again.
no-https = The referee could not set up HTTPS. The computer's terminal says why.

## What the browsers themselves say

safari-warning = This Connection Is Not Private
safari-details = Show Details
safari-visit = visit this website
safari-confirm = Visit Website
chrome-warning = Your connection is not private
chrome-advanced = Advanced
chrome-proceed = Proceed to { $host } (unsafe)
