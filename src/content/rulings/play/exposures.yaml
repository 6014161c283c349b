page: /rules/calling/
game: modern

rulings:
  call-change-mind:
    question: Can I change my mind after calling a tile?
    answer: >-
      Yes, until you put the tile on your rack or expose tiles from your hand. After either one, you are
      committed.
    detail: >-
      An older column, from 2010, still let a player give the tile back after putting it on the rack.
    kind: rule
    standing: league
    sources: [Mahj Life 55, 'Sandberg, returning a tile']
    asks:
      - take back a call
      - called by mistake
      - put the discard back
      - cancel my call
      - i picked it up but don't want it
      - undo a claim
      - when am i committed to a call
      - retract a call
      - i called a tile and now i don't want it
      - do i have to take it once i say call

  exposure-changes:
    question: Can I add to an exposure or change it?
    answer: >-
      Only right after you make it. You can add or take back tiles until you discard or start a joker
      exchange. From then on, only a joker exchange can change it, so a pung can't become a kong later.
    kind: rule
    standing: league
    sources: [Sloper col. 24, 'mahjblog, joker swaps', Chels Dot Bam]
    asks:
      - turn a pung into a kong
      - add a fourth tile later
      - put up three but needed four
      - fix my exposure
      - take a joker back off my rack before discarding
      - exposed too many tiles
      - correct a meld
      - upgrade an exposed group
      - can i add a tile to my pung
      - i exposed the wrong number can i fix it
      - can i call a tile to add to a group already on my rack
      - can i change my exposure after i discard
      - can i put an exposure back in my hand

  exposure-order:
    question: Do I take the discard first, or show my tiles first?
    answer: >-
      Either order is fine. You may pick up the discard before or after you put up your own tiles.
    kind: rule
    standing: taught
    sources: [Mahj Life 289]
    asks:
      - expose before picking up the tile
      - pick up then expose
      - order of making an exposure
      - must i put my tiles up first
      - grabbed the discard before showing
      - proper way to lay out a call
      - which comes first when calling
      - she took the tile before exposing
      - do i have to expose before i take the tile

  exposure-only-from-calls:
    question: Do I show a group that I completed from the wall?
    answer: >-
      No. Keep it hidden in your rack. You expose a group only when you call a discard for it.
    kind: rule
    standing: taught
    sources: [Mahj Life 280, Assoc. playing]
    asks:
      - drew my own kong
      - do i lay down a pung i picked
      - declare a concealed kong
      - four of a kind in my rack
      - must i expose a finished group
      - put up tiles without calling
      - dealt three of a kind
      - self drawn set
      - i picked all three myself do i put them up
      - when do i have to show my tiles

  turn-after-call:
    question: Whose turn is it after someone calls a tile?
    answer: >-
      The caller discards, and then the player on the caller's right goes. Anyone who was skipped misses
      that turn.
    kind: rule
    standing: taught
    sources: [I Love Mahj tutorial, Assoc. playing]
    asks:
      - i got skipped
      - who goes after an exposure
      - lose my turn when someone calls
      - does play go back
      - where does play resume
      - do i draw after calling
      - next player after a claim
      - skipped players
      - who plays next after a call
      - does calling skip people
