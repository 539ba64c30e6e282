# adjudicator puzzle new --moves 4 --colours all --spare 1 --seed bream
start:
  - Y< R> B> R<
  - G> B> G> Y>
  - Y< G< B> R>
colours: [R, B, G, Y]
cards: none
boxes: 3
max_moves: 5
shortest: 4
