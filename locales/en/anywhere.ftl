## Playing where the bot is not a member: a player added it to their own account.
## “Use External Apps” and “Send Messages” are permissions: use Discord's names for them in your language.

refusal-replies-private = Nobody else would see that, because you need Send Messages and Use External Apps here.
refusal-server-install-only = That works only in a server that has added the bot.
made-private = Discord shows that only to you here, so nobody else can see it or join in.
help-reactions = -# Tapping a reaction, on or off, moves too.
help-without-bot = -# The bot is not a member here, so it has no reactions and posts no daily message.
# Under a shared board, which has one button.
share-updates-on-press = -# The scores here update when someone presses the button.
# Under the last file of an export.
export-cut-short = Discord allows no more replies here, so export in a server that has the bot to get the rest.
