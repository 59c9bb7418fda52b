not-a-picture = { $path } is not a picture. Give a JPEG, PNG, WebP, TIFF or HEIC file.
too-many-pixels = { $path } has more than { $megapixels } megapixels. Save a smaller copy.
damaged = { $path } is damaged ({ $cause }). Copy it from its source again.
cannot-read = Cannot read { $path }: { $cause }. Check the path.
old-encoding = The name of { $path } is in an old encoding. Rename it.
video-too-large = { $path } is larger than 8K. Save a smaller copy.
not-a-video = { $path } is not a video that can be read. It may be damaged, or only partly copied. Give a whole MP4, MOV, WebM or AVI file.
