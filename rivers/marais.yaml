name: Le Marais
description:
  en: Slow and murky, without a rapid. An ambush is twice as sure as a hunt.
  fr: Lente et trouble, sans un rapide. L'embuscade y réussit deux fois plus souvent que la chasse.
expected_turns: 19
weather: {4: storm, 9: storm}
sections:
  - {name: Le lavoir}
  - {name: Les roseaux, clarity: murky, repeat: 3}
  - {name: La conche, width: narrow, clarity: murky, repeat: 2}
  - {name: Les lentilles, width: wide, clarity: murky, repeat: 2}
  - {name: La clairière}
  - {name: La tourbière, clarity: murky, repeat: 3}
  - {name: L'écluse, width: narrow, clarity: murky}
  - {name: La vasière, clarity: murky, repeat: 2}
  - {name: La baie, width: wide}
