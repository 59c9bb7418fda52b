needed = 어른의 비밀번호가 필요해요.
wrong = 비밀번호가 틀렸어요.
wait = 비밀번호를 너무 많이 틀렸어요. { $seconds }초만 기다려 주세요.
damaged = 잠금 파일이 손상됐어요. 컴퓨터에서 `cardref unlock`을 실행하고 비밀번호를 새로 정해 주세요.
