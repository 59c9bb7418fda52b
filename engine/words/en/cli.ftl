stored-game = { $game }: { $players }; { $result }
won-by = won by { $players }
unfinished = unfinished
