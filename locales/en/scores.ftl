## Leaderboards and stats

top-all-time = **Top scores** · {$variant} · all time
top-week = **Top scores** · {$variant} · week of {date}
top-daily = **Daily**
top-result = {$score} · tile {$tile}
top-own = You: **{$place}** of {$total} · {$result}
top-empty = Nobody has a score here.
top-absent = You have no score here.
top-what-ranks = -# A solo game ranks when it ends, unless it used a custom board, an undo or a hint.
top-page = -# Page {$page} of {$pages}
button-my-place = My place
top-others = Other leaderboards
stats-title = **Stats** · {$player}
stats-solo = Games finished: {$games}
  Best score: {$score ->
    [0] none yet
   *[other] {$score}
  }
  Best tile: {$tile ->
    [none] none yet
   *[other] {$tile}
  }
stats-dailies = Dailies: {$solved} solved of {$played}
  Streak: {days} (longest {$longest})
stats-duels = Duels: {$won} won, {$lost} lost, {$drawn} drawn
stats-footer = -# Bests are from solo games with no custom board, undo or hint.

command-top = This server’s leaderboards
command-stats = Games, best score, streaks and duels in this server
option-period = This week, or a daily (all time if left out)
option-top-rules = The rule set (twos if left out)
option-top-size = Cells across (4 if left out)
option-stats-user = Whose (your own if left out)
choice-period-all = all time
choice-period-week = this week
choice-period-yesterday = yesterday’s daily
