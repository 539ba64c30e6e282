team: Sticklebacks
turn: 8
confirm: yes
