seed: galet
set: [purse=3]
