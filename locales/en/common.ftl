### All that players and moderators read in Discord, in Fluent (https://projectfluent.org).
### English has a file for each part of the bot. Another language is one file beside this folder, such as de.ftl or pt-BR.ftl.
### What it lacks is shown in English.
###
### Keep Discord's markup (**bold**, `code`, and "-# " for small print), and the names of commands and options.
### A line that starts with * needs {""} before it. A variable with no value is [none]; a flag is [yes] or [no].
### $player, $moderator and the like are mentions. $when, $until and those ending in At read "in 2 hours".
### A command-, option- or choice- message has 100 characters at most. In a refusal-, $text is a quotation of the user.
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
