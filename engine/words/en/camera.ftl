## Names

phone = A phone's or tablet's camera
stream = The stream from { $host }
numbered = Camera { $number }
simulated = A simulated table

## Trouble

stopped = The camera has stopped sending pictures. Check its cable or Wi-Fi: I will pick it up when it is back.
waiting-for-phone = Waiting for a phone's camera.
unplugged = { $camera } is not plugged in. I will pick it up when it is back.
will-not-open = { $camera } will not open. Allow cardref to use the camera, and close other programs that use it.
stream-does-not-answer = The stream does not answer. Check its address and password, and that the camera is on.
video-ended = The video has ended.
fault = The camera cannot be read, and I keep trying. The terminal has the details.

## Choosing

malformed-address = The stream's address is malformed. It should be like rtsp://192.168.1.5/live.
no-such-choice = There is no camera “{ $name }”.
not-among = No camera { $name }, and no file of that name. The cameras are { $cameras }.
none-found = No camera { $name }, and no file of that name. Plug a camera in, or use a phone with --source browser.
offering-phone = No camera of this computer is in use. To use a phone's, or to choose another, tap More and then Camera.
another-chosen = Another camera has been chosen.
frame = The frame

## The check of the view

size = { $width } x { $height }
size-and-rate = { $width } x { $height }, { $fps } frames a second
no-picture = No picture yet
too-slow = Only { $fps ->
        [one] one frame
       *[other] { $fps } frames
    } a second: too few to follow play. Add light, move closer to the Wi-Fi, or close other programs.
too-slow-for-a-race = Only { $fps } frames a second: too few for a race to grab something. More light often speeds a camera up.
too-dark = It is too dark. Switch on a lamp, and uncover the camera.
no-cards = No cards are in view. Lay some out, and aim the camera down at them.
coloured-light = The light is strongly coloured, so the cards' colours are lost. Switch on a whiter lamp.
glare = There is glare on a card. Move the lamp to one side, or dim it.
out-of-focus = The cards are out of focus. Wipe the lens, refocus, or move the camera a little further off.
too-small = The symbols are too small. Move the camera closer.
too-small-below-1080p = The symbols are too small. Move the camera closer or use 1080p.
cut-off = A pile is partly out of view. Push it in, or move the camera back.
too-flat = The view is too flat. Raise the camera: stand the laptop on a box.
mirrored = The picture seems to be mirrored. Switch Mirrored.
printed-cards = These look like cardref's printed cards. Choose them as the deck.
other-deck = These cards do not look like the chosen deck. Choose another, or an untaught box.
