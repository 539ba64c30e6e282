team: Sticklebacks
turn: 10
confirm: yes
