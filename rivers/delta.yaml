name: Le Delta
description:
  en: Wide and forgiving. Most babies get home, so places decide it.
  fr: Large et clémente. La plupart des bébés arrivent, et tout se joue aux places.
expected_turns: 11
weather: {3: flood}
sections:
  - {name: Le bac, width: wide}
  - {name: Les rizières, width: wide, clarity: murky, repeat: 3}
  - {name: Le grand bras, width: wide, current: rapid, clarity: murky}
  - {name: Les flamants, width: wide, repeat: 2}
  - {name: Les salins, width: wide, clarity: murky, repeat: 2}
  - {name: Le phare, width: wide}
