## Tetrominoes

tetris-heading = A {$size} board with {$pieces} {$pieces ->
  [one] piece
 *[other] pieces
}
tetris-usage = Attach a file as `config`, or type `pieces`: the width and height, then each piece as type, x, y and orientation.
  ```
  6 5, T 1 0 0, I 5 0 0, O 3 0 0
  ```
  The types are I O T J L S Z. The bottom-left cell is 0 0, and the orientation is 0 to 3 quarter turns anticlockwise.
tetris-two-inputs = That names two boards. Give just one of `config` and `pieces`.
tetris-cannot-attach = -# The bot may not attach files here, so there is no picture.
tetris-file-left-out = -# A file was left out: it is over the upload limit here.
tetris-no-picture = -# This bot cannot draw pictures. The SVG opens in a browser.
tetris-cannot-show = That board is too large for a message, and the bot may not attach its picture here.
tetris-refused = That board cannot be drawn. {$problem}
  -# `/tetris` by itself shows the format.
piece-format = a piece is written as type x y orientation, such as T 4 0 0
tetris-problem-bad-size = {at-line} is not a size: start with the width and the height, each from 1 to {$max}.
tetris-problem-cut-short = {at-line} is cut short: {piece-format}.
tetris-problem-not-a-number = {at-line} is not a whole number: {piece-format}.
piece = Piece {$piece} ({$text}) on line {$line}
piece-orientation = {piece}: invalid orientation; use 0, 1, 2 or 3.
piece-type = {piece}: invalid type; use one of {$types}.
piece-outside = {piece}: does not fit on the board.
piece-overlap = {piece}: overlap.
piece-overlap-with = {piece}: overlap with piece {$hitPiece} ({$hitText}) on line {$hitLine}.
