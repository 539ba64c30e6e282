# A move in a sentence. Ana is red, and to play, on the board R> B< G> Y< / B> R> Y< G< / G> Y> R< B<.
understood:
  "Je fais avancer a1 😀": a1 forward
  "b2 monte": b2 up
  "I'll move b2 down, thanks": b2 down
  "b2 avance vers le haut": b2 up
  "coup: je retourne c3": c3 flip
  "j'échange b2 et b3": b2 down
  "b1-b2": b2 up
  "move: b1-a1": a1 forward
faults:
  "b2 ne monte pas": read.reserved.negation
  "coup: b2 haut ?": read.reserved.question
  "je joue b2 haut ou a1 avancer": read.reserved.doubt
  "b2 monte si tu veux": read.reserved.condition
  "Au prochain tour :\nb2 haut": read.under_heading
  "je joue b2": fiche.not_a_move
  "je pose en a1 à droite": fiche.all_placed
  "b2 tourne à droite": fiche.not_a_move
