team: Sticklebacks
turn: 11
confirm: yes
press: Prickly, slow, and #1. Who knew?
