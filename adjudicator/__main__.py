from adjudicator.cli import program

program()
