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

command-coop = Play one board with the whole channel
refusal-coop-open = A co-op game has no undo, hint, share or review until it is over.
refusal-coop-differs = This channel already has a {$variant} co-op game, which `/2048 coop` with no options brings here.
refusal-coop-in-use = Only whoever started this game, or a moderator, can end it now; if nobody plays, anyone can {$abandonedAt}.
