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
refusal-would-unrank = If you undo or take a hint, this game is marked “assisted” and no longer counts for the leaderboard.
refusal-bad-keys = {$character} is not a move, so nothing was played. Use a (left), s (down), d (right) and w (up).
refusal-key-count = Type from 1 to {$limit} keys, not {$count}. Nothing was played.
refusal-shelf-full = You have {$games} {$games ->
  [one] shelved game
 *[other] shelved games
}, which is as many as fit. Choose one to end, and the new game starts.
refusal-shelf-empty = You have no shelved game here. Starting a new game shelves the one in progress.
refusal-not-shelved = That is not one of your shelved games. Type `/2048 resume` and pick one from the list.
refusal-no-draft = That menu is out of date. {start-anew}
refusal-just-started = That game has just been started.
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
refusal-stale-confirmation = That question has expired or has been answered. Run the command again.
refusal-unknown-control = This bot does not know that one. `/2048 help` lists what it does.

## Faults

apology-unconfirmed = Sorry, that could not be confirmed: the bot’s storage is not answering. Your game is safe. Check the board in a moment, then try again.
apology-damaged = Sorry, something saved for this cannot be read. It has been kept as it is and reported to the bot’s host. `/2048 start` begins a new game.
apology-refused = Sorry, Discord refused the bot’s message. This server’s AutoMod may have blocked it.
files-refused = -# Discord would not take the bot’s files here, so they are left out. Try another server or a direct message.
apology-unexpected = Sorry, something went wrong in the bot, and it has been logged. Your game is safe: `/2048 show` brings it back.
work-busy = The bot has too much to work out just now. Try again in a moment.
work-died = Sorry, that stopped before it had finished. Try again.
work-overran = Sorry, that took too long and was stopped. Try again in a while.
work-closed = The bot is restarting. Try again in a minute.
work-no-canvas = This bot cannot draw pictures: its host has not installed `@napi-rs/canvas`.
work-no-weights = The coach is not available: its weights file is missing or damaged, which the bot’s host can mend.
nothing-lost = Nothing has changed, and you can play on.
