### Teaching a box.
