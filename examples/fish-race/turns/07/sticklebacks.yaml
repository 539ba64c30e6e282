team: Sticklebacks
turn: 7
confirm: yes
press: Bramble is home and has put the kettle on.
