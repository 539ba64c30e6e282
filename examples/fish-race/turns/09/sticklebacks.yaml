team: Sticklebacks
turn: 9
confirm: yes
