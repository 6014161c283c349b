page: /classic/flowers/
game: classic

rulings:
  classic-flowers:
    question: What do I do when I draw a flower or season in Classic?
    answer: >-
      Lay it face up and take a replacement from the dead wall. In Classic, flowers and seasons are bonus
      tiles, never part of your hand.
    detail: >-
      At a League table, do not lay one down or replace it. There flowers are ordinary hand tiles.
    kind: rule
    standing: described
    sources: []
    asks:
      - classic flowers
      - drew a flower in classic
      - drew a season tile
      - classic bonus tiles
      - replace a flower in classic
      - can flowers make a meld in classic
      - can i discard a flower in classic
      - flowers as my classic pair
      - my replacement was another flower

  classic-dead-wall:
    question: What is the dead wall in Classic?
    answer: >-
      Classic’s dead wall is the last 14 tiles of the wall, held back from ordinary draws. Replacements for
      flowers and seasons come from it.
    detail: >-
      The number 14 is this site’s choice. The modern game holds no tiles back.
    kind: rule
    standing: site-choice
    sources: []
    asks:
      - classic dead wall
      - how many tiles in the dead wall
      - where do flower replacements come from
      - tiles held back in classic
      - last 14 tiles
      - classic back of the wall
      - reserved tiles in the no card game
      - kong box

  classic-own-flower:
    question: Which flowers and seasons score in Classic?
    answer: >-
      In Classic only your own flower and your own season score, 4 points each. Number 1 belongs to East, 2
      to South, 3 to West and 4 to North.
    detail: >-
      Any others you have laid down add nothing.
    kind: rule
    standing: described
    sources: []
    asks:
      - classic flower points
      - what is my own flower
      - own season bonus
      - which flower matches my seat
      - what are flowers worth in classic
      - do numbers on flowers matter in classic
      - i have another seat’s flower
      - classic flower bonus
    examples:
      - tiles: F2 S2
        note: 'South’s own: orchid and summer.'
