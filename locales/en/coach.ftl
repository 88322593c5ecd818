## The coach

refusal-coach-busy = The coach is still working on your last request.
review-question = This game is still in progress, so a review counts as help, and the game would no longer count for the leaderboard. Once it is over, a review is free.
review-progress = Reviewing… {$done} of {moves}
review-partial = -# A long game: this covers moves {$first} to {$last}.
# $loss, a percentage, is how much worse the move was than the best one.
review-move = **#{$place} · Move {$move}** · {$verdict ->
  [inaccuracy] inaccuracy
  [mistake] mistake
  [blunder] blunder
 *[good] small slip
}, gave up {$loss}
review-advice = You played {$played}. Better: **{$best}**
review-faultless = The coach would not have played any move differently.
review-legend = -# “Gave up” is how much worse a move was than the best. **Try it** starts an unranked game from there.
review-attached = -# The positions are in the attached files.
review-cannot-attach = -# The bot may not attach files here, so some of this review is left out.
review-assisted = -# You have used help in this game.
retry-title = Second try at move {$move}
chart-alt = A chart of the score, which reaches {$score}, and of how much each move gave up.
chart-alt-move = Move {$move} gave up {$loss}.
# Drawn in pictures, whose font has Latin letters only. A number may follow Score and Move.
picture-score = Score
picture-move = Move
picture-loss = How much each move gave up
replay-heading = Replay: {$game}
replay-sampled = -# It shows {$frames} of the {$positions} positions, evenly spaced.
replay-cannot-attach = A replay is a picture, and the bot may not attach files here.
replay-too-large = Not even a short replay fits the upload limit here.
button-hint-anyway = Hint anyway
button-review-anyway = Review anyway
button-try = Try it #{$place}
button-replay = Replay

command-hint = Ask the coach for the best move
command-review = Go over your game: accuracy, a chart and your worst moves
refusal-ranked-copy = This is a copy of a game of yours that could still rank, so ask the coach in that game, or move on in it first.
refusal-hint-overtaken = The board moved on while the coach was thinking, so no hint was given.
refusal-nothing-to-review = This game has no moves to go over.
refusal-review-outdated = That move has been taken back since this review.
