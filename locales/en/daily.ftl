## The daily puzzle. As in golf, par is the number of moves to beat

tag-daily = daily
daily-title = **Daily, {date}**
daily-title-par = {daily-title} · par {$par}
daily-goal = Make **{$tile}** in the fewest moves. Par {$par}.
daily-goal-reminder = -# {daily-goal}
daily-terms = -# Par is the coach’s result. You get one attempt, with no undo or hint. Closes {$when}.
against-par = {$side ->
  [under] {$margin} under par
  [over] {$margin} over par
 *[level] level with par
}
daily-won = 🎉 {moves}, {against-par}.
daily-locked = -# Review and Share open with the next daily ({$when}).
daily-solved = ✅ {$player} solved it in {moves}, {against-par}.
daily-failed = {$player} ran out of moves, with a score of {$score}.
daily-streak = 🔥 {days} in a row
daily-unsolved = unsolved, score {$score}
daily-more = and {$count} more
daily-server-streak = Server streak: {days}. A new daily is ready.
button-daily = Play the daily
button-results = Results
button-my-game = My game

command-daily = Play today’s puzzle: one attempt, the same for everyone here
option-daily-channel = Where a summary of each daily is posted
choice-period-daily = today’s daily
choice-clear-daily-channel = the daily channel: post no summary
refusal-daily-used = You have had your attempt at today’s daily. The next opens {$nextAt}.
refusal-daily-closed = This daily has closed. The next opens {$nextAt}.
refusal-daily-unaided = The daily has no undo and no hints.
refusal-daily-secret = Others can still play this daily. Review, replay and sharing open {$until}.
refusal-no-daily-game = No game of yours is kept for that daily. `/2048 daily` opens today’s.
refusal-no-such-daily = The daily is always 4×4 twos. Leave out `rules` and `size` to see its results.
