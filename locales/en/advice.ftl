## The coach's advice

percent-tiny = under 1%
percent = {$percent}%
hint-only = **{$direction}** is the only move
hint-best = **{$direction}** is the best move
hint-other = {$direction} is {$verdict ->
  [best] just as good
  [good] nearly as good
  [inaccuracy] a little worse
  [mistake] clearly worse
 *[blunder] much worse
}
# $hint is one of the three above.
hint-risky = {$hint} ({$risk} risk of losing {$moves ->
  [1] at once
 *[other] within {moves}
})
hint-footer = -# For move {$move}. This game counts as assisted.
review-heading = **Accuracy {$accuracy}**
  {$game}
  Moves: {$counts}
# How many moves got each verdict, from best to worst, as in chess.
verdict-best = {$count} best
verdict-good = {$count} good
verdict-inaccuracy = {$count} {$count ->
  [one] inaccuracy
 *[other] inaccuracies
}
verdict-mistake = {$count} {$count ->
  [one] mistake
 *[other] mistakes
}
verdict-blunder = {$count} {$count ->
  [one] blunder
 *[other] blunders
}
