# Other settings. To use one, remove its "# ". The manual lists them all.
# Those that affect results (river, rules, variants) are frozen at the start.
#
# title: Spring race
# caretaker: random          # a bot that plays for absent teams
# site:
#   url: https://example.org/spring/
#   publish_command: rsync -a site/ example.org:www/spring/
