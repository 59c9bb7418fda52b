### Photos and recordings.
