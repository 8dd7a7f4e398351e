format: 1
id: tictactoe
engine: tictactoe
languages: [en, tr]
