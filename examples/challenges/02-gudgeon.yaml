# adjudicator puzzle new --moves 3 --colours R --spare 2 --seed gudgeon
start:
  - B> G< G< B<
  - R> Y< Y< R>
  - Y< R< G> B<
colours: [R]
cards: none
boxes: 1
max_moves: 5
shortest: 3
