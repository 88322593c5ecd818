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

command-duel = Race another member on the same board
option-opponent = Whom to invite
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
refusal-no-duel-game = No game of yours is kept for that duel.
