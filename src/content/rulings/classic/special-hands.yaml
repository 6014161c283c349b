page: /classic/winning/
game: classic

rulings:
  classic-all-sequences:
    question: What is All Sequences in Classic?
    statement: All Sequences is a Classic hand of four sequences and a pair.
    more: It adds 10 points.
    detail: The sequences may be in different suits. The 10 points are this site’s choice.
    kind: rule
    standing: site-choice
    sources: []
    examples:
      - tiles: 1B 2B 3B | 5B 6B 7B | 3C 4C 5C | 7D 8D 9D | 2D 2D
        note: Four sequences and a pair.
        check: { as: classic-win, legal: true }
    asks:
      - all sequences
      - all chows
      - classic hand of only runs
      - four runs and a pair
      - hand with no pungs
      - all straights bonus
      - what is all sequences worth
      - sequence hand points

  classic-all-pungs:
    question: What is All Pungs in Classic?
    statement: 'All Pungs is a Classic hand with no sequence: four pungs or larger sets, and a pair.'
    more: It doubles the score.
    kind: rule
    standing: described
    sources: []
    examples:
      - tiles: 2B 2B 2B | 7C 7C 7C | 9D 9D 9D | W W W | 4D 4D
        note: Four pungs and a pair.
        check: { as: classic-win, legal: true }
    asks:
      - all pungs
      - all pongs
      - all triplets
      - classic hand with no runs
      - four three of a kinds and a pair
      - do kongs count for all pungs
      - what is all pungs worth
      - hand of only sets in classic

  classic-mixed-honor:
    question: What is Mixed Honor in Classic?
    statement: Mixed Honor is a Classic hand of one suit together with winds or dragons.
    more: It doubles the score.
    detail: The doubling is this site’s choice.
    kind: rule
    standing: site-choice
    sources: []
    examples:
      - tiles: 1C 2C 3C | 5C 5C 5C | 7C 8C 9C | RD RD RD | E E
        note: Craks, with dragons and winds.
        check: { as: classic-win, legal: true }
    asks:
      - mixed honor
      - half flush
      - one suit plus winds in classic
      - one suit with dragons in classic
      - mixed one suit
      - what is mixed honor worth
      - semi pure hand
      - mixed honour hand

  classic-all-one-suit:
    question: What is All One Suit in Classic?
    statement: All One Suit is a Classic hand made entirely of one suit, with no winds or dragons.
    more: It multiplies the score by four.
    kind: rule
    standing: described
    sources: []
    examples:
      - tiles: 1D 2D 3D | 4D 4D 4D | 5D 6D 7D | 7D 8D 9D | 2D 2D
        note: Dots and nothing else.
        check: { as: classic-win, legal: true }
    asks:
      - all one suit
      - full flush
      - pure hand
      - classic hand of only dots
      - every tile the same suit in classic
      - what is all one suit worth
      - cleared hand
      - one suit and no honors

  classic-honor-hand:
    question: What is an Honor Hand in Classic?
    statement: An Honor Hand is a Classic hand made only of winds and dragons.
    more: It multiplies the score by four.
    detail: That multiplier is this site’s choice.
    kind: rule
    standing: site-choice
    sources: []
    examples:
      - tiles: E E E | N N N | RD RD RD | GD GD GD | S S
        note: No suit tiles at all.
        check: { as: classic-win, legal: true }
    asks:
      - honor hand
      - all honors
      - only winds and dragons in classic
      - classic hand with no numbers
      - what is an honor hand worth
      - all honours
      - no suit tiles in my classic hand
      - classic wind and dragon hand

  classic-all-green:
    question: What is All Green in Classic?
    statement: All Green is a Classic hand that uses only green dragons and the 2, 3, 4, 6 and 8 bam.
    more: It scores the limit, 500 points.
    detail: That score is this site’s choice.
    kind: rule
    standing: site-choice
    sources: []
    examples:
      - tiles: 2B 3B 4B | 6B 6B 6B | 8B 8B 8B | GD GD GD | 2B 2B
        note: Every tile is one of the six green kinds.
        check: { as: classic-win, legal: true }
    asks:
      - all green
      - imperial jade
      - green hand
      - which bams count as green
      - 2 3 4 6 8 bam
      - what is all green worth
      - classic bams and green dragons limit hand
      - is 5 bam allowed in all green

  classic-nine-gates:
    question: What is Nine Gates in Classic?
    statement: >-
      Nine Gates is a Classic hand in one suit: three 1s, one each of 2 to 8, three 9s, and any one more.
    more: No meld may be exposed before the win. The hand scores the limit, 500 points.
    detail: >-
      Whichever of the nine numbers you add, the tiles fall into four melds and a pair. The score is this
      site’s choice.
    kind: rule
    standing: site-choice
    sources: []
    examples:
      - tiles: 1C 1C 1C | 2C 3C 4C | 5C 5C | 6C 7C 8C | 9C 9C 9C
        note: Here the extra tile is a 5 crak.
        check: { as: classic-win, legal: true }
    asks:
      - nine gates
      - 9 gates
      - '1112345678999'
      - gates of heaven
      - does nine gates have to be concealed
      - what is nine gates worth
      - hand that waits on nine tiles
      - three ones three nines and a run in classic
