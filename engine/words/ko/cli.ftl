stored-game = { $game }: { $players }, { $result }
won-by = { $players } 승리
unfinished = 끝나지 않음
