too-flat = The view is too flat to be sure whose hand is whose, so I may ask. Raising the camera will help.
no-eggplant = I cannot find the eggplant, so I cannot judge grabs. Put it in the middle, in plain view.
no-cards = You seem to be playing, but I cannot find the cards, so I am missing it. Keep them face up and in view. A plainer cloth or more light will help.
