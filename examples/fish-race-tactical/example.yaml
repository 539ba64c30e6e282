# `adjudicator demo --rules tactical` seats a bot of each style, and plays until the race is over.
seed: quatre façons de nager
set: [river=loue, rules=tactical, title=Les quatre styles]
