needed = A grown-up's PIN is needed for this.
wrong = That is not the PIN.
wait = Too many wrong PINs. Wait { $seconds } seconds.
damaged = The lock's file is damaged. Run `cardref unlock` on the computer, and set a new PIN.
