team: Ana
