page: /rules/calling/
game: modern

rulings:
  call-win-first:
    question: Does a call for Mahjong beat a call for an exposure?
    answer: >-
      Yes. The player who wins with the tile gets it, even if the other caller has begun laying out an
      exposure.
    kind: rule
    standing: taught
    sources: [Mahj Life 264, 'Southern Sparrow, calling', 'Mahjong Culture, calling']
    asks:
      - mahjong trumps a pung
      - one wants it for a kong and one to win
      - she was already exposing when i said mahjong
      - win takes precedence
      - mahj beats call
      - priority for the winning tile
      - i need it to win but she is next
      - maj versus exposure
      - one calls for a pung and another for mahjong who gets it
      - does mahjong always get the tile

  call-priority:
    question: Two players call the same tile. Who gets it?
    answer: >-
      If both want it for an exposure, or both to win, it goes to the one nearest in turn after the
      discarder, not to whoever spoke first.
    detail: >-
      There is one exception. A caller who is later in turn keeps the tile if it is already on their rack,
      or if they have started to show their tiles. A call for Mahjong still beats any call for an exposure.
    kind: rule
    standing: league
    sources: [Mahj Life 264, Sloper 2024 card FAQ, 'Southern Sparrow, calling', 'Mahj Mind, competing calls']
    asks:
      - two people want the same discard
      - both called at once
      - who has priority
      - i said it first
      - next in line gets the tile
      - both declared mahjong on one tile
      - tie for a discard
      - simultaneous calls
      - does the fastest caller win
      - two of us called the same tile
      - we both need it for mahjong who wins
      - who gets the discard if two players want it
      - is it whoever calls first

  call-words:
    question: Does saying "wait" or "hold" count as calling?
    answer: >-
      "Wait," "hold" and "call" all give you the same priority for the tile. Asking for a pause does not
      oblige you to take it.
    kind: rule
    standing: taught
    sources: [Mahj Life 264, 'Southern Sparrow, calling']
    asks:
      - what do i say to call a tile
      - hold versus call
      - she said wait and i said call
      - can i ask for time to think
      - said hold then didn't want it
      - pause the game for a discard
      - right words to claim
      - does call beat wait
      - is hold the same as call
      - do i have to say call out loud
      - if i say wait must i take the tile

  two-wins-at-once:
    question: What if one player wins on a discard just as another wins from the wall?
    answer: >-
      Both wins count, according to a report of a League letter from November 2025. The letter does not say
      how they are paid.
    kind: rule
    standing: league
    sources: [Mahj Life 264]
    asks:
      - two winners
      - double mahjong
      - self pick and discard win at the same time
      - she drew her winner as i called mine
      - can two people win one game
      - simultaneous mahjong from wall and discard
      - both have mahjong on different tiles
      - tied win
      - i called mahjong on the discard and she picked hers from the wall
