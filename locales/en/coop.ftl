## Co-op: a whole channel moves one board

# In the heading, in place of a player's name. Keep it within 8 characters, or the heading wraps.
coop-player = **Co-op**
# Under the board: about 34 characters at most.
coop-invitation = Anyone can move this board
# $moves is how many moves that player made.
coop-contributor = {$player} ({$moves})
coop-credits = {$others ->
  [0] Moves by {$players}.
  [one] Moves by {$players} and {$others} other.
 *[other] Moves by {$players} and {$others} others.
}
coop-end-question = End this game for everyone?
coop-ended = The game has ended.
# Width: 32 with button-cancel
button-end-coop = End game
# Width: 32 with button-review
button-new-coop = New co-op game
button-bring-coop = Post the board here

command-coop = Play one board with the whole channel
refusal-coop-open = A co-op game has no undo, hint, share or review until it is over.
refusal-coop-differs = This channel already has {ARTICLE($variant)} {$variant} co-op game, so use `/2048 coop` with no options to bring it here.
refusal-coop-in-use = Only the player who started this game, or a moderator, can end it now; if nobody plays, anyone can end it {$abandonedAt}.
