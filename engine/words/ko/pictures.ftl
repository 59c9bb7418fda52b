not-a-picture = { PARTICLE($path, pair: "은/는") } 사진이 아니에요. JPEG, PNG, WebP, TIFF, HEIC 파일을 주세요.
too-many-pixels = { PARTICLE($path, pair: "은/는") } { $megapixels }메가픽셀이 넘어요. 더 작게 저장해 주세요.
damaged = { PARTICLE($path, pair: "이/가") } 손상됐어요({ $cause }). 원본에서 다시 복사해 주세요.
cannot-read = { PARTICLE($path, pair: "을/를") } 읽을 수 없어요. { $cause }. 경로를 확인해 주세요.
old-encoding = { $path }의 이름이 옛날 방식으로 저장되어 있어요. 이름을 바꿔 주세요.
video-too-large = { PARTICLE($path, pair: "은/는") } 8K보다 커요. 더 작게 저장해 주세요.
not-a-video = { PARTICLE($path, pair: "은/는") } 읽을 수 있는 영상이 아니거나, 저장하다가 끊긴 영상이에요. 온전한 MP4, MOV, WebM, AVI 파일을 주세요.
