page: /rules/setup/
game: modern

rulings:
  east-discards-first:
    question: Does East draw a tile before the first discard?
    answer: >-
      No. East already holds 14 tiles, so East opens play by discarding one.
    kind: rule
    standing: taught
    sources: [Assoc. start of game, I Love Mahj tutorial, Ventures 143]
    asks:
      - who goes first
      - who throws the first tile
      - first move of the game
      - does the dealer pick first
      - why does east have an extra tile
      - opening discard
      - how does play start
      - dealer's first turn
      - who discards first
      - does east pick or just throw to start
      - who starts the game

  taking-a-turn:
    question: What do I do on my turn?
    answer: >-
      Draw from the wall or call the latest discard. Make any joker exchanges. Then declare Mahjong, or
      discard one tile face up and say its name.
    kind: rule
    standing: taught
    sources: [Assoc. playing, I Love Mahj 688, I Love Mahj tutorial]
    asks:
      - steps of a turn
      - how to play
      - pick and throw
      - do i have to name my discard
      - can i discard before drawing
      - discards face up or down
      - say the tile out loud
      - basic game play
      - draw then discard
      - do i draw first or discard first
      - must i announce what i throw
      - where do discards go
      - how does a turn work

  picking-ahead:
    question: May I pick or look at my next tile before my turn?
    answer: >-
      No. Leave the wall alone until the player before you has discarded.
    kind: rule
    standing: league
    sources: ['Mahj Life, futures', Sloper col. 595]
    asks:
      - picking ahead
      - draw early
      - peek at the wall
      - she picks before i discard
      - look at the next tile
      - grab my tile in advance
      - picking too soon
      - sneak a look at the wall tile
      - can i pick while she is still thinking
      - can i draw before the player ahead of me throws

  touching-the-wall:
    question: If I touch the next wall tile, do I have to take it?
    answer: >-
      No. A touch does not commit you. Once you move the tile, it is your draw.
    detail: >-
      This binds only you. The other players can still call the last discard for a moment longer, even after
      you have lifted the tile.
    kind: rule
    standing: taught
    sources: [Assoc. playing]
    asks:
      - touched the wall then wanted the discard
      - changed my mind about drawing
      - lifted the tile can i put it back
      - reached for the wall
      - touch it take it
      - moved the wall tile
      - can i call after i started to pick
      - committed to a draw
      - i touched the tile can i still call the discard
      - i picked up from the wall can i call instead
