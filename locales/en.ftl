### All that players and moderators read in Discord, in Fluent (https://projectfluent.org).
### Another language is a file beside this one, such as de.ftl or pt-BR.ftl. What it lacks is shown in English.
###
### Keep Discord's markup (**bold**, `code`, and "-# " for small print), and the names of commands and options.
### A line that starts with * needs {""} before it. A variable with no value is [none]; a flag is [yes] or [no].
### $player, $moderator and the like are mentions. $when, $until and those ending in At read "in 2 hours".
### $size reads "4×4". $rules is twos, original or quick, as typed in commands.

## Shared

former-player = A former player
quoted = “{$text}”
# Most languages want one DATETIME, with both day and month.
date = {DATETIME($date, day: "numeric")} {DATETIME($date, month: "long")}
moves = {$moves} {$moves ->
  [one] move
 *[other] moves
}
games = {$games} {$games ->
  [one] game
 *[other] games
}
days = {$days} {$days ->
  [one] day
 *[other] days
}
reason = Reason: {$reason}
unchanged = Nothing has changed.
button-cancel = Cancel
button-previous = Previous
button-next = Next

## Descriptions of commands and options, and labels of choices: 100 characters at most

command-2048 = Play 2048
command-start = Start a game of 2048
command-move = Play moves by typing them
command-show = Post your board again, here
command-undo = Take back your last move
command-quit = End your game
command-resume = Go back to a shelved game
command-share = Post a board for others to play
command-settings = Choose how your boards look and how you move
command-help = How to play
command-hint = Ask the coach for the best move
command-review = Go over your game: accuracy, a chart and your worst moves
command-daily = Play today’s puzzle: one attempt, the same for everyone here
command-duel = Race another member on the same board
command-coop = Play one board with the whole channel
command-top = This server’s leaderboards
command-stats = Games, best score, streaks and duels in this server
command-data = The privacy notice, and your data to export or delete
command-tetris = Draw a board of tetrominoes
command-mod = Moderate 2048 in this server
command-reset = End a member’s games in this server
command-reset-all = End every game in this server
command-restore = Take back a reset or a wipe from the last 7 days
command-block = Keep a member from using the bot here
command-unblock = Let a blocked member use the bot again
command-list = List the games in progress
command-wipe-scores = Take a member off this server’s leaderboards
command-mod-settings = See or change where and how this server plays
# In a message's Apps menu: 32 characters at most.
menu-play = Play this board

option-config = A board file: a square of whole numbers, with 0 for an empty cell
option-board = A board typed row by row: 2 0 0 2 is a 2×2 board
option-size = Cells across, from 2 to 64 (4 if left out)
option-rules = Which tiles appear (twos if left out)
option-private = Only you see the board, and it has buttons only
option-keys = a = left, s = down, d = right, w = up; for example aasdw
option-game = Which game (the latest if left out)
option-position = Your game as it is now, or as it started
option-title = A name for the board
option-style = How the board is drawn
option-controls = What you move with
option-opponent = Whom to invite
option-period = This week, or a daily (all time if left out)
option-top-rules = The rule set (twos if left out)
option-top-size = Cells across (4 if left out)
option-stats-user = Whose (your own if left out)
option-action = What to do
option-tetris-config = A file: width and height, then type x y orientation for each piece
option-pieces = The same, typed, such as 6 5, T 1 0 0, I 5 0 0, O 3 0 0
option-member = The member
option-reset-reason = Why; shown on the board and in the log
option-log-reason = Why; shown in the log
option-purge = Also delete their boards and shared posts
option-duration = How long, such as 30m, 12h or 7d (for good if left out)
option-add-channel = Add a channel to those where boards may be posted
option-remove-channel = Take a channel off those where boards may be posted
option-private-default = Make new boards private unless the player says otherwise
option-log-channel = Where moderators’ actions are logged
option-role = A role that may moderate without Manage Messages
option-daily-channel = Where a summary of each daily is posted
option-time-zone = The daily changes at midnight in this time zone: type a city
option-clear = Turn a setting off

choice-rules-twos = twos: every new tile is a 2
choice-rules-original = original: some new tiles are 4s
choice-rules-quick = quick: 32 wins
choice-position-current = current: as it is now
choice-position-start = start: as it began
choice-style-plain = plain: columns of numbers
choice-style-box = box: numbers in a frame
choice-style-image = image: a picture as well
choice-style-spoken = spoken: rows in words, for screen readers
choice-controls-both = both: reactions and buttons
choice-controls-reactions = reactions only
choice-controls-buttons = buttons only
choice-period-all = all time
choice-period-week = this week
choice-period-daily = today’s daily
choice-period-yesterday = yesterday’s daily
choice-action-notice = notice: what is kept, and for how long
choice-action-export = export: a copy of your data
choice-action-delete = delete: your data, in every server
choice-clear-channels = the channel list: play anywhere
choice-clear-log-channel = the log channel
choice-clear-role = the moderator role
choice-clear-daily-channel = the daily channel: post no summary

## The board
## A copied board is read back by its shape, so keep to these (see docs/board-files.md):
## - board-score and `moves` each have a letter and the number in digits, never "one move".
## - A line under the grid has a letter, and does not start with |, +- or a spoken row's label.

board-score = Score {$score}
tag-rules = {$rules} rules
# The player used an undo or a hint, so the game is on no leaderboard.
tag-assisted = assisted
variant = {$size} {$rules}
game-summary = {$variant} · score {$score} · {moves}
direction-a = Left
direction-s = Down
direction-d = Right
direction-w = Up

# For screen readers and alt text. Keep the shape: a label that has a letter and $row and is otherwise the
# same for every row, then : or ：, the cells, and . or 。
spoken-row = Row {$row}: {$cells}.
# These two have letters, and no digits, commas or full stops.
spoken-empty = empty
spoken-empty-row = all empty

board-started = Press an arrow to slide the tiles. Equal tiles merge.
# A shelved game is unfinished, and put aside for later.
board-shelved-earlier = -# Your earlier game is shelved: `/2048 resume` goes back to it.
board-shelved = Shelved. Press an arrow to carry on with it.
board-resumed = Back where you left off
board-undone = Took back a move
board-blocked = {$direction} is blocked
board-moved = {$direction}: {points}
board-moved-several = Played {moves}: {points}
points = {$gained ->
  [0] no points
 *[other] {$sign}{$gained}
}
board-goal = 🎉 You made {$tile} and won! Play on for more.
board-reset = A moderator reset this game: game over.
board-ended = {$ending ->
  [won] Target reached
  [quit] Ended early
  [expired] Time is up
 *[over] No moves left
}: **game over**. Best tile {$tile}.
board-attached = -# The board is too large for a message: it is in the attached file.
board-cannot-attach = -# The board is too large for a message, and the bot may not attach files here. It comes back once the bot may.
board-cannot-edit = -# The bot has no access to edit this board by itself, so use the buttons.
board-held-back = -# Reactions are slow to show in this busy channel. The buttons are quicker.
board-lost = -# Your board is no longer showing: `/2048 show` brings it back.
missing-permissions = Reactions will not work here, because the bot lacks {$permissions} in this channel. The buttons do the same job.
# As Discord names them in your language.
permission-view = View Channel
permission-react = Add Reactions
permission-history = Read Message History

button-undo = Undo
button-hint = Hint
button-start = Start a game
button-new-game = New game
button-share = Share
button-review = Review
button-back = Back to earlier game
button-start-own = Start my own game
button-undo-anyway = Undo anyway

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

## Shared boards. Each is a challenge, on which a player's first attempt is ranked

# Starts with $player and keeps $size, so that a copy of the post can be read back.
share-heading = {$player} shared a {$size} board
share-heading-titled = {share-heading}: {$title}
# No line under the grid starts with a digit.
share-invitation = {$finished ->
  [yes] A finished board, with no moves left.
 *[no] How far can you take it?
}
share-invitation-rules = {share-invitation} It uses the {$rules} rules.
share-best = **Best first attempts**
share-best-of = {share-best} (of {$total})
share-entry = {$medal} {$player} **{$score}** in {moves}
share-open = -# Everyone gets the same new tiles, and your first attempt counts. Closes {$when}.
share-closed = -# This challenge has closed. The board can still be played.
share-no-file = -# The bot may not attach files here, so this post has no board file.
tag-first-attempt = first attempt
tag-practice = practice
attempt-ranked = -# Your score goes on the post when you finish.
attempt-ranked-until = {attempt-ranked} Closes {$when}.
attempt-practice = -# Practice has the same new tiles as your first attempt, and does not count.
attempt-entered = -# This score is your entry on the post.
finish-question = Finish with a score of {$score}?
finish-question-ranked = {finish-question} Only this first attempt counts.
choose-attempt-to-finish = Choose an attempt to finish
button-play = Play this board
button-finish = Finish here
button-practise = Practice run
button-play-alone = Play as my own game
button-review-attempt = Review my attempt

## The coach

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
coach-busy = The coach is still working on your last request. Ask again once it has answered.
review-question = This game is still in progress, so a review counts as help, and the game would no longer count for the leaderboard. Once it is over, a review is free.
review-progress = Reviewing… {$done} of {moves}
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
review-assisted = -# This game counts as assisted.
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

## Duels

tag-duel = duel
duel-terms = Same board, same new tiles, {$minutes} {$minutes ->
  [one] minute
 *[other] minutes
}. The higher score wins.
duel-invitation = ⚔️ {$inviter} invites {$invited} to a duel.
  {duel-terms}
  -# The invitation expires {$when}.
duel-accepted = ⚔️ **Duel**: press Ready for your private board.
  {$players}
  -# The race starts the moment both are ready. Expires {$when}.
duel-player-ready = ✅ {$player} is ready
duel-racing = ⚔️ **Duel**: ends {$when}
duel-title = ⚔️ **Duel**: {$inviter} and {$invited}
duel-score = {$player}: **{$score}**
duel-rival = {$player}: {$score}
duel-rival-racing = {duel-rival} · ends {$when}
duel-waiting = Waiting for {$player}. The race starts here the moment they are ready.
  -# {duel-terms}
duel-go = 🏁 **Go!**
duel-outcome = {$outcome ->
  [won] {$winner} **wins** the duel.
  [resigned] {$winner} **wins** the duel by resignation.
  [declined] The invitation was declined.
  [withdrawn] The duel was called off.
  [ignored] The invitation expired.
  [unready] The duel expired before both were ready.
  [reset] A moderator reset this duel. It has no result.
 *[drawn] The duel is a **draw**.
}
duel-board-over = {duel-outcome} That is **game over**.
resign-question = Resign this duel? It counts as a loss.
resign-done = You resigned.
button-accept = Accept
button-decline = Decline
button-ready = Ready
button-call-off = Call off
button-my-board = My board
button-resign = Resign
button-rematch = Rematch

## Co-op: a whole channel moves one board

# In the heading, in place of a player's name.
coop-player = **Co-op**
coop-invitation = -# {$player} started this board. Anyone can move it.
coop-contributor = {$player} ({$moves})
coop-credits = {$others ->
  [0] Moves by {$players}.
  [one] Moves by {$players} and {$others} other.
 *[other] Moves by {$players} and {$others} others.
}
coop-end-question = End this game for everyone?
coop-ended = The game has ended.
button-end-coop = End game
button-new-coop = New co-op game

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
stats-solo = **Stats** · {$player}
  Games finished: {$games}
  Best score: {$score ->
    [0] none yet
   *[other] {$score}
  }
  Best tile: {$tile ->
    [none] none yet
   *[other] {$tile}
  }
stats-contests = Dailies: {$solved} solved of {$played}
  Streak: {days} (longest {$longest})
  Duels: {$won} won, {$lost} lost, {$drawn} drawn
stats-footer = -# Bests are from solo games with no custom board, undo or hint.

## Privacy

privacy-notice = **What this bot keeps**
  Your Discord id with your games, shared boards, scores, streaks and settings, and where your boards were posted. It keeps no names and reads no chat. Only whoever hosts the bot has the data.
  {""}**For how long**
  - Games: your last 100 in each server, and those in progress
  - Best scores, streaks and settings: until you delete them
  - Shared boards: 60 days. Dailies and weekly scores: up to 7 days after they close. Duels and co-op: a day
  - All of a server’s data goes 30 days after the bot is removed
  {""}**Your choices**
  - `/2048 data action:export` gives you a copy
  - `/2048 data action:delete` deletes it, and takes your name off what you shared with others
  -# Two things outlast deleting: a moderator’s block, and a nameless mark that you used your attempt at a daily or a challenge, until that closes. Old messages stay in Discord.
delete-question = Delete your games, scores, streaks and settings, in every server? This cannot be undone.
  It does not lift a moderator’s block, or give you a second attempt at a daily or a challenge.
delete-done = Your data has been deleted.
export-empty = Nothing is held on you.
export-part = {$part ->
  [1] Everything held on you, in every server. The seeds that decide new tiles are left out.
 *[other] Part {$part}.
}
button-delete-data = Delete my data

## Moderation. To reset a game is to end it with no score; to wipe is to take scores off the leaderboards

reset-done = {$games ->
  [0] {$player} has no game in progress here.
 *[other] Reset {games} of {$player}.
}
reset-purging = Their boards and shared posts are being deleted.
reset-restorable = -# `/2048-mod restore` gives a member their games back, within 7 days.
no-games = No game is in progress in this server.
reset-all-question = End {games} in progress in this server?
reset-all-done = Reset {games}.
button-reset-all = End all games
wipe-none = {$player} is on no leaderboard here.
wipe-done = Took {$player} off {$count} {$count ->
    [one] leaderboard
   *[other] leaderboards
  }.
  -# `/2048-mod restore` puts them back, within 7 days.
scores = {$scores} {$scores ->
  [one] score
 *[other] scores
}
restore-none = {$player} has nothing from the last 7 days to restore.
restore-games = Restored {games} of {$player}.
restore-scores = Restored {scores} of {$player}.
restore-both = Restored {games} and {scores} of {$player}.
block-done = Blocked {$player} from the bot here. {$until ->
  [none] `/2048-mod unblock` lifts the block.
 *[other] The block ends {$until}.
}
unblock-done = {$player} can play again.
unblock-none = {$player} is not blocked here.
list-title = **{games} in progress**
list-title-paged = {list-title} · page {$page} of {$pages}
list-shelved = shelved
# daily, challenge, duel or coop. Select on $mode to translate them.
list-mode = {$mode}
list-no-board = no board
list-private = private
list-link = [go to board]({$url})
server-saved = **Saved.**
server-title = **This server’s settings**
server-settings = Channels: {$channels}
  New boards: {$private ->
    [yes] private
   *[no] public
  }
  Log channel: {$logChannel}
  Moderator role: {$role}
  Daily channel: {$dailyChannel}
server-any-channel = any
server-unset = none
server-zone = Time zone: `{$zone}`
server-zone-pending = {server-zone}, starting {$when}
server-how = -# To change one, add its option to the command. That needs Manage Server.
server-role-hidden = Discord hides `/2048-mod` from that role until an admin allows it under Server Settings → Integrations.

audit-reset = {$moderator} reset the games of {$player}.
audit-purge = {$moderator} reset and deleted the boards of {$player}.
audit-reset-all = {$moderator} reset every game.
audit-restore = {$moderator} took back a reset or a wipe of {$player}.
# $detail is a date and a time.
audit-block = {$detail ->
  [none] {$moderator} blocked {$player}.
 *[other] {$moderator} blocked {$player} until {$detail}.
}
audit-unblock = {$moderator} unblocked {$player}.
audit-wipe-scores = {$moderator} wiped the scores of {$player}.
# $detail lists some of the names below.
audit-settings = {$moderator} changed the settings: {$detail}.
setting-name = {$setting ->
  [channelIds] channels
  [privateByDefault] private boards
  [logChannelId] log channel
  [moderatorRoleId] moderator role
  [dailyChannelId] daily channel
  [timeZone] time zone
 *[other] {$setting}
}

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

## Why a file is not a board. $text is a quotation from it

at-line = On line {$line}, {$text}
sum-limit = all the tiles together may come to {$maxSum} at most
problem-not-a-number = {at-line} is not a number.
problem-fraction = {at-line} is not a whole number.
problem-separator-in-number = {at-line} has two readings. Write numbers without a thousands separator or decimal comma.
problem-empty-field = {at-line} may have an empty cell, but the rows do not make a square. Write 0 in each empty cell.
problem-uneven-row = {at-line} does not fit: a board has all its rows, and as many cells in each as it has rows.
problem-labelled = {at-line} looks like column numbers. Remove the row and column numbers, or write 0 in the corner.
problem-brackets = {at-line} has a bracket that is unmatched or out of place.
problem-broken-box = {at-line} does not line up: a box has both borders, and columns of equal width, one for each row.
problem-several-boards = {at-line} belongs to another board. Keep just one.
problem-tile-too-large = {at-line} is too large: {sum-limit}.
problem-unknown-rules = {at-line} must name one rule set for the file: {$ruleNames}.
problem-code-length = {at-line} looks like a position code, but a code has exactly 16 hexadecimal digits.
problem-encoding = {at-line} has a character in an encoding that is not read. Save the file as UTF-8.
problem-no-numbers = Found no rows of numbers. A board looks like this: 0 2 2 4 (that one is 2×2).
problem-one-cell = Found only 1 number, a 1×1 board; the smallest is 2×2 and has 4.
problem-not-square = The board is not square: found {$count} numbers; a {$below}×{$below} board has {$belowCells} and a {$above}×{$above} has {$aboveCells}.
problem-all-zero = Every cell is zero; a board needs at least one tile.
problem-too-many-cells = This is too large for a board: the limit is {$maxSide}×{$maxSide}.
problem-sum-too-large = The tiles are too large: {sum-limit}.
problem-several-blocks = There are several code blocks. Keep just the one with the board.
problem-oblong-save = This is a gnome-2048 save of a {$rows}×{$columns} board (its first line is the size, and its last the score). Only square boards can be played.
problem-unknown-json = This is JSON, but not a board. Use a list of numbers, a list of rows, or the original web game's gameState.
problem-broken-json = This starts as JSON, but is not valid. It may have been cut short: copy all of it.
problem-broken-save = This is a 2048FX save, but its Location lines do not give each cell of a square once.
problem-too-large = The file is over the limit of {$limit} {$unit}.
problem-empty = The file is empty.
problem-binary = This is a binary file, or text in an unusual encoding. Save it as plain text (.txt) in UTF-8.
problem-rich-text = This is a rich text file. Save it as plain text (.txt).

## Refusals. $text, $character and $fileName are quotations of what the user gave

start-anew = `/2048 start` begins a new one.
refusal-no-game = You have no game here yet. `/2048 start` begins one.
refusal-game-gone = That game is no longer kept. {start-anew}
refusal-not-yours = That board is someone else’s, but you can start your own.
refusal-old-board = This is an old copy of the board. Use the newer one, or {$mode ->
  [daily] `/2048 daily`
  [challenge] **Play this board** on the post
  [duel] **My board** on the duel
  [coop] `/2048 coop`
 *[solo] `/2048 show`
} to bring it here.
refusal-board-changed = Someone else moved first.
refusal-ended = {$status ->
  [reset] A moderator reset this game.
 *[other] This game is over.
} {start-anew}
refusal-move-limit = A game of this size holds {$limit} moves, and this one is full. End it to record its score.
refusal-nothing-to-undo = Nothing to undo: this is the start.
refusal-ranked-copy = This is a copy of a game of yours that could still rank. Ask the coach in that game, or move on in it first.
refusal-would-unrank = If you undo or take a hint, this game is marked “assisted” and no longer counts for the leaderboard.
refusal-hint-overtaken = The board moved on while the coach was thinking, so no hint was given. Ask again.
refusal-nothing-to-review = This game has no moves to go over.
refusal-review-outdated = That move has been taken back since this review. `/2048 review` makes a new one.
refusal-daily-used = You have had your attempt at today’s daily. The next opens {$nextAt}.
refusal-daily-closed = This daily has closed. The next opens {$nextAt}.
refusal-daily-unaided = The daily has no undo and no hints.
refusal-daily-secret = Others can still play this daily. Review, replay and sharing open {$until}.
refusal-no-daily-game = No game of yours is kept for that daily. `/2048 daily` opens today’s.
refusal-no-such-daily = The daily is always 4×4 twos. Leave out `rules` and `size` to see its results.
refusal-bad-zone = {$text} is not a time zone. Type a city and pick from the list, such as `Europe/Paris`. Nothing has changed.
refusal-bad-keys = {$character} is not a move, so nothing was played. Use a (left), s (down), d (right) and w (up).
refusal-key-count = Type from 1 to {$limit} keys, not {$count}. Nothing was played.
refusal-shelf-full = You have {$games} {$games ->
  [one] shelved game
 *[other] shelved games
}, which is as many as fit. Choose one to end, and the new game starts.
refusal-shelf-empty = You have no shelved game here. Starting a new game shelves the one in progress.
refusal-not-shelved = That is not one of your shelved games. Type `/2048 resume` and pick one from the list.
refusal-no-draft = That game has already been started. {start-anew}
refusal-two-boards = That names two boards. Give just one of `config`, `board` and `position`.
refusal-size-mismatch = That board is {$side}×{$side}, but `size` says {$size}. Leave `size` out to play it.
refusal-bad-board = {$fileName ->
    [none] That
   *[other] {$fileName}
  } cannot be read as a board. {$problem}
  Nothing has changed. `/2048 help` shows the format.
refusal-no-board-here = That message has no board: it needs an attached board file or a code block.
refusal-several-boards = That message has more than one board. Attach the one you want to `/2048 start`.
refusal-file-missing = Discord no longer has {$fileName}: file not found. Attach it again.
refusal-file-too-big = {$fileName} is larger than the limit of {$kib} KiB. Nothing has changed.
refusal-download-failed = {$fileName} could not be downloaded: {$cause ->
  [timeout] it took too long
  [network] the connection failed
  [busy] too many are under way
 *[other] Discord answered with error {$cause}
}. Nothing has changed; try again.
refusal-other-mode = {refusal-unknown-control}
refusal-challenge-closed = This challenge has closed.
refusal-share-gone = That board is no longer shared.
refusal-no-attempt = No attempt of yours at this board is kept. **Play this board** starts a game on it.
refusal-dead-board = That board has no moves left, so there is nothing to play.
refusal-challenge-open = An attempt has no undo, hint, share or review until its challenge closes, {$closesAt}.
refusal-too-many-attempts = You have {$games} {$games ->
  [one] unfinished attempt
 *[other] unfinished attempts
} at shared boards, which is as many as fit. Choose one to finish as it stands, and this one starts.
refusal-bad-opponent = {$why ->
  [self] A duel needs someone else. `/2048 start` begins a game of your own.
  [bot] A bot cannot play a duel. Choose a person.
  [absent] That person is not in this server.
 *[blocked] That member cannot play here at the moment.
}
refusal-already-duelling = You are already in a duel. Finish that one first.
refusal-own-invitation = That is your own invitation. Decline withdraws it.
refusal-not-your-duel = That duel is between two others. `/2048 duel` starts your own.
refusal-duel-waiting = The race has not started: it waits until you are both ready.
refusal-duel-open = A duel has no undo, hint, share or review until it is over.
refusal-duel-over = That duel is over.
refusal-duel-gone = That duel is no longer kept. `/2048 duel` starts a new one.
refusal-coop-open = A co-op game has no undo, hint, share or review until it is over.
refusal-coop-differs = This channel already has a {$variant} co-op game. `/2048 coop` with no options brings it here.
refusal-coop-in-use = Only whoever started this game, or a moderator, can end it now. If nobody plays, anyone can {$abandonedAt}.
refusal-blocked = {$until ->
  [none] A moderator has blocked you from this bot in this server.
 *[other] A moderator has blocked you from this bot in this server. That ends {$until}.
}
refusal-wrong-channel = This server plays 2048 in {$channels}. Go there, or play here in private with `/2048 start private:True`.
refusal-cooldown = That is a lot of posts at once. Try again in {$seconds} {$seconds ->
  [one] second
 *[other] seconds
}.
refusal-too-fast = Too many presses at once, so this one was not played. Wait a moment.
refusal-servers-only = That works in a server, not in direct messages.
refusal-not-moderator = That needs the Manage Messages permission, or this server’s 2048 moderator role.
refusal-not-manager = Changing the settings needs the Manage Server permission.
refusal-bad-duration = {$text} is not a duration of up to ten years. Try `30m`, `12h`, `7d` or `2w`, or leave it out to block for good.
refusal-too-many-channels = At most {$limit} channels can be listed. Nothing has changed.
refusal-stale-confirmation = That question has expired or has been answered. Run the command again.
refusal-unknown-control = This bot does not know that one. `/2048 help` lists what it does.

## Faults

apology-unconfirmed = Sorry, that could not be confirmed: the bot’s storage is not answering. Your game is safe. Check the board in a moment, then try again.
apology-damaged = Sorry, something saved for this cannot be read. It has been kept as it is and reported to the bot’s host. `/2048 start` begins a new game.
apology-unexpected = Sorry, something went wrong in the bot, and it has been logged. Your game is safe: `/2048 show` brings it back.
work-busy = The bot has too much to work out just now. Try again in a moment.
work-died = Sorry, that stopped before it had finished. Try again.
work-overran = Sorry, that took too long and was stopped. Try again in a while.
work-closed = The bot is restarting. Try again in a minute.
work-no-canvas = This bot cannot draw pictures: its host has not installed `@napi-rs/canvas`.
work-no-weights = The coach is not available: its weights file is missing or damaged, which the bot’s host can mend.
nothing-lost = Nothing has changed, and you can play on.
