## Solo games

choose-game-to-end = Choose a game to end
undo-done = Took back a move. This game now counts as assisted.
quit-done = Ended early: **game over**. You scored {$score} in {moves}.
preferences-saved = Saved, for every server.
preferences-title = Your settings, in every server:
# $style and $controls are choices' values, such as box and both.
preferences = Style: {$style ->
    [none] **plain** (box under the quick rules)
   *[other] **{$style}**
  }
  Controls: **{$controls}**
preferences-how = -# To change one, add `style` or `controls` to the command.
help = **How to play**
  Press ⬅️ ⬇️ ➡️ ⬆️ to slide the tiles. Equal tiles merge. Play until none can move.
  -# Tapping a reaction, on or off, moves too. Each arrow’s letter is its key in `/2048 move`.

  `/2048 show` finds your board
  `/2048 settings` makes it a picture
  `/2048 daily` is today’s puzzle
  `/2048 duel` races a friend
  -# Type `/2048` to see the rest.

  {""}**Your own board**: attach a square of numbers to `/2048 start`, 0 for empty.
  ```
  2 0 0
  0 4 0
  0 0 2
  ```
  -# The privacy notice is in `/2048 data`.
